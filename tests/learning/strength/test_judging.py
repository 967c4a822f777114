"""Judging a hand in the request of its last move, and the line that the result gives it."""

from unittest.mock import Mock, patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from brisca_site import steps
from games.bots import Level
from games.rules import Game, Variant
from games.skill import Evidence, judge
from learning.models import Performance, Totals
from learning.strength import judging
from learning.strength.recent import at_each_table
from learning.tasks import judge_old_matches
from matches import store
from matches.moves import Command, current_state, make_move, take_hint
from matches.records import played_out
from matches.starting import Terms, start_against_computer
from matches.state import MatchState
from tests.support.people import client_of, new_guest
from tests.support.play import finish_hand, finish_match, play_until, resign, start, step
from tests.support.races import meanwhile
from tests.support.review import finished_between
from tests.support.strength import performance_in, play
from tests.support.tables import soup_of

JUDGE = "learning.strength.judging.judge"


def evidence_of(match, seat=0):
    match.refresh_from_db()
    hands = (hand.replay(match.variant) for hand in played_out(match))
    return sum((judge(positions, seat).evidence for positions in hands), Evidence())


def line_shown(player, match):
    line = soup_of(client_of(player).get(match.get_absolute_url())).select_one(".result__strength")
    return line and " ".join(line.text.split())


def faulty():
    return patch(JUDGE, Mock(side_effect=ZeroDivisionError))


@pytest.mark.parametrize("people", [2, 4])
def test_everybody_at_the_table_has_their_own_line_at_once(db, people):
    players = [new_guest() for _ in range(people)]
    match = finished_between(*players)
    for seat, player in enumerate(players):
        assert performance_in(match, seat).of_strength == evidence_of(match, seat)
        assert at_each_table(player)[0].strength.figure in line_shown(player, match).replace(
            " ±", "\N{NO-BREAK SPACE}±"
        )


def test_an_onlooker_sees_no_line(guest, member):
    assert line_shown(member, play(guest)) is None


def test_each_hand_is_judged_once_and_with_no_lock_held(guest):
    depths, outside = [], len(connection.atomic_blocks)

    def watched(*arguments):
        depths.append(len(connection.atomic_blocks))
        return judge(*arguments)

    with patch(JUDGE, watched):
        match = play(guest, length=2)
        line_shown(guest, match), judge_old_matches()
    assert depths == [outside] * len(match.points)
    assert performance_in(match).of_strength == evidence_of(match)


def test_no_other_move_asks_anything_of_it(guest):
    state = finish_hand(start(guest))
    with CaptureQueriesContext(connection) as queries:
        play_until(step(state).match, lambda state: len(state.hand.view(0).hand) == 1)
    assert not [query for query in queries if "learning_" in query["sql"]]


def test_nothing_is_shown_while_the_match_is_in_play(guest):
    match = finish_hand(start(guest)).match
    assert performance_in(match).hands_judged == 1
    assert line_shown(guest, match) is None
    assert at_each_table(guest) == []


def test_hinted_moves_and_the_computers_are_left_out(guest):
    state = current_state(start(guest, length=1).pk)
    with patch("matches.computer.ADVISER_LEVEL", Level.EASY):
        state = step(take_hint(state, 0, state.match.ply))
        while not state.match.is_over:
            state = make_move(state, 0, state.match.ply, Command.AUTO)
    assert performance_in(state.match).of_strength == Evidence()
    assert line_shown(guest, state.match) is None


def test_cards_that_could_be_known_get_a_line_and_count_for_nothing(guest):
    variant = Variant(Game.BRISCA, length=1)
    match = start_against_computer(guest, variant, Level.EASY, Terms(counts=False))
    finish_match(match)
    assert "left out of your strength" in line_shown(guest, match)
    assert at_each_table(guest) == []
    assert not Totals.objects.exists()


def test_a_resigned_match_keeps_its_finished_hands(guest):
    match = start(guest)
    step(step(finish_hand(match)))
    resign(match)
    assert "Your play" in line_shown(guest, match)
    assert performance_in(match).of_strength == evidence_of(match)


def test_a_match_that_is_called_off_leaves_nothing(guest):
    store.update(finish_hand(start(guest)), MatchState.call_off)
    assert not Performance.objects.exists()
    assert not Totals.objects.exists()


def test_a_table_of_three_is_counted_and_not_judged(guest):
    match = play(guest, players=3)
    assert line_shown(guest, match) is None
    assert (guest.totals.matches, guest.totals.hands) == (1, 0)


def test_a_fault_costs_no_move_and_the_next_hand_makes_it_good(guest, caplog):
    match = start(guest)
    with faulty():
        finish_hand(match)
    assert current_state(match.pk).hand.public.is_over
    assert "could not be judged" in caplog.text
    finish_match(match)
    assert performance_in(match).of_strength == evidence_of(match)


def test_after_a_crash_the_result_itself_judges(guest):
    with patch.object(steps, "hand_played_out"):
        match = play(guest)
    assert "Your play" in line_shown(guest, match)


def test_a_lasting_fault_spoils_no_result_and_is_tried_again_later(guest, time_machine):
    with faulty():
        match = play(guest)
        assert line_shown(guest, match) is None
        judge_old_matches()
    time_machine.move_to(performance_in(match).judge_at)
    judge_old_matches()
    assert performance_in(match).of_strength == evidence_of(match)


def test_two_requests_that_judge_the_same_hand_count_it_once(guest):
    match = start(guest, length=1)
    with meanwhile(JUDGE, lambda: judging.judge_new_hands(store.load(match.pk))):
        finish_match(match)
    assert performance_in(match).of_strength == evidence_of(match)


def test_a_slow_request_does_not_undo_the_judging_of_a_later_hand(guest):
    match = start(guest)
    with meanwhile(JUDGE, lambda: finish_match(match)):
        first = finish_hand(match)
    judging.judge_new_hands(first)
    assert performance_in(match).of_strength == evidence_of(match)


def test_a_guest_who_signs_in_during_the_judging_loses_nothing(guest, member):
    def sign_in():
        steps.guest_claimed(guest, member)
        guest.delete()

    match = start(guest)
    with meanwhile("learning.strength.judging._begin", sign_in):
        finish_hand(match)
    finish_match(match)
    assert performance_in(match).player == member
    assert performance_in(match).of_strength == evidence_of(match)
