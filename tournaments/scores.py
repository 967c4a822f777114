"""Which scores a fixture can have."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Final

from games.rules import Variant
from games.rules.variant import CHIAMATA_SEATS
from tournaments.competition import Fixture
from tournaments.errors import CannotError, Obstacle

# A lone caller who takes every point. The table's own stakes are in `games.rules.chiamata`.
MOST_POINTS_IN_A_HAND: Final = 8
MOST_DOUBLING: Final = 3
MOST_THROWING_IN: Final = 2


def check_scores(variant: Variant, fixture: Fixture, scores: Sequence[int]) -> None:
    if fixture.is_bye:
        raise CannotError(Obstacle.IS_A_BYE)
    if len(scores) != len(fixture.entries):
        raise CannotError(Obstacle.SCORES_MISSING, count=len(fixture.entries))
    if variant.is_chiamata:
        _check_game_points(variant, scores)
    elif min(scores) < 0:
        raise CannotError(Obstacle.NEGATIVE_HANDS)
    elif variant.plays_all:
        _check_all_played(variant.length, scores)
    else:
        _check_hands_to_win(variant.length, scores)


def possible_scores(variant: Variant) -> list[tuple[int, int]]:
    """The winner's hands and the loser's, the widest win first. Chiamata has no such list."""
    hands = variant.length
    if not variant.plays_all:
        return [(hands, lost) for lost in range(hands)]
    decider = [(hands // 2 + 1, hands // 2)] if hands % 2 == 0 else []
    return [(hands - lost, lost) for lost in range((hands + 1) // 2)] + decider


def forfeited_by(variant: Variant, fixture: Fixture, entries: Collection[int]) -> Fixture:
    """A table of chiamata plays on, with a stand-in, for as long as two of its entries do."""
    gone = tuple(each for each in fixture.entries if each in entries or each in fixture.forfeited)
    if fixture.is_bye or not gone:
        return fixture
    if len(fixture.entries) - len(gone) > 1:
        return replace(fixture, forfeited=gone)
    awarded = 0 if variant.is_chiamata else variant.length
    scores = tuple(0 if each in gone else awarded for each in fixture.entries)
    return replace(fixture, forfeited=gone, scores=scores, computers=())


def _check_hands_to_win(hands: int, scores: Sequence[int]) -> None:
    if max(scores) > hands:
        raise CannotError(Obstacle.TOO_MANY_HANDS, hands=hands)
    if max(scores) < hands:
        raise CannotError(Obstacle.NOBODY_HAS_WON, hands=hands)
    if min(scores) == hands:
        raise CannotError(Obstacle.BOTH_HAVE_WON, hands=hands)


def _check_all_played(hands: int, scores: Sequence[int]) -> None:
    """Sides that are level after the last hand play one more."""
    had_a_decider = min(scores) * 2 == hands and sum(scores) == hands + 1
    if sum(scores) != hands and not had_a_decider:
        raise CannotError(Obstacle.WRONG_HANDS_PLAYED, hands=hands, played=sum(scores))
    if min(scores) == max(scores):
        raise CannotError(Obstacle.LEVEL_HANDS)


def _check_game_points(variant: Variant, scores: Sequence[int]) -> None:
    most = MOST_POINTS_IN_A_HAND * variant.length
    most *= MOST_DOUBLING if variant.doubling else 1
    most *= MOST_THROWING_IN if variant.throwing_in else 1
    if max(map(abs, scores)) > most:
        raise CannotError(Obstacle.TOO_MANY_POINTS, most=most)
    total = sum(scores)
    if total and len(scores) >= CHIAMATA_SEATS:  # Among fewer, computers have the rest.
        raise CannotError(Obstacle.NOT_BALANCED, total=total)
