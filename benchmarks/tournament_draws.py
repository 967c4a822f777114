"""The slowest draw of each format, at the most entries that a tournament may have.

It exits with 1 if any Swiss round takes more than 2 s, whether alone or read from the database
and written back as the desk does it.
"""

import sys
import time
from dataclasses import asdict, replace
from random import Random
from typing import Final

from django.core.management import call_command

from benchmarks.rig.in_process import site_in_process
from games.rules import Game, Variant
from tournaments import amendments, draws, standings
from tournaments.competition import MOST_ENTRIES, Competition, Entry, Fixture, Format, Plan
from tournaments.draws.schedule import ending_of
from tournaments.errors import TieError

LIMIT_SECONDS: Final = 2
MOST_ROUNDS: Final = 30  # That an organiser may choose. Eight are usual.
CLUBS: Final = 6
PAIRS: Final = Variant(Game.BRISCOLA, 4)
SWISS: Final = Plan(Format.SWISS, PAIRS, rounds=MOST_ROUNDS)
OTHER_PLANS: Final = (
    Plan(Format.KNOCKOUT, PAIRS, third_place=True),
    Plan(Format.GROUPS, PAIRS),
    Plan(Format.TABLES, Variant.chiamata(), rounds=MOST_ROUNDS, final_table=True),
    Plan(Format.LEAGUE, PAIRS),
)


def with_results(competition: Competition, chance: Random) -> Competition:
    def played(fixture: Fixture) -> Fixture:
        if competition.plan.format != Format.TABLES:
            return replace(fixture, scores=tuple(chance.sample([2, chance.randrange(2)], 2)))
        scores = [chance.randint(-5, 5) for _ in fixture.entries[1:]]
        return replace(fixture, scores=(*scores, -sum(scores)))

    fixtures = competition.fixtures
    return competition.with_fixtures({n: played(fixtures[n]) for n in competition.outstanding})


def time_alone(plan: Plan, entries: int) -> tuple[float, float]:
    """The slowest draw, and the final standings."""
    chance, slowest = Random(1), 0.0
    competition = Competition(plan, tuple(Entry(n + 1, f"{n % CLUBS}") for n in range(entries)))
    while not ending_of(competition):
        uncached, began = replace(competition), time.perf_counter()
        try:
            drawn = draws.with_next_round(uncached, chance)
        except TieError as tie:
            competition = amendments.choose(competition, tie, tie.entries[: tie.places])
        else:
            slowest = max(slowest, time.perf_counter() - began)
            competition = with_results(drawn, chance)
    uncached, began = replace(competition), time.perf_counter()
    standings.overall(uncached)
    return slowest, time.perf_counter() - began


def time_stored(entries: int) -> float:
    """The slowest Swiss draw, from taking the lock to the commit."""
    from accounts.models import Player  # These need the models loaded.
    from tournaments import running, store
    from tournaments.confirming import GIVEN
    from tournaments.entries import entering
    from tournaments.entries.entry_list import Names
    from tournaments.models import Tournament

    chance, slowest, player = Random(1), 0.0, Player.objects.create()
    tournament = Tournament.objects.create(
        name="Benchmark", format=Format.SWISS, planned_rounds=MOST_ROUNDS, **asdict(PAIRS)
    )
    organiser = tournament.officials.create(player=player, is_organiser=True)
    names = [Names((f"Ana {n}", f"Beppe {n}"), club=f"{n % CLUBS}") for n in range(entries)]
    with store.changing(tournament.pk, organiser) as state:
        entering.add(state, names, player)
    for number in range(1, MOST_ROUNDS + 1):
        began = time.perf_counter()
        with store.changing(tournament.pk, organiser) as state:
            running.draw(state, number, GIVEN, settle=lambda _tie: ())
        slowest = max(slowest, time.perf_counter() - began)
        with store.changing(tournament.pk, organiser) as state:
            state.competition = with_results(state.competition, chance)
    assert state.tournament.is_over
    return slowest


def main() -> int:
    swiss = []
    print("| format | entries | slowest draw | standings |\n| --- | --- | --- | --- |")
    with site_in_process():
        call_command("migrate", verbosity=0)
        for entries in (MOST_ENTRIES, MOST_ENTRIES - 1):  # An odd number has a bye to place.
            alone, ranking = time_alone(SWISS, entries)
            stored = time_stored(entries)
            print(f"| swiss | {entries} | {alone:.2f} s | {ranking:.3f} s |")
            print(f"| swiss, stored | {entries} | {stored:.2f} s | |", flush=True)
            swiss += [alone, stored]
    for plan in OTHER_PLANS:
        alone, ranking = time_alone(plan, MOST_ENTRIES)
        print(f"| {plan.format} | {MOST_ENTRIES} | {alone:.2f} s | {ranking:.3f} s |", flush=True)
    return 0 if max(swiss) <= LIMIT_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
