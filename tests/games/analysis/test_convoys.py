import numpy as np
import pytest

from benchmarks.analysis import dealt
from benchmarks.true_deals import played_by_the_policy, with_its_own_stock
from games.analysis import convoys
from games.analysis.convoys import played_in_convoys
from games.analysis.decisions import win_chances
from games.analysis.hands import decisions_of
from games.analysis.verdicts import outcome
from games.bots.learned.playouts import opening_of, play_out
from games.rules import Game, Variant
from games.rules.chiamata.auction import PASS, THROW_IN
from games.rules.variant import TABLE_SIZES
from tests.support.chiamata import HIGH_STAKES, holding

TABLES = [*(Variant(Game.BRISCA, players) for players in TABLE_SIZES), Variant.chiamata()]


def hands_at(variant, count):
    return played_by_the_policy([dealt(number, 0, (variant,)) for number in range(count)])


@pytest.mark.parametrize("variant", TABLES)
def test_decisions_played_together_get_the_results_that_they_get_alone(variant, monkeypatch):
    monkeypatch.setattr(convoys, "DEALS_IN_A_CONVOY", 60)
    asked = [(each.view, each.choices, 6) for each in decisions_of(hands_at(variant, 1)[0])[3::7]]
    alone = [play_out(*each, np.random.default_rng(0))[0].tolist() for each in asked]
    together = played_in_convoys(opening_of(*each, np.random.default_rng(0)) for each in asked)
    assert [results.tolist() for results, _leads in together] == alone


@pytest.mark.parametrize("variant", TABLES)
def test_a_deal_that_leaves_once_decided_has_the_result_of_the_rule_book(variant):
    starts, expected = [], []
    for positions in hands_at(variant, 20):
        for position in positions[-30:-1:9]:
            starts.append(with_its_own_stock(position))
            side = variant.side_of(position.public.turn)
            expected.append(outcome(variant, positions[-1].public.result, side))
    assert [win_chances(results).item() for results, _ in played_in_convoys(starts)] == expected


def test_a_side_with_no_points_plays_on_since_it_may_lose_double():
    view = Variant.chiamata().deal(holding("Ao 3o Ko Co Jo 7o 6o Ac")).view(0)
    asked = (view, ["bid:5"], 60)
    (together,) = played_in_convoys([opening_of(*asked, np.random.default_rng(0))])
    assert (together[0] == play_out(*asked, np.random.default_rng(0))[0]).all()
    assert {2, 4} <= set(together[0].flat)


@pytest.mark.parametrize("move", [PASS, THROW_IN])
def test_a_deal_that_nobody_plays_scores_nothing(move):
    hand = HIGH_STAKES.deal(holding("", seat=4)).follow([PASS] * 4)[-1]
    (outcomes,) = played_in_convoys([opening_of(hand.view(4), [move], 5, np.random.default_rng(0))])
    assert outcomes.tolist() == [[[0] * 5]] * 2
