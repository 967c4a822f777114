import pytest

from games.bots.arena import duel
from tests.games.bots.positions import MODES, name


def first_card(view):
    return view.hand[0]


@pytest.mark.parametrize("variant", MODES, ids=name)
def test_pairing_the_deals_cancels_luck_between_equal_players(variant):
    result = duel(variant, [first_card] * 4, deals=10, seed=0)
    assert (result.hands, result.score, result.interval, result.points) == (20, 50, 0, 60)


def test_the_sides_scores_add_up_and_the_interval_narrows():
    def cheapest(view):
        return min(view.hand, key=lambda card: card.strength)

    ours = duel(MODES[0], [cheapest, first_card], deals=20, seed=0)
    theirs = duel(MODES[0], [first_card, cheapest], deals=20, seed=0)
    assert ours.score + theirs.score == pytest.approx(100)
    assert 0 < duel(MODES[0], [cheapest, first_card], deals=120, seed=0).interval < ours.interval
