import pytest

from games.analysis.verdicts import Estimate, Grade, HandAnalysis, Verdict, accuracy
from games.rules import Card, Game, Variant


def verdict(loss, noise=0, **fields):
    return Verdict(
        index=0, seat=0, played=Card("Ao"), chance=50, loss=Estimate(loss, noise), **fields
    )


@pytest.mark.parametrize(
    ("loss", "noise", "grade"),
    [
        (0, 0, Grade.SOUND),
        (2.4, 0.1, Grade.SOUND),
        (3, 1, Grade.INACCURACY),
        (9.6, 3, Grade.MISTAKE),
        (20, 3, Grade.BLUNDER),
        (25, 10, Grade.SOUND),
        (-30, 1, Grade.SOUND),
    ],
)
def test_a_loss_is_an_error_only_when_large_and_clear_of_its_noise(loss, noise, grade):
    assert verdict(loss, noise).grade == grade


def test_accuracy_falls_from_a_hundred_as_losses_grow():
    scores = [accuracy([verdict(loss)]) for loss in (-2, 0, 1, 3, 10)]
    assert scores[:2] == [100, 100]
    assert scores[1] > scores[2] > scores[3] > scores[4] > 0


def test_noise_in_the_losses_cancels_out_of_accuracy():
    assert accuracy([verdict(4, 3), verdict(-4, 3)]) == 100


def test_lucky_estimates_do_not_make_up_for_an_error():
    error = verdict(6, 1)
    assert accuracy([error, verdict(-9, 4)]) == accuracy([error, verdict(0)]) == 50
    assert round(accuracy([error, *[verdict(0)] * 1000])) == 99


def test_moves_that_could_change_nothing_do_not_pad_accuracy():
    idle = [verdict(0, mattered=False)] * 10
    assert accuracy([verdict(5), *idle]) == accuracy([verdict(5)])
    assert accuracy(idle) is None


def test_one_slip_in_an_ending_does_not_outweigh_a_match():
    assert accuracy([verdict(100), *[verdict(0)] * 39]) > 80


def test_the_split_credits_each_seat_and_leaves_the_rest_to_luck():
    edges = (Estimate(-10, 3), Estimate(-7), Estimate(2, 4), Estimate(-20))
    hand = HandAnalysis((70, 50), (), edges)
    pairs = Variant(Game.BRISCOLA, 4)
    split = hand.split(pairs, 0)
    assert (split.own.mean, split.partner.mean, split.opponents.mean) == (-10, 2, 27)
    assert (split.result, split.luck) == (50, Estimate(31, 5))
    assert hand.split(pairs, 3).luck.mean == -31


def test_a_tie_is_an_even_result():
    hand = HandAnalysis((60, 60), (), (Estimate(), Estimate()))
    assert hand.split(Variant(Game.BRISCOLA), 1).result == 0
