import pytest

from games.bots import Level, choose
from games.bots.exact_ending import exact_points
from games.rules import STOCK_GAMES, Variant
from tests.games.bots.positions import final_points, random_hand, turn_view, view_after


@pytest.mark.parametrize("game", STOCK_GAMES)
def test_the_ending_matches_brute_force(game):
    hands = (hand for seed in range(30) for hand in random_hand(Variant(game), seed))
    for hand in (hand for hand in hands if not hand.stock):
        view = turn_view(hand)
        expected = {card: final_points(hand.play(card), view.side) for card in view.hand}
        assert exact_points(view) == expected
        # Whether or not the hand is settled, Hard takes every point it can.
        assert expected[choose(view, Level.HARD)] == max(expected.values())


def test_there_is_no_exact_ending_while_the_stock_lasts():
    with pytest.raises(ValueError, match="stock gone"):
        exact_points(view_after("", holding="2o 4c 5e"))
