from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accounts.players import erase
from games.bots import Level
from games.rules import Game, Variant
from matches import clock, rated
from matches.moves import current_state
from ratings import ladder, results
from ratings.models import Rating
from ratings.pairing.leavers import FIRST_DELAY, delay_for
from ratings.skill import NEWCOMER, Skill
from ratings.trust import MOST_ON_TRUST, PROVEN_BY_WINS, Entrant, after_result
from tests.support.people import client_of, new_member
from tests.support.play import finish_hand, play_until, resign
from tests.support.strangers import concede, points_of, proven, rated_table, under_way

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]

COMPUTER, REGULAR = Entrant(Skill(1500, 0)), Entrant(Skill(1500, 60))
_numbers = count()


def fresh():
    return new_member(f"Account{next(_numbers)}")


def regulars(how_many, players=2):
    return proven(*(fresh() for _ in range(how_many)), players=players)


def after(own, opponent, won=True):
    return after_result(own, [], [opponent], won=won, hands_to_win=2, meetings=0)


@given(st.lists(st.tuples(st.floats(0, 3000), st.booleans()), max_size=40))
def test_no_run_of_matches_with_the_unproven_moves_a_rating_far_or_settles_it(matches):
    own = Entrant()
    for points, won in matches:
        before, own = own, after(own, Entrant(Skill(points, 100)), won)
        assert (own.skill.points - before.skill.points) * (1 if won else -1) >= 0
    assert abs(own.skill.points - NEWCOMER.points) <= MOST_ON_TRUST + 1e-9
    assert (own.skill.deviation, own.is_proven) == (NEWCOMER.deviation, False)


@pytest.mark.parametrize(
    ("opponent", "won", "proves"),
    [(COMPUTER, True, True), (COMPUTER, False, False), (REGULAR, True, False)],
)
def test_only_wins_against_the_computer_prove_an_unsettled_account(opponent, won, proves):
    own = Entrant()
    for _ in range(PROVEN_BY_WINS):
        assert not own.is_proven
        own = after(own, opponent, won)
    assert own.is_proven == proves


def test_a_stored_win_against_the_computer_counts_towards_the_proof(member):
    match = rated.start_rated(member, Variant(Game.BRISCOLA), Level.EASY)
    concede(match, 1)
    assert member.ratings.get().computer_wins == 1


def test_fresh_accounts_that_resign_at_once_give_nothing(member):
    for _ in range(5):
        resign(rated_table(member, fresh()), 1)
    assert not Rating.objects.exists()


@pytest.mark.parametrize("erases", [False, True])
def test_fresh_accounts_that_play_and_lose_give_a_few_points_and_no_place(member, erases):
    for _ in range(8):
        match = rated_table(member, throwaway := fresh())
        finish_hand(match)
        erase(throwaway) if erases else resign(match, 1)
        current_state(match.pk)
    assert 1500 < points_of(member) <= 1500 + MOST_ON_TRUST
    assert ladder.place_of(member.ratings.get()) is None
    assert "count for little" in client_of(member).get(match.get_absolute_url()).text


@pytest.mark.parametrize("seat", [1, 2])
def test_a_loss_costs_as_much_after_somebody_at_the_table_has_erased_themselves(seat):
    losses = []
    for erases in (False, True):
        people = regulars(4, players=4)
        under_way(match := rated_table(*people))
        if erases:
            erase(people[seat])
        resign(match, 0)
        losses.append(1500 - points_of(people[0]))
    assert losses[1] == pytest.approx(losses[0])
    assert losses[0] > MOST_ON_TRUST


def test_one_loss_is_spared_in_so_many_matches_whoever_leaves(time_machine, monkeypatch):
    monkeypatch.setattr(results, "EXCUSED_ONCE_IN", 2)
    player, spared = fresh(), []
    for _ in range(4):
        time_machine.shift(1)
        under_way(match := rated_table(player, *regulars(3, players=4)))
        play_until(match, lambda state: state.hand.public.turn == 2)
        time_machine.shift(clock.MOVE_SECONDS + clock.RESERVE_SECONDS)
        resign(match, 0)
        spared.append(match.rating_changes.get(rating__player=player).is_spared)
    assert spared == [True, False, False, True]


@pytest.mark.parametrize("waits", [False, True])
def test_a_second_dropped_deal_is_a_loss_that_nobody_wins(time_machine, waits):
    (dropper,), points = regulars(1), []
    for other in regulars(2):
        match = rated_table(dropper, other)
        if waits:
            play_until(match, lambda state: state.hand.public.turn == 0)
            time_machine.shift(clock.FIRST_MOVE_SECONDS)
            current_state(match.pk)
        else:
            resign(match, 0)
        points.append(points_of(dropper))
        assert (points_of(other), other.ratings.get().played) == (1500, 0)
    assert points[0] == 1500 > points[1] + 100
    assert "counts as a loss" in client_of(dropper).get(match.get_absolute_url()).text
    assert delay_for(dropper) == FIRST_DELAY


def test_matches_with_an_accomplice_earn_no_second_excuse(time_machine, monkeypatch):
    monkeypatch.setattr(results, "EXCUSED_ONCE_IN", 2)
    dropper, other = regulars(2)
    resign(rated_table(dropper, other), 0)
    for accomplice in (fresh(), fresh(), fresh()):
        time_machine.shift(1)
        resign(rated_table(dropper, accomplice), 1)
        under_way(match := rated_table(dropper, accomplice))
        resign(match, 1)
    resign(rated_table(dropper, other), 0)
    assert points_of(dropper) < 1450


@pytest.mark.parametrize(("seconds", "is_blamed"), [(14, True), (15, False)])
def test_giving_up_on_a_no_show_is_held_against_nobody(time_machine, seconds, is_blamed):
    people = regulars(2)
    match = rated_table(*people)
    waiting = 1 - current_state(match.pk).hand.public.turn
    assert "calls the match off" in client_of(people[waiting]).get(match.get_absolute_url()).text
    time_machine.shift(seconds)
    assert resign(match, waiting).match.is_aborted
    assert [each.lapses.exists() for each in people] == [is_blamed and n == waiting for n in (0, 1)]


def test_a_win_with_no_hand_played_out_gives_little_and_its_loss_costs_in_full():
    winner, loser = regulars(2)
    under_way(match := rated_table(winner, loser))
    resign(match, 1)
    assert points_of(winner) - 1500 < MOST_ON_TRUST < 1500 - points_of(loser)
    assert {each.deviation for each in Rating.objects.all()} == {NEWCOMER.deviation}
    assert "So short a win" in client_of(winner).get(match.get_absolute_url()).text


def test_in_pairs_a_dropped_deal_is_charged_to_whoever_dropped_it():
    people = regulars(4, players=4)
    for _ in range(2):
        resign(rated_table(*people), 2)
    assert [points_of(each) < 1500 for each in people] == [False, False, True, False]


def test_resigning_once_it_is_under_way_is_no_lapse():
    people = regulars(2)
    for _ in range(2):
        concede(rated_table(*people))
    assert not delay_for(people[0])
