import pytest
from django.contrib.auth.models import Permission

from tests.support.people import client_of, new_member
from tests.support.tournaments import new_tournament, play_out, state_of
from tournaments.models import Entrant, Tournament

pytestmark = pytest.mark.django_db

LIST = "/admin/tournaments/tournament/"


def staff_who_may(*actions):
    staff = new_member("Giudice", is_staff=True)
    codenames = [f"{action}_tournament" for action in actions]
    staff.user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
    return client_of(staff)


def act(staff, action, tournament):
    return staff.post(LIST, {"action": action, "_selected_action": tournament.pk, "post": "yes"})


def test_staff_find_a_tournament_and_can_neither_edit_it_nor_learn_a_key(member):
    tournament, staff = new_tournament(member), staff_who_may("view", "change", "delete")
    keys = [tournament.entry_key, tournament.helper_key, Entrant.objects.first().key]
    for path in ("?q=ÁNGELA", "?q=rocco", f"{tournament.pk}/change/", f"{tournament.pk}/delete/"):
        page = staff.get(LIST + path).text
        assert tournament.name in page
        assert not any(key in page for key in keys)
    assert staff.get(LIST, {"helper_key__startswith": keys[1][0]}).status_code == 400
    assert staff.post(f"{LIST}{tournament.pk}/change/", {"name": "Altro"}).status_code == 403


def test_staff_unlist_and_delete(member):
    staff = staff_who_may("view", "change", "delete")
    first, second = new_tournament(member, is_listed=True), new_tournament(member)
    play_out(first)
    act(staff, "unlist", first)
    assert not state_of(first).tournament.is_listed
    act(staff, "delete_selected", first)
    assert Tournament.objects.get() == second
    staff.post(f"{LIST}{second.pk}/delete/", {"post": "yes"})
    assert not Entrant.objects.exists()


@pytest.mark.parametrize("action", ["unlist", "delete_selected"])
def test_staff_who_may_only_look_change_nothing(member, action):
    act(staff_who_may("view"), action, new_tournament(member, is_listed=True))
    assert Tournament.objects.get().is_listed
