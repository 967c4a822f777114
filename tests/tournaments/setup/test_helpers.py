import pytest
from django.test import Client

from accounts import blocks
from tests.support.people import client_of, new_member
from tests.support.tables import soup_of
from tests.support.tournaments import new_tournament
from tournaments.models import LogLine, Official
from tournaments.refusals import NotTheOrganiserError
from tournaments.setup import helping, organising


@pytest.fixture
def tournament(member):
    return new_tournament(member)


@pytest.fixture
def helper(tournament):
    return tournament.officials.create(player=new_member("Ugo"))


def link_to(tournament):
    return f"/tournaments/{tournament.pk}/help/{tournament.helper_key}/"


def post(player, tournament, action):
    return client_of(player).post(f"/tournaments/{tournament.pk}/helpers/{action}/")


def names_of(tournament):
    return [str(each) for each in tournament.officials.order_by("-is_organiser", "pk")]


def test_a_guest_confirms_the_link_under_a_nickname(tournament, client):
    assert client.get(link_to(tournament)).status_code == 200
    assert client.post(link_to(tournament), {"nickname": "Ángela"}).status_code == 400
    for browser in (client, client, Client()):
        assert browser.post(link_to(tournament), {"nickname": "Ana"}).url.endswith("/desk/")
    assert names_of(tournament) == ["Ángela", "Ana (guest)", "Ana 2 (guest)"]
    line = tournament.log.last()
    assert (line.kind, line.official.nickname) == (LogLine.Kind.HELPER_JOINED, "Ana 2")


def test_only_the_organiser_sees_the_link(tournament, member, helper, guest):
    path = f"/tournaments/{tournament.pk}/helpers/"
    assert link_to(tournament) in soup_of(client_of(member).get(path)).select_one(".helpers").text
    assert tournament.helper_key not in client_of(helper.player).get(path).text
    assert client_of(guest).get(path).status_code == 403


@pytest.mark.parametrize("order", [1, -1])
def test_a_block_either_way_stops_the_link(tournament, member, order):
    other = new_member("Ugo")
    blocks.add(*[member, other][::order], "")
    assert client_of(other).post(link_to(tournament)).status_code == 404
    assert names_of(tournament) == ["Ángela"]


def test_helpers_are_capped(tournament, helper, monkeypatch):
    monkeypatch.setattr(helping, "MOST_HELPERS", 2)
    assert Client().post(link_to(tournament), {"nickname": "Ana"}).status_code == 302
    assert "at most 2 helpers" in Client().post(link_to(tournament), {"nickname": "Eva"}).text


@pytest.mark.parametrize(("action", "left"), [("renew", 2), ("{}/remove", 1)])
def test_renewing_and_removing_end_the_old_link(tournament, member, helper, action, left):
    assert post(helper.player, tournament, action.format(helper.pk)).status_code == 403
    post(member, tournament, action.format(helper.pk))
    assert Client().get(link_to(tournament)).status_code == 404
    assert tournament.officials.count() == left


def test_a_helper_steps_down_but_the_organiser_cannot(tournament, member, helper):
    assert post(member, tournament, "leave").status_code == 409
    assert post(helper.player, tournament, "leave").status_code == 302
    assert names_of(tournament) == ["Ángela"]


def test_handing_over_makes_the_organiser_a_helper_even_in_a_request_under_way(
    tournament, member, helper
):
    stale = Official.objects.get(player=member)
    post(member, tournament, f"{helper.pk}/hand-over")
    assert names_of(tournament) == ["Ugo", "Ángela"]
    with pytest.raises(NotTheOrganiserError):
        organising.delete(stale)


def test_it_is_not_handed_to_a_guest_or_across_a_block(tournament, member, helper, guest):
    blocks.add(helper.player, member, "")
    for heir in (helper, tournament.officials.create(player=guest)):
        assert post(member, tournament, f"{heir.pk}/hand-over").status_code == 409
    assert names_of(tournament)[0] == "Ángela"
