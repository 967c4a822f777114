import numpy as np
import pytest

from benchmarks.analysis import agrees_with_minimax
from games.analysis.decisions import Decision, conclude, measure, paired_gain, settle, survey
from games.analysis.hands import decisions_of
from games.analysis.verdicts import Grade
from games.bots.learned.playouts import play_out
from games.bots.reasons import Reason
from games.rules import STOCK_GAMES, Card
from tests.support.review import ace_to_lead, random_hand


def judge(decision, rng, samples=100, play=play_out):
    first = survey(decision, play(decision.view, decision.choices, samples, rng))
    rivals = [first.rival] if first.rival else []
    second = measure(rivals, play(decision.view, [decision.played, *rivals], samples, rng))
    return conclude(decision, first, second)


def facing_an_ace():
    return ace_to_lead().play(Card("Ac")).view(1)


def test_throwing_an_ace_under_an_ace_is_a_blunder_with_the_trump_as_its_cure():
    verdict = judge(Decision(facing_an_ace(), Card("Ab")), np.random.default_rng(0), 200)
    assert (verdict.grade, verdict.better) == (Grade.BLUNDER, "2o")
    assert verdict.reason == Reason.TRUMPS_RICH_TRICK


def test_trumping_the_ace_is_sound():
    verdict = judge(Decision(facing_an_ace(), Card("2o")), np.random.default_rng(0))
    assert (verdict.grade, verdict.better) == (Grade.SOUND, None)


def test_among_equal_moves_the_luckiest_is_not_taken_for_better():
    def coin_tosses(view, moves, samples, rng):
        leads = rng.choice([-40, 40], (len(moves), samples))
        return np.sign(leads), leads

    decision, rng = Decision(facing_an_ace(), Card("4e")), np.random.default_rng(0)
    verdicts = [judge(decision, rng, play=coin_tosses) for _ in range(1000)]
    assert np.mean([verdict.loss.mean for verdict in verdicts]) == pytest.approx(0, abs=0.5)
    assert sum(verdict.grade != Grade.SOUND for verdict in verdicts) <= 10


def test_luck_that_two_moves_share_adds_no_noise():
    luck = np.random.default_rng(0).normal(0, 50, 100)
    gain = paired_gain(luck + 5, luck)
    assert (gain.mean, gain.noise) == pytest.approx((5, 0))


@pytest.mark.parametrize("game", STOCK_GAMES)
def test_with_the_stock_gone_two_handed_verdicts_equal_minimax(game):
    grades = set()
    for seed in range(40):
        positions = random_hand(seed, game)
        for position, decision in zip(positions[-7:], decisions_of(positions)[-6:], strict=False):
            assert agrees_with_minimax(position, decision)
            grades.add(settle(decision).grade)
    assert grades == {Grade.SOUND, Grade.BLUNDER}
