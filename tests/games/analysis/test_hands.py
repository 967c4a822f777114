from dataclasses import replace

import pytest

from games.analysis import hands
from games.analysis.hands import analyse_hand, decisions_of
from games.analysis.verdicts import Estimate, outcome
from games.bots.learned.playouts import opening_of, policy_move
from games.rules import PACK, SWAP, Card, Game
from tests.support.review import LITTLE_WORK, ace_to_lead, random_hand


def played_on_by_the_policy(positions):
    while not (hand := positions[-1]).public.is_over:
        positions.append(hand.play(policy_move(hand.view(hand.public.turn))))
    return positions


def test_every_move_of_the_seats_asked_about_gets_a_verdict_swaps_too():
    hands = (random_hand(seed, Game.BRISCA, 4) for seed in range(50))
    positions = next(each for each in hands if each[-1].public.swaps)
    seat, shares = positions[-1].public.swaps[0].seat, []
    analysis = analyse_hand(positions, {seat}, 0, shares.append, LITTLE_WORK)

    moves = [each.played for each in decisions_of(positions) if each.view.seat == seat]
    assert SWAP in moves
    assert [verdict.played for verdict in analysis.verdicts] == moves
    assert analysis.verdicts[-1].chance == outcome(
        positions[0].public.variant, analysis.points, seat % 2
    )
    assert shares == sorted(shares)
    assert 0 == shares[0] < shares[-1] < 1


def test_cards_that_a_seat_never_saw_cannot_change_its_verdicts():
    positions = random_hand(3)
    # The same moves were made, but every hidden card lay somewhere else at the time.
    redealt = []
    for position in positions:
        hidden = [*position.held[1], *position.stock[:-1]][::-1]
        count = len(position.held[1])
        stock = (*hidden[count:], *position.stock[-1:])
        other = replace(position, held=(position.held[0], tuple(hidden[:count])), stock=stock)
        redealt.append(other if position.public.turn == 0 else position)
    assert redealt != positions
    first, second = (analyse_hand(each, {0}, 0, work=LITTLE_WORK) for each in (positions, redealt))
    assert first == second


@pytest.mark.parametrize("players", [2, 4])
def test_between_players_who_follow_the_policy_the_whole_result_is_luck(players):
    positions = played_on_by_the_policy(random_hand(1, Game.BRISCA, players)[:1])
    split = analyse_hand(positions, (), 0, work=LITTLE_WORK).split(positions[0].public.variant, 0)
    assert split.play == Estimate()
    assert (
        split.luck.mean == outcome(positions[0].public.variant, positions[-1].public.points, 0) - 50
    )


def test_the_opponents_blunder_is_not_called_luck():
    positions = ace_to_lead().follow([Card("Ac"), Card("Ab")])
    split = analyse_hand(played_on_by_the_policy(positions), (), 0, work=40_000).split(
        positions[0].public.variant, 0
    )
    assert split.opponents.mean > 15 + split.opponents.margin


@pytest.fixture
def work(monkeypatch):
    """The cards played on imagined deals, by each playout."""
    counts = []

    def counting(view, moves, samples, rng):
        counts.append(len(moves) * samples * (len(PACK) - len(view.public.played)))
        return opening_of(view, moves, samples, rng)

    monkeypatch.setattr(hands, "opening_of", counting)
    return counts


@pytest.mark.parametrize("seats", [{0}, {0, 1, 2, 3}])
def test_the_work_is_bounded_however_many_people_play(work, seats):
    analyse_hand(random_hand(2, players=4), seats, 0, work=30_000)
    assert 20_000 < sum(work) <= 30_000


def test_given_moves_get_no_verdict_and_their_share_of_the_work_is_not_spent(work):
    analysis = analyse_hand(random_hand(1, players=4), {0, 1, 2, 3}, 0, work=30_000, given=20)
    assert [verdict.index for verdict in analysis.verdicts] == list(range(20, 40))
    share = sum(range(21)) / sum(range(41))  # Of the cards left at each move.
    assert share * 20_000 < sum(work) <= share * 30_000


def test_a_given_blunder_is_charged_to_nobody():
    positions = played_on_by_the_policy(ace_to_lead().follow([Card("Ac"), Card("Ab")]))
    assert (
        analyse_hand(positions, (), 0, work=LITTLE_WORK).split(positions[0].public.variant, 0).play
        != Estimate()
    )
    assert (
        analyse_hand(positions, (), 0, work=LITTLE_WORK, given=2)
        .split(positions[0].public.variant, 0)
        .play
        == Estimate()
    )


@pytest.mark.parametrize("given", [39, 40])
def test_a_hand_given_up_to_its_last_card_costs_nothing(work, given):
    analysis = analyse_hand(random_hand(2), {0, 1}, 0, given=given)
    assert (len(analysis.verdicts), work) == (40 - given, [])
