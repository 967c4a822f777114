"""The same board pages on a small site and a large one, in turns; then closing two days."""

import re
import statistics
import threading
import time
from dataclasses import dataclass, field
from datetime import date, timedelta

import psutil
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from benchmarks.boards import seeding
from benchmarks.boards.seeding import LEVEL, run
from leaderboard import closing
from leaderboard.boards.paging import PAGE_SIZE
from leaderboard.boards.periods import Period
from leaderboard.boards.ranking import Ranking
from leaderboard.models import Attempt, Board, Day, Span

SMALL, LARGE, DAYS = 1_000, 100_000, 10
CLOSING_SIZES = (1_000, 8_000)
ROUNDS = 21
# How far down the board each page is. The last quarter of a day's board is one tie.
DEPTHS = {"first": 0.0, "middle": 0.5, "deep": 0.9, "last": 1.0}
MOST_SLOWDOWN, MOST_GROWTH_PER_ATTEMPT, MOST_EXTRA_MEGABYTES = 3.0, 1.5, 10


@dataclass
class Visit:
    """One page of one site, as its lowest-placed player sees it."""

    schema: str
    client: Client
    query: dict[str, str]
    queries: int
    seconds: list[float] = field(default_factory=list)

    def time_once(self) -> None:
        use(self.schema)
        began = time.perf_counter()
        self.client.get("/leaderboard/", self.query)
        self.seconds.append(time.perf_counter() - began)

    @property
    def milliseconds(self) -> float:
        return 1000 * statistics.median(self.seconds)


def use(schema: str) -> None:
    run(f"SET search_path TO {schema}")


def build(schema: str, players: int, days: int) -> None:
    run(f"CREATE SCHEMA {schema}")
    use(schema)
    call_command("migrate", verbosity=0)
    run("SET session_replication_role = replica")  # Seed without checking foreign keys.
    seeding.add_players(players)
    for ago in reversed(range(1, days)):
        seeding.add_day(days_ago(ago), players)
    seeding.add_totals(days_ago(1))
    # The worst case: today's rows are unvacuumed, and the planner has never heard of them.
    for table in connection.introspection.table_names():
        run(f"VACUUM ANALYZE {table}")
        run(f"ALTER TABLE {table} SET (autovacuum_enabled = false)")
    seeding.add_day(days_ago(0), players)
    run("RESET session_replication_role")
    print(f"{schema}: {players:,} attempts today, {Attempt.objects.count():,} in all", flush=True)


def days_ago(number: int) -> date:
    return timezone.localdate() - timedelta(days=number)


def prepare_visit(schema: str, span: Span, depth: float) -> Visit:
    use(schema)
    day = days_ago(0 if span == Span.DAY else 1)
    board = Board.objects.get(span=span, start=Period.around(day, span).start)
    page = max(1, round(depth * board.size / PAGE_SIZE))
    last = Ranking(board).rows(board.size - 1, 1)[0].entry
    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.get(player=last.player_id))
    query = {"level": LEVEL, "period": span.value, "date": str(day), "page": str(page)}
    client.get("/leaderboard/", query)  # The first visit plays par.
    with CaptureQueriesContext(connection) as queries:
        html = client.get("/leaderboard/", query).text
    shown = re.findall(r'class="rank rank--(\d+)".*?<bdi[^>]*>p(\d+)<', html, re.DOTALL)
    if [(int(rank), int(player)) for rank, player in shown] != true_rows(board, page):
        raise SystemExit(f"wrong rows on {schema}, {query}")
    return Visit(schema, client, query, len(queries))


def true_rows(board: Board, page: int) -> list[tuple[int, ...]]:
    """The page and the board's last row by sorting it all, without keys or blocks."""
    return run(
        """SELECT rank, player_id FROM (
            SELECT player_id, rank() OVER (ORDER BY score DESC, per_hand * %s DESC),
                row_number() OVER (ORDER BY score DESC, per_hand DESC, finished_at, player_id) AS n
            FROM leaderboard_entry, LATERAL (SELECT points::float / greatest(hands, 1)) p(per_hand)
            WHERE board_id = %s) e
        WHERE (n - 1) / %s + 1 = %s OR n = %s ORDER BY n""",
        *(int(board.breaks_ties), board.pk, PAGE_SIZE, page, board.size),
    )


def measure_pages() -> bool:
    print(f"\nboard  page    {SMALL:>8,}   {LARGE:>8,}  ratio  queries")
    is_met = True
    for span in Span:
        for name, depth in DEPTHS.items():
            small, large = (prepare_visit(schema, span, depth) for schema in ("small", "large"))
            for visit in [small, large] * ROUNDS:
                visit.time_once()
            ratio = large.milliseconds / small.milliseconds
            is_met &= ratio <= MOST_SLOWDOWN and small.queries == large.queries
            times = f"{small.milliseconds:5.1f} ms   {large.milliseconds:5.1f} ms"
            counts = f"{small.queries}, {large.queries}"
            print(f"{span:6} {name:7} {times}  {ratio:5.2f}  {counts}", flush=True)
    return is_met


def measure_closing() -> bool:
    """On the large site, so that each attempt is added to totals of full length."""
    use("large")
    days = [
        seeding.add_day(days_ago(DAYS + index), size, to_be_closed=True)
        for index, size in enumerate(CLOSING_SIZES)
    ]
    run("ANALYZE")
    print("\nattempts  closing  per attempt  of it, CPU  peak memory")
    costs, peaks = [], []
    for day, size in zip(days, CLOSING_SIZES, strict=True):
        seconds, cpu_seconds, megabytes = close(day)
        if Attempt.objects.filter(challenge__day=day, settled=True, fault="").count() != size:
            raise SystemExit(f"not every attempt of {day} was replayed")
        costs.append(seconds / size)
        peaks.append(megabytes)
        each = f"{1000 * seconds / size:8.2f} ms  {1000 * cpu_seconds / size:7.2f} ms"
        print(f"{size:8,}  {seconds:5.1f} s  {each}  {megabytes:8.0f} MB", flush=True)
    is_linear = costs[1] <= MOST_GROWTH_PER_ATTEMPT * costs[0]
    return is_linear and peaks[1] - peaks[0] <= MOST_EXTRA_MEGABYTES


def close(day: Day) -> tuple[float, float, float]:
    """Seconds, this process's CPU seconds, and its peak resident megabytes."""
    process, is_done, samples = psutil.Process(), threading.Event(), []

    def watch() -> None:
        while not is_done.wait(0.05):
            samples.append(process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    began, began_cpu = time.perf_counter(), time.process_time()
    closing.close_day(day)
    is_done.set()
    return time.perf_counter() - began, time.process_time() - began_cpu, max(samples) / 2**20


def measure() -> bool:
    build("small", SMALL, days=2)  # Totals need a day that has closed.
    build("large", LARGE, DAYS)
    return all([measure_pages(), measure_closing()])
