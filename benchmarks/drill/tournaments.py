"""The site is killed in the middle of one tournament's draw and of another's result."""

import json
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPException

import psycopg

from benchmarks.drill.audit import require
from benchmarks.rig.servers import Postgres, wait_until
from benchmarks.rig.site import Site
from benchmarks.rig.visitor import Visitor
from brisca_site.hosting.processes.preflight import release_database
from tournaments.models import LogLine, StoredFixture, Tournament

ENTRIES = [f"Rossi {n} / Bianchi {n}" for n in range(8)]
TABLES = len(ENTRIES) // 2
# The transactions that have written a fixture, and now wait to write the log.
HALF_WRITTEN = """
    SELECT count(*) FROM pg_locks waiting JOIN pg_locks written USING (pid)
    WHERE waiting.relation = %s::regclass AND NOT waiting.granted
    AND written.relation = %s::regclass AND written.mode = 'RowExclusiveLock' AND written.granted
"""
TABLE_NAMES = [LogLine._meta.db_table, StoredFixture._meta.db_table]


class Organiser:
    """Runs two rounds of Swiss, and remembers what the site acknowledged."""

    def __init__(self, port: int, name: str) -> None:
        self.visitor = Visitor(port)
        self.visitor.sign_up(name)
        plan = {"game": "briscola", "players": 4, "format": "swiss", "rounds": 2}
        self.path = self.visitor.post("/tournaments/new/", False, name=name, **plan).location
        self.draws: dict[int, list[list[int]]] = {}
        self.results: dict[int, list[int]] = {}
        self._send("entries/", entries="\n".join(ENTRIES), confirm="on")
        self.draw(1)

    @property
    def tournament(self) -> Tournament:
        return Tournament.objects.get(pk=self.path.split("/")[-2])

    def draw(self, number: int) -> None:
        self._send("draw/", round=number)
        rounds = json.loads(self.visitor.get(f"{self.path}record.json").text)["rounds"]
        self.draws.setdefault(number, [fixture["entries"] for fixture in rounds[number - 1]])

    def enter_results(self, last: int) -> None:
        """Up to that fixture's. Those that are in already are sent again."""
        for number in range(1, last + 1):
            scores = [2, 0] if number % 2 else [1, 2]
            self._send(f"fixtures/{number}/result/", score_0=scores[0], score_1=scores[1])
            self.results[number] = scores

    def check(self) -> None:
        """The database has all that was acknowledged, once, and nothing else."""
        tournament = self.tournament
        fixtures, log = list(tournament.fixtures.order_by("number")), list(tournament.log.all())
        rounds = sorted(tournament.rounds.values_list("number", flat=True))
        logged = sorted(line.facts["round"] for line in log if line.kind == LogLine.Kind.DRAWN)
        require(rounds == logged == list(self.draws), f"rounds {rounds} were logged as {logged}")
        due = [(n, pair) for n, pairs in self.draws.items() for pair in pairs]
        require([(f.round, f.entries) for f in fixtures] == due, "a published draw has changed")
        for number, pairs in self.draws.items():
            seated = sorted(entry for pair in pairs for entry in pair)
            require(seated == list(range(1, len(ENTRIES) + 1)), f"round {number} seats {seated}")
        scored = [each for each in fixtures if each.scores is not None]
        stored = {each.number: each.scores for each in scored}
        require(stored == self.results, f"acknowledged {self.results}, but stored {stored}")
        facts = (line.facts for line in log if line.kind == LogLine.Kind.RESULT)
        lines = Counter((each["round"], each["table"], str(each["scores"])) for each in facts)
        once = Counter((each.round, each.table, str(each.scores)) for each in scored)
        require(lines == once, f"the results were logged as {lines}")

    def _send(self, route: str, **fields: object) -> None:
        status = self.visitor.post(self.path + route, False, **fields).status
        require(status == 302, f"{route} gave {status}")


class Halls:
    def __init__(self, port: int) -> None:
        self.drawing, self.scoring = Organiser(port, "Fiesta"), Organiser(port, "Sagra")
        self.drawing.enter_results(TABLES)

    @contextmanager
    def half_written(self, postgres: Postgres) -> Iterator[None]:
        """Kill the site in this block. A lock on the log holds both after their first writes."""
        with ThreadPoolExecutor(2) as pool, psycopg.connect(postgres.url) as database:

            def are_both_waiting() -> bool:
                return database.execute(HALF_WRITTEN, TABLE_NAMES).fetchone() == (2,)

            database.execute(f"LOCK TABLE {LogLine._meta.db_table} IN SHARE MODE")
            sent = [pool.submit(self.drawing.draw, 2), pool.submit(self.scoring.enter_results, 1)]
            wait_until(are_both_waiting, "a draw and a result to be half written")
            yield
        for error in (each.exception() for each in sent):
            require(isinstance(error, OSError | HTTPException), f"the kill came late: {error!r}")

    def play_on(self) -> None:
        """Nothing is left of what was cut short. Each organiser sends it again, and twice."""
        for organiser in (self.drawing, self.scoring):
            organiser.check()
            organiser.enter_results(TABLES)
            organiser.draw(2)
            organiser.draw(2)
            organiser.enter_results(2 * TABLES)
        release_database()  # PostgreSQL may be restarted before the audit.

    def check(self) -> None:
        for organiser in (self.drawing, self.scoring):
            organiser.check()
            require(organiser.tournament.is_over, "a tournament did not reach its end")
        print(
            "After kill -9 inside a draw and a result, each round was drawn once and whole, "
            f"and each of {4 * TABLES} acknowledged results is stored and logged once"
        )


def run_alone(site: Site, postgres: Postgres) -> None:
    server = site.web()
    halls = Halls(server.port)
    with halls.half_written(postgres):
        server.kill_all()
    site.web(port=server.port)
    halls.play_on()
    halls.check()
    release_database()
