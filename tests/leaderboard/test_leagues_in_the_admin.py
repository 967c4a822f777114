import pytest
from django.contrib.auth.models import Permission

from leaderboard.leagues import membership
from leaderboard.models import FinalScore, League, Membership
from tests.support.people import client_of, new_member

LEAGUES = "/admin/leaderboard/league/"


@pytest.fixture
def league(member):
    league = membership.found(member, "<i>La peña</i>")
    membership.join(new_member("Ciro"), league.invitation)
    league.final_scores.create(level="easy", month="2026-03-01", player=member, score=315)
    return league


def test_a_league_is_found_by_its_name_or_a_members(admin_client, league):
    for term, found in {"la peña": 1, "áNGELA": 1, "ciro": 1, "x": 0, league.invitation: 0}.items():
        assert admin_client.get(LEAGUES, {"q": term}).context["cl"].result_count == found


def test_its_name_stays_text_and_its_invitation_secret(admin_client, league):
    for page in ("", f"{league.pk}/change/", f"{league.pk}/delete/", f"{league.pk}/history/"):
        html = admin_client.get(LEAGUES + page).text
        assert "&lt;i&gt;La peña" in html
        assert "<i>La" not in html
        assert league.invitation not in html
    assert admin_client.get(LEAGUES, {"invitation__startswith": "a"}).status_code == 400
    assert admin_client.get(LEAGUES, {"game__exact": "both"}).status_code == 200


def test_staff_change_only_its_name_and_by_the_players_rules(admin_client, league):
    page = f"{LEAGUES}{league.pk}/change/"
    assert "errorlist" in admin_client.post(page, {"name": "\u200b"}).text
    admin_client.post(page, {"name": " Los  primos", "game": "both", "invitation": "mine"})
    stored = League.objects.values_list("name", "game", "invitation").get()
    assert stored == ("Los primos", league.game, league.invitation)


@pytest.mark.parametrize("from_the_list", [False, True])
def test_deleting_it_leaves_nothing_of_it(admin_client, league, member, from_the_list):
    chosen = {"action": "delete_selected", "_selected_action": league.pk, "post": "yes"}
    admin_client.post(LEAGUES if from_the_list else f"{LEAGUES}{league.pk}/delete/", chosen)
    assert not any(model.objects.exists() for model in (League, Membership, FinalScore))
    assert client_of(member).get(league.get_absolute_url()).status_code == 404


def test_leave_to_look_is_not_leave_to_change(league):
    staff = new_member("Otro", is_staff=True)
    staff.user.user_permissions.add(Permission.objects.get(codename="view_league"))
    for page in ("add/", f"{league.pk}/change/", f"{league.pk}/delete/"):
        assert client_of(staff).post(LEAGUES + page, {"name": "Mía"}).status_code == 403
