"""A player who is erased, or signs in, in the middle of something else."""

import pytest
from django.test import Client

from accounts.models import Player
from accounts.players import PlayerGoneError, erase
from games.rules import Game, Variant
from leaderboard import closing
from leaderboard.models import Attempt
from matches.invitations import lobby
from matches.models import Match
from matches.moves import current_state
from matches.review.models import Analysis
from matches.store.loading import MatchGoneError
from tests.leaderboard.support import at, begin
from tests.support.people import client_of, new_guest, sign_in
from tests.support.play import finish_match, resign, start, step
from tests.support.races import alongside, meanwhile
from tests.support.tables import post_move, start_with_friends

pytestmark = pytest.mark.django_db(transaction=True)

WRITING_THE_HAND = "matches.models.StoredHand.save"
ERASING = "leaderboard.links.entering.forget"


def test_a_move_in_a_match_erased_meanwhile_is_told_so(member):
    match, client = start(member), client_of(member)
    with meanwhile("matches.computer.advise", lambda: erase(member)):
        response = post_move(client, match, "auto")
    assert (response.status_code, "erased by its player" in response.text) == (404, True)


def test_erasing_while_a_result_is_being_written_waits_its_turn(member):
    match = begin(member).match
    with alongside(WRITING_THE_HAND, lambda: erase(member)):
        resign(match)
    assert not Match.objects.exists()


def test_a_move_written_while_erasing_waits_its_turn(member):
    state = current_state(begin(member).match.pk)
    with pytest.raises(MatchGoneError), alongside(ERASING, lambda: step(state)):
        erase(member)
    assert not Match.objects.exists()


def test_signing_in_while_the_match_ends_takes_the_result_along(guest, member):
    match, client = start(guest), client_of(guest)
    with alongside(WRITING_THE_HAND, lambda: sign_in(client, member)):
        resign(match)
    assert member.tallies.get().played == 1


@pytest.mark.parametrize("first", [0, 1])
def test_a_match_goes_when_both_its_players_erase_their_data_at_once(first):
    _, guests = start_with_friends()
    with alongside(ERASING, lambda: erase(guests[1 - first])):
        erase(guests[first])
    assert (Match.objects.count(), Player.objects.count()) == (0, 0)


def test_someone_erased_as_the_match_begins_leaves_their_seat_to_the_computer():
    host, friend = new_guest(), new_guest()
    invitation = lobby.invite(host, "Host", Variant(Game.BRISCA, length=1))
    with alongside("matches.computer.answer", lambda: erase(host)):
        match = lobby.join(invitation.pk, friend, "Pepe").match
    assert finish_match(match).seats[0].player is None


def test_nothing_is_given_to_a_player_who_has_gone(guest):
    invitation = lobby.invite(new_guest(), "Host", Variant(Game.BRISCA))
    Player.objects.get(pk=guest.pk).delete()
    for attempt in (
        lambda: start(guest),
        lambda: begin(guest),
        lambda: lobby.invite(guest, "Ana", Variant(Game.BRISCA)),
        lambda: lobby.join(invitation.pk, guest, "Ana"),
    ):
        with pytest.raises(PlayerGoneError):
            attempt()


def test_asking_for_the_analysis_of_a_match_that_is_being_erased(guest):
    match = resign(start(guest)).match
    with meanwhile("matches.review.views.ask_for_analysis", lambda: erase(guest)):
        assert Client().post(f"/matches/{match.pk}/review/").status_code == 404
    assert not Analysis.objects.exists()


@pytest.mark.parametrize("moment", ["current_state", "replay"])
def test_a_deletion_during_closing_is_no_error(member, time_machine, caplog, moment):
    time_machine.move_to(at())
    begin(new_guest()), begin(member)
    time_machine.move_to(at(13))
    with meanwhile(f"leaderboard.closing.{moment}", lambda: erase(member)):
        closing.close_due_days()
    assert (caplog.records, Attempt.objects.get().settled) == ([], True)
