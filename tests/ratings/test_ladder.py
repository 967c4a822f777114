from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from games.rules import Game
from ratings import ladder
from ratings.people.following import change_profile
from tests.support.people import client_of
from tests.support.strangers import members, rated_at
from tests.support.tables import soup_of

pytestmark = pytest.mark.django_db


def rungs_on(client, query="game=briscola"):
    rows = soup_of(client.get(f"/ladder/?{query}")).select("tbody tr")
    return [" ".join(row.text.split()[:3]) for row in rows]


def test_it_lists_the_settled_active_public_ratings_of_one_table(client):
    shown, unsettled, idle, private, suspended, elsewhere = members(6)
    rated_at(shown, 1612.4)
    rated_at(unsettled, 1900, is_settled=False)
    rated_at(idle, 1900, played_at=timezone.now() - ladder.ACTIVE_FOR - timedelta(seconds=1))
    rated_at(private, 1900), change_profile(private, is_private=True)
    rated_at(suspended, 1900), User.objects.filter(player=suspended).update(is_active=False)
    rated_at(elsewhere, 1900, players=4), rated_at(elsewhere, 1900, Game.BRISCA)
    assert rungs_on(client) == ["1 Ana 1612"]
    assert rungs_on(client, "game=briscola&players=4") == ["1 Fina 1900"]
    for player, why in {unsettled: "settling", idle: "next rated", private: "is private"}.items():
        page = soup_of(client_of(player).get("/ladder/?game=briscola"))
        assert why in page.select_one(".ladder__own").text


def test_whoever_staff_have_hidden_has_no_rung_and_no_place(client, member):
    rating = rated_at(member, 1900)
    change_profile(member, is_hidden=True)
    assert (rungs_on(client), ladder.place_of(rating)) == ([], None)


def test_pages_and_places_agree_through_ties_and_below_the_last_page(client, monkeypatch):
    monkeypatch.setattr(ladder, "PAGE_SIZE", 2), monkeypatch.setattr(ladder, "LISTED", 4)
    points = (1500, 1700, 1700, 1700, 1200, 1400)
    ratings = [rated_at(*each) for each in zip(members(6), points, strict=True)]
    assert rungs_on(client, "game=briscola&page=2") == ["3 Dora 1700", "4 Ana 1500"]
    assert [ladder.page_of("briscola", 2, page)[1] for page in (1, 2)] == [True, False]
    places = [ladder.place_of(rating) for rating in ratings]
    assert [(place.rank, place.page) for place in places[:4]] == [(4, 2), (1, 1), (2, 1), (3, 2)]
    assert places[4:] == [ladder.Place(None, 0), ladder.Place(None, 16)]


@pytest.mark.parametrize("query", ["game=tute", "players=3", "page=0", "page=11", "page=x"])
def test_there_is_no_other_ladder(client, query):
    assert client.get(f"/ladder/?{query}").status_code == 400
