from importlib import import_module

import pytest
from django.apps import apps

from games.rules import Game, Variant
from matches.invitations import lobby
from matches.invitations.models import Invitation
from tests.support.people import client_of, new_guest
from tests.support.tables import HTMX, soup_of

pytestmark = pytest.mark.django_db


def table_of(people, variant, side=None):
    guests = [new_guest() for _ in range(people)]
    invitation = lobby.invite(guests[0], "Host", variant)
    for number, guest in enumerate(guests[1:]):
        lobby.join(invitation.pk, guest, f"Friend{number}", side)
    return invitation, guests


def resize(invitation, player, players):
    response = client_of(player).post(f"/tables/{invitation.pk}/resize/", {"players": players})
    return response.status_code, Invitation.objects.get(pk=invitation.pk)


def test_a_table_grows_through_chiamata_and_back_to_its_own_game():
    invitation, guests = table_of(3, Variant(Game.BRISCA, 4, 3, trick_before_swap=True, signs=True))
    assert resize(invitation, guests[0], 5)[1].variant == Variant.chiamata()
    assert resize(invitation, guests[0], 6)[1].variant == Variant(Game.BRISCA, 6, 3, True)
    assert resize(invitation, guests[0], 4)[1].variant == invitation.variant
    assert invitation.reservations.count() == 3


def test_chiamata_keeps_its_length_through_another_size():
    invitation, guests = table_of(2, Variant.chiamata(10))
    assert resize(invitation, guests[0], 4)[1].variant == Variant(Game.BRISCOLA, 4)
    assert resize(invitation, guests[0], 5)[1].variant == Variant.chiamata(10)


def test_a_table_of_brisca_that_became_five_plays_chiamata_with_italian_cards():
    invitation, guests = table_of(5, Variant(Game.BRISCA, 6))
    match = resize(invitation, guests[0], 5)[1].match
    assert (match.game, match.variant) == ("chiamata", Variant.chiamata())
    table = client_of(guests[0]).get(match.get_absolute_url()).text
    assert "cards/italian" in table
    assert "cards/spanish" not in table


def test_a_table_of_brisca_that_was_stored_as_five_goes_back_to_brisca():
    invitation, guests = table_of(2, Variant(Game.BRISCA, 4, 3))
    Invitation.objects.update(players=5, length=10, other_length=3)
    migration = import_module("matches.invitations.migrations.0007_chiamata_is_a_game")
    migration.name_chiamata(apps, None)
    assert Invitation.objects.get().variant == Variant.chiamata(10)
    assert resize(invitation, guests[0], 4)[1].variant == invitation.variant


def test_shrinking_keeps_sides_where_it_can_and_begins_a_table_that_is_then_full():
    invitation, guests = table_of(3, Variant(Game.BRISCOLA, 6), side=0)
    resize(invitation, guests[0], 4)
    assert sorted(invitation.reservations.values_list("number", flat=True)) == [0, 1, 2]
    match = resize(invitation, guests[0], 3)[1].match
    assert {seat.player for seat in match.seats.all()} == set(guests)


@pytest.mark.parametrize(
    ("asker", "players", "status"), [(1, 6, 409), (0, 2, 409), (0, 7, 400), (0, "", 400)]
)
def test_a_change_that_cannot_be_made_changes_nothing(asker, players, status):
    invitation, guests = table_of(3, Variant(Game.BRISCA, 4))
    found, after = resize(invitation, guests[asker], players)
    assert (found, after.players, after.match) == (status, 4, None)


def test_those_waiting_see_the_change_and_only_the_host_is_offered_it():
    invitation, guests = table_of(2, Variant(Game.BRISCA, 4))
    friend = client_of(guests[1])
    page = soup_of(friend.get(invitation.get_absolute_url()))
    assert not page.select(".sizes")
    resize(invitation, guests[0], 6)
    assert friend.get(page.select_one("#places")["data-poll"], headers=HTMX)["HX-Refresh"] == "true"
