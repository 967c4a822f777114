import pytest

from accounts import blocks
from accounts.models import User
from tests.support.people import client_of, new_member
from tests.support.tables import soup_of
from tests.support.tournaments import new_tournament, play_out
from tournaments.models import Entrant
from tournaments.setup import listing

pytestmark = pytest.mark.django_db


def lists(client):
    sections = soup_of(client.get("/tournaments/")).select("main section")
    return {
        each.h2.text: [
            " ".join(part.text for part in row.select("bdi, .badge")) for row in each("a")
        ]
        for each in sections
    }


def test_a_visitor_sees_their_own_once_and_those_that_are_listed(client, member):
    assert lists(client) == {}
    other = new_member("Ugo")
    new_tournament(other, name="Secret")
    new_tournament(other, name="Open", is_listed=True)
    new_tournament(other, name="Helped").officials.create(player=member)
    played = new_tournament(other, name="Played")
    Entrant.objects.filter(entry__tournament=played, entry__number=1).update(player=member)
    play_out(new_tournament(member, 2, name="Over", is_listed=True))
    assert lists(client) == {"Public tournaments": ["Open", "Over"]}
    assert lists(client_of(member)) == {
        "Your tournaments": ["Played Player", "Helped Helper", "Over Organiser"],
        "Public tournaments": ["Open"],
    }


def test_a_blocked_or_suspended_organisers_tournament_is_not_listed(client, member):
    other = new_member("Ugo")
    new_tournament(other, is_listed=True)
    blocks.add(member, other, "")
    assert lists(client)
    assert not lists(client_of(member))
    User.objects.filter(player=other).update(is_active=False)
    assert not lists(client)


def test_the_lists_keep_the_latest(client, member, monkeypatch):
    monkeypatch.setattr(listing, "MOST_OWN", 1)
    monkeypatch.setattr(listing, "MOST_LISTED", 2)
    for name in "ABC":
        new_tournament(member, 0, name=name, is_listed=True)
    assert lists(client) == {"Public tournaments": ["C", "B"]}
    assert lists(client_of(member))["Your tournaments"] == ["C Organiser"]
