"""Plants each habit in a good player, and asks what they are told after ten matches.

It exits with 1 if a planted habit comes first less than nine times in ten, if the cost told is far
from the real one, or if Hard is told of any habit. A habit whose real cost cannot be told from
nothing does not have to come first.
"""

import random
import sys
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from benchmarks.habits.players import URGES
from benchmarks.habits.tables import Batch, Watched, good_players_hands, hards_hand
from games.rules import STOCK_GAMES, Standing, Variant
from games.rules.variant import PAIRS
from games.skill import judge
from games.skill.habits import Habit, Tally, costliest

SEED = 4  # The rules for naming a habit were tuned on 1 to 3.
PLAYED = 6000  # Hands with and without a habit, on the same decks, which give its real cost.
JUDGED = 300  # Of those, and of Hard's. Each career is drawn from them.
CAREERS, MATCHES = 500, 10
LONG_CAREER = 200  # Matches, after which Hard must still be told of nothing.

FIRST = 0.9
HARD_TOLD = 0.01  # Of careers. Drawing one hand several times over makes a few.
COST_WITHIN, COST_WITHIN_SHARE = 3, 1 / 3  # Hands in 100, or of the real cost if that is more.


class Judged(NamedTuple):
    tally: Tally
    points: tuple[int, ...]


def judged(hands: Iterable[Watched]) -> list[Judged]:
    """The points are turned so that the watched side's come first."""
    return [
        Judged(judge(positions, seat).tally, positions[-1].public.points[:: -1 if seat % 2 else 1])
        for positions, seat in hands
    ]


def told_after(matches: int, variant: Variant, hands: Sequence[Judged]) -> list[list[Habit]]:
    """The habits named in each of many careers. Longer careers are fewer."""
    chance, told = random.Random(SEED), []
    for _career in range(CAREERS * MATCHES // matches):
        total = Tally()
        for _match in range(matches):
            points: list[tuple[int, ...]] = []
            while Standing(variant, points).winner is None:
                hand = chance.choice(hands)
                total += hand.tally
                points.append(hand.points)
        told.append([finding.habit for finding in costliest(total)])
    return told


def hard_is_told_of_none(variant: Variant) -> bool:
    hands = judged(hards_hand(variant, number, SEED) for number in range(JUDGED))
    soon, at_length = (
        fmean(map(bool, told_after(n, variant, hands))) for n in (MATCHES, LONG_CAREER)
    )
    total = sum((hand.tally for hand in hands), Tally())
    print("  Hard's lapses a hand:", *(f"{h} {total.lapses[h] / total.hands:.3f}" for h in Habit))
    is_met = max(soon, at_length) <= HARD_TOLD
    report(
        f"Hard is told of a habit {soon:.1%}, and after {LONG_CAREER} matches {at_length:.1%}",
        is_met,
    )
    return is_met


def is_found(habit: Habit, good: Batch) -> bool:
    variant = good.variant
    planted = good_players_hands(variant, URGES[habit], PLAYED, SEED)
    lost = good.scores - planted.scores
    real, interval = lost.mean(), 1.96 * lost.std() / PLAYED**0.5
    hands = judged(map(planted.replay, range(JUDGED)))
    cost = sum((hand.tally for hand in hands), Tally()).cost(habit)
    soon, later = (
        fmean(named[:1] == [habit] for named in told_after(matches, variant, hands))
        for matches in (MATCHES, 3 * MATCHES)
    )
    is_harmless = real <= interval
    is_near = abs(cost - real) <= max(COST_WITHIN, COST_WITHIN_SHARE * real)
    is_met = (soon >= FIRST or is_harmless) and is_near
    report(
        f"{habit:16} first {soon:4.0%}, and after {3 * MATCHES} matches {later:4.0%}; "
        f"told {cost:4.1f} hands in 100, really {real:4.1f} ±{interval:.1f}"
        f"{', so harmless that it need not come first' if is_harmless else ''}",
        is_met,
    )
    return bool(is_met)


def report(line: str, is_met: bool) -> None:
    print(f"  {line}{'' if is_met else '  SHORT'}", flush=True)


def main() -> int:
    is_met = True
    for variant in (Variant(game, players) for players in (2, PAIRS) for game in STOCK_GAMES):
        good = good_players_hands(variant, None, PLAYED, SEED)
        told = fmean(
            map(bool, told_after(MATCHES, variant, judged(map(good.replay, range(JUDGED)))))
        )
        print(f"{variant.game} for {variant.players}, after {MATCHES} matches")
        print(
            f"  the good player wins {good.scores.mean():.0f}%, and is told of a habit {told:.0%}"
        )
        is_met &= hard_is_told_of_none(variant)
        for habit in Habit:
            if variant.has_partners or habit is not Habit.NOT_LOADING:
                is_met &= is_found(habit, good)
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
