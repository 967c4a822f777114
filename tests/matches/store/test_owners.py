import pytest

from accounts.models import Player
from matches.models import Match, Seat
from matches.moves import Command, current_state, make_move
from tests.support.people import client_of, sign_in
from tests.support.play import finish_match, resign, start, step
from tests.support.tables import post_move, start_with_friends

pytestmark = pytest.mark.django_db


def test_matches_and_results_follow_a_guest_into_the_account_mid_hand(guest, member):
    resign(start(member))
    resign(start(guest))
    match, client = start(guest), client_of(guest)
    step(current_state(match.pk))
    sign_in(client, member)
    assert post_move(client, match, "auto").status_code == 302
    assert (member.seats.count(), member.tallies.get().played) == (3, 2)


def test_neither_a_worse_match_nor_a_guests_lowers_the_best_score(guest, member):
    resign(start(member))
    member.tallies.update(best_score=315)
    resign(start(member)), resign(start(guest))
    sign_in(client_of(guest), member)
    assert member.tallies.values_list("played", "best_score").get() == (3, 315)


def test_a_move_read_before_signing_in_counts_for_the_account(guest, member):
    match = start(guest)
    read_before = current_state(match.pk)
    sign_in(client_of(guest), member)
    make_move(read_before, 0, 0, Command.RESIGN)
    assert member.tallies.get().played == 1


def test_signing_in_never_gives_one_person_two_seats(member):
    match, guests = start_with_friends()
    match.seats.filter(number=0).update(player=member)
    sign_in(client_of(guests[1]), member)
    seats = current_state(match.pk).seats
    assert [(seat.player, seat.stand_in) for seat in seats] == [(member, False), (None, True)]


def test_leaving_deletes_matches_against_the_computer(member):
    finish_match(start(member))
    start(member)
    member.user.delete()
    assert not Match.objects.exists()


@pytest.mark.parametrize("leaver", [0, 1])
def test_the_computer_finishes_the_match_of_someone_who_leaves(leaver):
    match, guests = start_with_friends()
    guests[leaver].delete()
    page = client_of(guests[1 - leaver]).get(match.get_absolute_url()).text
    assert "Former player" in page
    assert f"Friend{leaver}" not in page
    assert finish_match(match).match.standing.winner is not None


def test_a_match_goes_with_the_last_of_its_people():
    start_with_friends(people=4, players=4)
    Player.objects.all().delete()
    assert not Seat.objects.exists()


def test_pointers_are_for_the_first_match_only(guest):
    client = client_of(guest)
    assert "Tap any card" in client.get(start(guest).get_absolute_url()).text
    finish_match(start(guest))
    assert "Tap any card" not in client.get(start(guest).get_absolute_url()).text
