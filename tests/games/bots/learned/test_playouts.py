import numpy as np
import pytest

from games.bots.arena import play_hand
from games.bots.exact_ending import exact_points
from games.bots.learned.playouts import play_out, policy_move
from games.rules import SWAP, Card, Game, IllegalMoveError, Variant
from games.rules.standing import lead_of
from tests.games.bots.positions import (
    VARIANTS,
    name,
    random_hand,
    random_views,
    turn_view,
    view_after,
)


def played_out(view, moves, samples):
    results, leads = play_out(view, moves, samples, np.random.default_rng(0))
    assert (results == np.sign(leads)).all()
    return leads


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_the_final_lead_is_within_reach_of_the_points_left(variant):
    for view in random_views(variant, hands=1)[::3]:
        leads, taken = played_out(view, view.legal, samples=3), view.public.points
        assert leads.shape == (len(view.legal), 3)
        assert np.abs(leads - lead_of(taken, view.side)).max() <= 120 - sum(taken)


def test_every_move_is_tried_on_the_same_deals():
    first, second = played_out(view_after("", "2o 4c 5e"), [Card("2o")] * 2, samples=16)
    assert first.tolist() == second.tolist()
    assert len(set(first)) > 1


def test_the_two_handed_ending_is_exact():
    for view in random_views(Variant(Game.BRISCA), hands=1)[-6:]:
        exact = exact_points(view)
        assert played_out(view, view.hand, 2).tolist() == [
            [2 * exact[card] - 120] * 2 for card in view.hand
        ]


@pytest.mark.parametrize("seed", range(3))
def test_playouts_are_the_policys_own_moves(seed):
    hand = next(h for h in random_hand(Variant(Game.BRISCA), seed) if len(h.stock) == 2)
    view = turn_view(hand)
    for move in view.legal:
        real = lead_of(play_hand(hand.play(move), [policy_move] * 2).public.points, view.side)
        assert real in played_out(view, [move], samples=5000)


def test_swapping_for_the_ace_is_worth_points():
    view = view_after("", holding="7b 4c 5e", turned="Ab", game=Game.BRISCA)
    swapped, spent = played_out(view, [SWAP, Card("7b")], samples=256).mean(axis=1)
    assert swapped > spent + 2 * 3


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError, match="cannot play swap"):
        played_out(view_after("", holding="2o 4c 5e"), [SWAP], samples=1)
