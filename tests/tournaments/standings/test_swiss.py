from random import Random

from tests.support.competitions import entered, every_size, played_out, written
from tournaments import standings
from tournaments.competition import Format, Stage


def swiss(size, *results):
    return written(entered(Format.SWISS, size), Stage.SWISS, *results)


@every_size()
def test_the_order_is_wins_then_the_opponents_wins_then_hands(size):
    over = played_out(entered(Format.SWISS, size), Random(size))

    own = {e: [f for f in over.fixtures.values() if e in f.entries] for e in range(1, size + 1)}
    wins = {e: sum(f.is_bye or f.score_of(e) == 2 for f in own[e]) for e in own}
    merit = {
        e: (
            wins[e],
            sum(wins[other] for f in own[e] for other in f.entries if other != e),
            sum(2 * f.score_of(e) - sum(f.scores or ()) for f in own[e]),
        )
        for e in own
    }
    assert standings.places_in(over) == {
        e: 1 + sum(m > merit[e] for m in merit.values()) for e in own
    }


def test_a_bye_is_a_win():
    assert standings.places_in(swiss(3, "1-2, 3")) == {3: 1, 1: 2, 2: 2}


def test_stronger_opponents_count_before_hands():
    begun = swiss(6, "1-2 2:0, 3-4 2:0, 5-6 2:1", "1-5 2:0, 3-2 2:0, 4-6 2:0")

    assert list(standings.places_in(begun)) == [1, 3, 4, 5, 2, 6]
    assert list(standings.places_in(swiss(4, "1-2 2:1, 3-4 2:0", "2-4 2:0, 1, 3")))[:2] == [1, 3]
