"""Tournaments as plain values, played by chance or written out by hand."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from games.rules import Game, Variant
from tournaments import amendments, draws
from tournaments.competition import Competition, Entry, Fixture, Format, Plan, Round
from tournaments.draws.schedule import ending_of
from tournaments.errors import CannotError, TieError

TO_TWO = Variant(Game.BRISCOLA, 4, 2)
QUICK_SIZES = (2, 3, 4, 5, 6, 7, 8, 11, 13)


def every_size(fewest=2):
    """Gives a test each `size` up to 64. Most are proofs."""
    cases = (
        pytest.param(size, marks=() if size in QUICK_SIZES else pytest.mark.proof)
        for size in range(fewest, 65)
    )
    return pytest.mark.parametrize("size", list(cases))


def entered(kind, size, clubs="", **plan):
    """`clubs` has a letter for each of the first entries."""
    variant = Variant.chiamata() if kind == Format.TABLES else TO_TWO
    entries = (Entry(number, clubs[number - 1 : number]) for number in range(1, size + 1))
    return Competition(Plan(kind, variant, **plan), tuple(entries))


def any_clubs(size, chance):
    letters = "abcdefg"[: chance.randint(1, 7)]
    weights = [chance.random() ** 2 for _ in letters]
    return "".join(chance.choices(letters, weights, k=chance.randint(size // 2, size)))


def written(competition, stage, *rounds):
    """With more rounds, each as "1-2 2:0, 3-4, 5": a result, a match to play and a bye."""

    def fixture(slot, text):
        entries, *scores = text.split()
        return Fixture(
            tuple(map(int, entries.split("-"))),
            tuple(map(int, scores[0].split(":"))) if scores else None,
            slot=slot,
        )

    more = (
        Round(stage, tuple(fixture(*each) for each in enumerate(text.split(","))))
        for text in rounds
    )
    return replace(competition, rounds=(*competition.rounds, *more))


def drawn(competition, chance):
    """With its next round. Chance settles any tie."""
    while True:
        try:
            return draws.with_next_round(competition, chance)
        except TieError as tie:
            through = chance.sample(tie.entries, tie.places)
            competition = amendments.choose(competition, tie, through)


def any_scores(competition, fixture, chance):
    if competition.plan.format == Format.TABLES:
        scores = [chance.randint(-3, 3) for _ in fixture.entries[1:]]
        return (*scores, -sum(scores))
    return tuple(chance.sample([2, chance.randrange(2)], 2))


def played(competition, chance, scores=any_scores):
    """With every result that its last round lacks."""
    *earlier, last = competition.rounds
    fixtures = (
        each if each.is_decided else replace(each, scores=scores(competition, each, chance))
        for each in last.fixtures
    )
    return replace(competition, rounds=(*earlier, Round(last.stage, tuple(fixtures))))


def lower_number_wins(_competition, fixture, _chance):
    return (2, 0) if fixture.entries[0] < fixture.entries[1] else (0, 2)


def played_for(rounds, competition, chance, scores=any_scores):
    for _ in range(rounds):
        competition = played(drawn(competition, chance), chance, scores)
    return competition


def played_out(competition, chance, scores=any_scores):
    if competition.rounds:
        competition = played(competition, chance, scores)
    while not ending_of(competition):
        assert len(competition.rounds) < 300, "It never ends."
        competition = played_for(1, competition, chance, scores)
    return competition


def with_plan(competition, **changes):
    return replace(competition, plan=replace(competition.plan, **changes))


def late(competition, club=""):
    return amendments.add_entries(competition, [Entry(len(competition.entries) + 1, club)])


def without(competition, *entries):
    for entry in entries:
        competition = amendments.withdraw(competition, entry)
    return competition


def obstacle_to(change, *arguments):
    with pytest.raises(CannotError) as refusal:
        change(*arguments)
    return refusal.value.obstacle


def tables_of(drawn_round):
    return [set(fixture.entries) for fixture in drawn_round.fixtures]


def meetings_in(rounds):
    return Counter(
        frozenset(pair)
        for each in rounds
        for fixture in each.fixtures
        for pair in combinations(fixture.entries, 2)
    )


def byes_in(rounds):
    return Counter(f.entries[0] for each in rounds for f in each.fixtures if len(f.entries) == 1)


def clubmates_in(competition):
    """How many pairs of them share a table in the first round."""
    club = {entry.number: entry.club for entry in competition.entries}
    return sum(club[a] == club[b] != "" for a, b in meetings_in(competition.rounds[:1]))


def all_pairings(entries):
    """Every way of pairing them. Of an odd number, one is left alone."""
    if len(entries) % 2:
        for alone in entries:
            for pairs in all_pairings([each for each in entries if each != alone]):
                yield [*pairs, (alone,)]
    elif entries:
        first, *rest = entries
        for other in rest:
            for pairs in all_pairings([each for each in rest if each != other]):
                yield [(first, other), *pairs]
    else:
        yield []
