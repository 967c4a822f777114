from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts import players
from tests.support.people import client_of, new_member
from tests.support.tables import soup_of
from tests.support.tournaments import draw_next, new_tournament, play_out
from tournaments.models import Entrant
from tournaments.places import LATEST, latest_places

pytestmark = pytest.mark.django_db


def entered(player, name="Verdi", organiser=None, **fields):
    tournament = new_tournament(organiser or player, **fields)
    Entrant.objects.filter(entry__tournament=tournament, name=name).update(player=player)
    return tournament


@pytest.mark.parametrize("is_listed", [False, True])
def test_only_the_member_is_led_to_an_unlisted_tournament(member, is_listed):
    tournament = entered(member, "Rossi", is_listed=is_listed)
    play_out(tournament)
    public, own = f"/players/{member}/", client_of(member)
    for client, path, is_open in [
        (own, "/profile/", True),
        (own, public, True),
        (Client(), public, is_listed),
        (client_of(new_member("Ciro")), public, is_listed),
    ]:
        page = client.get(path)
        assert "Place 1 of 4" in page.text
        assert (str(tournament.pk) in page.text, tournament.name in page.text) == (is_open, is_open)


def test_a_suspended_organisers_tournament_is_not_named_in_public(member):
    play_out(entered(member, organiser=new_member("Sospeso", is_active=False), is_listed=True))
    assert [each.is_open for each in latest_places(member, is_own=False)] == [False]


def test_a_profile_has_no_section_without_a_place_that_was_played_for(member):
    draw_next(entered(member))
    abandoned = entered(member, organiser=(organiser := new_member("Ciro")))
    draw_next(abandoned)
    players.erase(organiser)
    play_out(replaced := entered(member))
    member.entrants.filter(entry__tournament=replaced).update(is_replaced=True)
    for path in ("/profile/", f"/players/{member}/"):
        headings = soup_of(client_of(member).get(path)).select("main h2")
        assert "Tournaments" not in [each.text for each in headings]


def test_the_latest_come_first_in_one_query(member, time_machine, django_assert_num_queries):
    played = []
    for _ in range(LATEST + 1):
        played.append(play_out(entered(member, "Núñez", entries=2)).tournament)
        time_machine.move_to(timezone.now() + timedelta(days=1))
    with django_assert_num_queries(1):
        places = latest_places(member, is_own=True)
    assert [each.tournament for each in places] == played[:0:-1]
    assert {(each.place, each.entries) for each in places} == {(2, 2)}
