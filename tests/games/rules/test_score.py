import pytest

from games.rules import Game, Standing, Variant, briscola_score


def standing(points, resigned=None, variant=None):
    return Standing(variant or Variant(Game.BRISCOLA), [(p, 120 - p) for p in points], resigned)


@pytest.mark.parametrize(
    ("points", "resigned", "score"),
    [
        ([70, 65], None, 315),
        ([61, 40, 61], None, 252),
        ([60, 80, 60, 59, 75], None, 285),
        ([90, 59, 30], None, 80),
        ([59, 59], None, 0),
        ([120, 120], None, 420),
        ([72], 0, 62),
        ([72], None, 62),
        ([], 0, 0),
    ],
)
def test_the_briscola_score(points, resigned, score):
    assert briscola_score(standing(points, resigned)).total == score


def test_the_other_side_is_scored_alike():
    assert briscola_score(standing([50, 55]), side=1).total == 315


@pytest.mark.parametrize(
    "variant", [Variant(Game.BRISCA), Variant(Game.BRISCOLA, 4), Variant(Game.BRISCOLA, 2, 3)]
)
def test_other_matches_have_no_score(variant):
    assert briscola_score(standing([70, 70, 70], variant=variant)) is None


def test_ties_stretch_a_match_without_limit():
    tied = standing([70, 50, *[60] * 50])
    assert (tied.hands_won, tied.winner) == ((1, 1), None)


@pytest.mark.parametrize("length", [1, 2, 3])
def test_the_match_is_won_at_its_length(length):
    variant = Variant(Game.BRISCA, length=length)
    assert standing([61] * (length - 1), variant=variant).winner is None
    assert standing([61] * length, variant=variant).winner == 0
