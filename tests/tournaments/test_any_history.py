"""Whatever an organiser does, in whatever order, the tournament stays sound and can be finished."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from tests.support.competitions import (
    any_clubs,
    any_scores,
    drawn,
    entered,
    every_size,
    late,
    meetings_in,
    played,
    played_out,
    with_plan,
)
from tournaments import amendments, standings
from tournaments.competition import Fixture, Format, Stage
from tournaments.draws.schedule import Ending, ending_of, stages_to_come
from tournaments.errors import CannotError

STEPS = 40
LARGEST_LEAGUE_FINISHED = 32  # A larger one has too many rounds to wait for.


def any_start(kind, size, chance):
    def flip():
        return chance.random() < 0.5

    return entered(
        kind,
        size,
        any_clubs(size, chance),
        online=flip(),
        rounds=chance.choice([None, 1, 2, 4]),
        home_and_away=size < 8 and flip(),
        groups=chance.choice([None, size // 8 + 1, size // 3 + 1, size]),
        through=chance.randint(1, 2),
        third_place=flip(),
        final_table=flip(),
    )


def any_change(competition, chance):
    """What became of it, and the number of the fixture whose result was aimed at."""
    recent = list(competition.fixtures)[-len(competition.entries) :]
    number = chance.choice(chance.choice([recent, list(competition.fixtures)]) or [0])
    fixture = competition.fixtures.get(number, Fixture((1, 2)))
    one, other = (chance.randint(1, len(competition.entries) + 1) for _ in range(2))
    absent = chance.sample(fixture.entries, chance.randint(1, len(fixture.entries)))
    scores = any_scores(competition, fixture, chance)
    match chance.choice(
        ["draw", "play"] * 4
        + ["result", "forfeit", "undo", "swap", "withdraw"] * 2
        + ["undraw", "late", "reinstate", "rounds", "stop"]
    ):
        case "draw":
            return drawn(competition, chance), None
        case "play" if competition.rounds:
            return played(competition, chance), None
        case "result":
            return amendments.enter_result(competition, number, scores), number
        case "forfeit":
            return amendments.forfeit(competition, number, absent), number
        case "undo":
            return amendments.take_back_result(competition, number), number
        case "swap":
            return amendments.swap(competition, one, other), None
        case "withdraw":
            return amendments.withdraw(competition, one), None
        case "undraw":
            return amendments.take_back_draw(competition), None
        case "late":
            return late(competition, chance.choice("ab")), None
        case "reinstate":
            return amendments.reinstate(competition, min(competition.withdrawn, default=one)), None
        case "rounds":
            return with_plan(competition, rounds=chance.randint(1, 4)), None
        case _:
            is_stopped = not competition.is_stopped and chance.random() < 0.1
            return replace(competition, is_stopped=is_stopped), None


def check_is_sound(competition):
    numbers = {entry.number for entry in competition.entries}
    for each in competition.rounds:
        assert each.fixtures
        assert len(each.entries) == len(set(each.entries) & numbers)
    check_the_bracket(competition)
    groups = {(e, f.group) for f in competition.fixtures_of(Stage.GROUPS) for e in f.entries}
    assert len(groups) == len(dict(groups))
    met = meetings_in(competition.rounds_of(Stage.LEAGUE, Stage.GROUPS))
    assert max(met.values(), default=0) <= 1 + competition.plan.home_and_away
    lines = standings.overall(competition)
    ever_drawn = {entry for each in competition.rounds for entry in each.entries}
    assert sorted(line.entry for line in lines) == sorted(ever_drawn | set(competition.active))
    places = [line.place for line in lines]
    assert places == [places.index(place) + 1 for place in sorted(places)]
    standings.by_group(competition)
    standings.by_club(competition)


def check_the_bracket(competition):
    """Exactly the winners go on, and only from rounds that are decided."""
    for earlier, later in pairwise(competition.rounds):
        if later.stage in (Stage.KNOCKOUT, Stage.FINAL_TABLE):
            assert earlier.is_decided
        if earlier.stage == Stage.KNOCKOUT:
            winners = {f.winner for f in earlier.fixtures} - {None}
            assert winners == {e for f in later.fixtures if not f.is_for_third for e in f.entries}


def check_no_result_is_lost(before, after, aimed_at):
    for number, fixture in before.fixtures.items():
        if fixture.scores and not fixture.forfeited and number != aimed_at:
            assert after.fixtures.get(number) == fixture


def finished(competition, chance):
    """The rounds foretold are exact, except that an irregular all play all may need more."""
    competition = replace(competition, is_stopped=False)
    for number in competition.outstanding:
        scores = any_scores(competition, competition.fixtures[number], chance)
        competition = amendments.enter_result(competition, number, scores)
    if not competition.rounds and len(competition.active) < 5:
        return None
    foretold, done = Counter(stages_to_come(competition)), len(competition.rounds)
    over = played_out(competition, chance)
    if ending_of(over) == Ending.PLAYED_OUT:
        came = Counter(each.stage for each in over.rounds[done:])
        assert foretold <= came
        assert set(came - foretold) <= {Stage.LEAGUE, Stage.GROUPS} & set(foretold)
    return over


def check_everybody_has_played(over):
    if over.plan.format not in (Format.SWISS, Format.TABLES):  # Their rounds can be cut short.
        assert set(over.active) <= {entry for each in over.rounds for entry in each.entries}
    groups = defaultdict(set)
    for fixture in over.fixtures_of(Stage.LEAGUE, Stage.GROUPS):
        groups[fixture.group].update(fixture.entries)
    owed = {frozenset(pair) for group in groups.values() for pair in combinations(group, 2)}
    met = meetings_in(over.rounds_of(Stage.LEAGUE, Stage.GROUPS))
    assert met == dict.fromkeys(owed, 1 + over.plan.home_and_away)


def live_through(kind, size, seed):
    chance = Random(f"{kind} {size} {seed}")
    competition = any_start(kind, size, chance)
    for _ in range(STEPS):
        try:
            changed, aimed_at = any_change(competition, chance)
        except CannotError:
            continue
        check_is_sound(changed)
        check_no_result_is_lost(competition, changed, aimed_at)
        competition = changed
    if kind == Format.LEAGUE and size > LARGEST_LEAGUE_FINISHED:
        return
    if over := finished(competition, chance):
        check_is_sound(over)
        if ending_of(over) == Ending.PLAYED_OUT:
            check_everybody_has_played(over)


@every_size()
@pytest.mark.parametrize("kind", list(Format))
def test_any_history_is_sound_and_comes_to_an_end(kind, size):
    for seed in range(8 if size < 9 else 1):
        live_through(kind, size, seed)
