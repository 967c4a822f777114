from collections import Counter
from random import Random

import pytest

from tests.support.competitions import (
    any_clubs,
    byes_in,
    clubmates_in,
    drawn,
    entered,
    every_size,
    meetings_in,
    played_out,
)
from tournaments.competition import Format
from tournaments.draws.matching import most_pairs

IN_TWOS = [Format.KNOCKOUT, Format.LEAGUE, Format.GROUPS, Format.SWISS]


@every_size()
@pytest.mark.parametrize("kind", IN_TWOS)
def test_clubmates_are_apart_in_the_first_round_whenever_any_draw_allows(kind, size):
    """They can be unless a club has more entries than the round has matches and byes."""
    chance = Random(size)
    half = size // 2
    for clubs in (any_clubs(size, chance), "a" * half + "b" * half, "a" * (half + 1)):
        first = drawn(entered(kind, size, clubs), chance)

        forced = max(Counter(clubs).values()) - len(first.rounds[0].fixtures)
        assert clubmates_in(first) == max(forced, 0), clubs


@pytest.mark.parametrize("kind", [*IN_TWOS, Format.TABLES])
def test_any_two_of_different_clubs_may_meet_first(kind):
    start = entered(kind, 10 if kind == Format.TABLES else 8, "aabbccdd", groups=4)

    met = meetings_in(drawn(start, Random(seed)).rounds[0] for seed in range(200))

    counts = [met[frozenset((1, other))] for other in range(3, 9)]
    assert min(counts) > max(counts) / 3


@pytest.mark.parametrize("kind", [*IN_TWOS, Format.TABLES])
def test_anybody_may_get_the_first_bye(kind):
    start = entered(kind, 7)

    byes = byes_in(drawn(start, Random(seed)).rounds[0] for seed in range(210))

    assert all(15 <= byes[entry] <= 45 for entry in range(1, 8))


@pytest.mark.parametrize("kind", list(Format))
def test_a_seed_decides_the_whole_tournament(kind):
    one, other = (played_out(entered(kind, 13, "aaabbb"), Random(1)) for _ in range(2))

    assert one == other


def test_the_last_part_of_the_largest_cost_still_counts():
    """As large as Swiss makes them, among 256 entries after 255 rounds."""
    dear = [255, 255, 255, 255**2]
    for cheapest in ((1, 2), (1, 3)):
        costs = {pair: [*dear, pair != cheapest] for pair in [(1, 2), (3, 4), (1, 3), (2, 4)]}
        costs[4, 5] = [0] * 5
        costs[5, 6] = [0] * 5

        assert cheapest in most_pairs(costs)


def test_one_part_of_a_cost_outweighs_the_next_part_of_a_whole_round():
    ring = range(256)
    costs = {(n, (n + 1) % 256): [n == 0, n % 2 * 255**2] for n in ring}

    assert (0, 1) not in most_pairs(costs)
