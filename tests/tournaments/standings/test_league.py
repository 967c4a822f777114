from random import Random

import pytest

from tests.support.competitions import drawn, entered, played, written
from tournaments import amendments, standings
from tournaments.competition import Format, Stage


def league(size, *results):
    return written(entered(Format.LEAGUE, size), Stage.LEAGUE, *results)


def places_by_the_book(competition):
    """Compares two entries at a time, narrowing the table to those level with both."""
    results = [
        (f.entries[side], f.entries[1 - side], f.scores[side], f.scores[1 - side])
        for f in competition.fixtures.values()
        if f.scores
        for side in (0, 1)
    ]
    rows = {
        e.number: [each[1:] for each in results if each[0] == e.number] for e in competition.entries
    }
    tables = {}

    def wins_among(level):
        if level not in tables:
            tables[level] = {
                e: sum(o in level and won > lost for o, won, lost in rows[e]) for e in level
            }
        return tables[level]

    def hands(entry):
        return sum(won - lost for _, won, lost in rows[entry]), sum(
            won for _, won, _ in rows[entry]
        )

    def is_above(one, other):
        level, before = frozenset(rows), None
        while level != before:
            wins = wins_among(level)
            if wins[one] != wins[other]:
                return wins[one] > wins[other]
            level, before = frozenset(e for e in level if wins[e] == wins[one]), level
        return hands(one) > hands(other)

    return {e: 1 + sum(is_above(other, e) for other in rows if other != e) for e in rows}


@pytest.mark.parametrize("size", [*range(2, 13), 24])
@pytest.mark.parametrize("home_and_away", [False, True])
def test_the_order_is_the_books_after_every_round(size, home_and_away):
    chance = Random(size)
    competition = entered(Format.LEAGUE, size, home_and_away=home_and_away)
    for _ in range(min(size - 1, 6) * (1 + home_and_away)):
        competition = drawn(competition, chance)
        number = chance.choice(competition.outstanding)
        absent = chance.sample(competition.fixtures[number].entries, chance.randint(1, 2))
        competition = played(amendments.forfeit(competition, number, absent), chance)

        assert standings.places_in(competition) == places_by_the_book(competition)


def test_of_two_that_tie_the_winner_of_their_match_is_first_whatever_the_hands():
    over = league(4, "1-2 2:1, 3-4 2:0", "1-3 0:2, 2-4 2:0", "1-4 2:1, 2-3 2:0")
    over = amendments.enter_result(over, 2, (0, 2))

    assert standings.places_in(over) == {1: 1, 2: 2, 4: 3, 3: 4}


def test_the_table_of_those_tied_is_made_again_for_any_still_level():
    """1 to 4 have three wins. Among them 1 and 2 have two, and hands would put each pair wrong."""
    over = league(
        6,
        *("1-2 2:1", "1-3 2:1", "1-4 0:2", "2-3 2:0", "2-4 2:0", "3-4 2:1"),
        *("1-5 2:1", "1-6 0:2", "2-5 1:2", "2-6 2:0"),
        *("3-5 2:1", "3-6 2:1", "4-5 2:0", "4-6 2:0", "5-6 2:0"),
    )

    assert list(standings.places_in(over).items()) == [(n, n) for n in range(1, 7)]


def test_three_that_beat_each_other_go_by_hands_won_less_lost():
    over = league(3, "1-2 2:1", "2-3 2:0", "3-1 2:1")

    assert standings.places_in(over) == {2: 1, 1: 2, 3: 3}


def test_an_equal_difference_goes_by_hands_won_and_then_the_place_is_shared():
    over = league(4, "1-2 2:1", "2-3 2:1", "3-1 2:1", "4-1 2:0", "4-2 2:0", "4-3 2:0")
    assert standings.places_in(over) == {4: 1, 1: 2, 2: 2, 3: 2}

    begun = league(4, "1-3 2:0, 2-4 2:1", "1-4 0:2, 2-3 1:2")
    assert standings.places_in(begun)[2] < standings.places_in(begun)[1]


def test_a_rest_is_not_a_win():
    begun = league(3, "1-2 2:1, 3")

    lines = {line.entry: line for line in standings.overall(begun)}

    assert [lines[entry].totals.wins for entry in (1, 2, 3)] == [1, 0, 0]
    assert standings.places_in(league(3, "1-2, 3")) == {1: 1, 2: 1, 3: 1}
