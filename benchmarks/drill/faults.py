"""Each fault, and what must be true during and after it. Only the servers are ever restarted."""

import signal
import time

import psutil

from benchmarks.drill import audit
from benchmarks.drill.audit import require
from benchmarks.rig.crowd import Crowd
from benchmarks.rig.servers import Postgres, Redis, wait_until
from benchmarks.rig.site import Process, Site
from benchmarks.rig.visitor import Visitor
from brisca_site.hosting.processes.preflight import release_database
from leaderboard.models import Attempt, Day
from leaderboard.tasks import close_days

SOLO_PLAYERS, TABLES, THINK_SECONDS = 12, 4, 0.5
OUTAGE_SECONDS = 6


def run_drill(site: Site, postgres: Postgres, redis: Redis) -> None:
    day = audit.seed_a_day()
    release_database()
    server = site.serve(processes=2)
    with Crowd(server.port, SOLO_PLAYERS, TABLES, THINK_SECONDS, ramp=2) as crowd:
        everyone_moves(crowd, f"{SOLO_PLAYERS} players and {TABLES} live tables begin")
        kill_web(server, crowd)
        stop_postgres(server, crowd, postgres, signal.SIGINT, "is restarted")
        stop_postgres(server, crowd, postgres, signal.SIGQUIT, "crashes")
        stop_redis(server, crowd, redis)
        kill_closing_worker(server, crowd, day)
    statuses = {exchange.status for exchange in crowd.exchanges}
    require(statuses <= {0, 200, 204, 302, 409, 503}, f"players were given {sorted(statuses)}")
    require(all(e.kind != "unexpected reply" for e in crowd.exchanges), "a reply made no sense")
    audit.check_moves(crowd)
    audit.check_day(day)
    release_database()


def kill_web(server: Process, crowd: Crowd) -> None:
    for process in running(server, "web"):
        process.kill()
    everyone_moves(crowd, "kill -9 of every web process")


def stop_postgres(
    server: Process, crowd: Crowd, postgres: Postgres, how: signal.Signals, what: str
) -> None:
    postgres.stop(how)
    time.sleep(OUTAGE_SECONDS)
    page = Visitor(server.port).get(crowd.acknowledged[-1].match)
    require(page.status == 503 and "Back in a moment" in page.text, f"{page.status}, not a 503")
    require(Visitor(server.port).get("/healthz").status == 503, "/healthz hid the outage")
    postgres.start()
    everyone_moves(crowd, f"PostgreSQL {what}; 503 meanwhile")


def stop_redis(server: Process, crowd: Crowd, redis: Redis) -> None:
    began = time.monotonic()
    redis.stop()
    everyone_moves(crowd, "Redis is stopped, and stays so")
    start = Visitor(server.port).post("/matches/new/", game="brisca", players=2, level="easy")
    require(start.status == 302, f"starting a match without Redis gave {start.status}")
    guesses = [
        Visitor(server.port).post("/accounts/login/", login="ana", password="a guess").status
        for _ in range(12)
    ]
    require(guesses[0] == 200 and guesses[-1] == 429, f"wrong passwords were given {guesses}")
    failed = [e for e in crowd.exchanges if e.at > began and not 200 <= e.status < 400]
    require(not failed, f"play suffered without Redis: {failed[:3]}")
    print(f"Without Redis, sign-in answered 429 after {guesses.index(429)} wrong passwords")
    redis.start()


def kill_closing_worker(server: Process, crowd: Crowd, day: Day) -> None:
    attempts = Attempt.objects.filter(challenge__day=day)
    audit.make_due(day)
    close_days.delay()  # Only to spare the wait for beat, which alone must resume the work.
    wait_until(attempts.filter(settled=True).exists, "the worker to begin closing", seconds=120)
    for process in running(server, "worker"):
        process.kill()
    killed_at, left = time.monotonic(), attempts.filter(settled=False).count()
    require(left, "the day was closed before the worker could be killed")
    everyone_moves(crowd, f"kill -9 of the worker with {left} attempts left to settle")
    closed = Day.objects.filter(pk=day.pk, settled_at__isnull=False)
    wait_until(closed.exists, "beat to resume the closing", seconds=180)
    print(f"The day was closed {time.monotonic() - killed_at:.0f} s after the kill")


def running(server: Process, command: str) -> list[psutil.Process]:
    found = [process for process in server.descendants() if command in process.cmdline()]
    require(found, f"no {command} process is running")
    return found


def everyone_moves(crowd: Crowd, event: str) -> None:
    began = time.monotonic()

    def all_have_moved() -> bool:
        since = (e for e in list(crowd.exchanges) if e.at > began and e.status == 200)
        return len({e.player for e in since if e.kind.endswith("move")}) == crowd.size

    wait_until(all_have_moved, f"every player to move after: {event}")
    print(f"{event}: everyone had moved within {time.monotonic() - began:.0f} s", flush=True)
