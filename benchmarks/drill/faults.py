"""Each fault, and what must be true during and after it. Only the servers are ever restarted."""

import select
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import SMTP, Envelope, Session
from django.conf import settings

from benchmarks.drill import audit, clocks, ratings
from benchmarks.drill.audit import require
from benchmarks.drill.days import SlowMatches
from benchmarks.drill.pushes import Invited
from benchmarks.drill.tournaments import Halls
from benchmarks.rig.crowd import Crowd
from benchmarks.rig.feed import STREAMING_POLL_SECONDS
from benchmarks.rig.push_service import PushService
from benchmarks.rig.servers import LOOPBACK, Postgres, Redis, wait_until
from benchmarks.rig.site import Process, Site, kill_each
from benchmarks.rig.visitor import Visitor
from brisca_site.hosting.processes.preflight import release_database
from leaderboard.models import Attempt, Day
from leaderboard.tasks import close_days
from matches.clock import MOVE_SECONDS
from notices.models import Mail

PLAYERS = {"solo": 9, "tables": 3, "rated": 3, "seekers": 4}
THINK_SECONDS = 0.5
SITE_OUTAGE_SECONDS = MOVE_SECONDS + 10
OUTAGE_SECONDS = 6
FROZEN_SECONDS = 20
LONGEST_WAIT_SECONDS = 15
SIGN_UPS = 4


class Inbox:
    def __init__(self) -> None:
        self.recipients: list[str] = []

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:  # noqa: N802
        self.recipients += envelope.rcpt_tos
        return "250 OK"


def run_drill(
    site: Site, postgres: Postgres, redis: Redis, silent_smtp: socket.socket, service: PushService
) -> None:
    day = audit.seed_a_day()
    release_database()
    server = site.serve(processes=2)
    halls, invited = Halls(server.port), Invited(server.port, service)
    invited.with_one_service_hung()
    with Crowd(server.port, THINK_SECONDS, ramp=2, **PLAYERS) as crowd:
        everyone_moves(crowd, f"{crowd.size} players begin")
        everyone_is_pushed(crowd)
        slow = SlowMatches(crowd)
        with clocks.somebody_leaving(crowd, excused=SITE_OUTAGE_SECONDS):
            with invited.unacknowledged(), halls.half_written(postgres):
                server.kill_all()
            slow.lengthen_the_outage()
            server = restart_site(site, server, crowd)
            halls.play_on()
            invited.catch_up()  # Or a later fault could catch the same push in flight again.
            invited.go_on()
            kill_events(server, crowd)
            kill_web(server, crowd)
            stop_postgres(server, crowd, postgres, signal.SIGINT, "is restarted")
            stop_postgres(server, crowd, postgres, signal.SIGQUIT, "crashes")
            freeze_postgres(server, crowd, postgres)
            freeze_redis(server, crowd, redis)
            kill_redis(server, crowd, redis)
            invited.stop()
            kill_closing_worker(server, crowd, day)
            send_mail(server, crowd, silent_smtp)
    statuses = {exchange.status for exchange in crowd.exchanges}
    require(statuses <= {0, 200, 204, 302, 409, 503}, f"players were given {sorted(statuses)}")
    require(all(e.kind != "unexpected reply" for e in crowd.exchanges), "a reply made no sense")
    audit.check_moves(crowd)
    audit.check_day(day)
    clocks.check_nobody_was_charged()
    ratings.check_results()
    halls.check()
    slow.check()
    invited.check()
    release_database()


def restart_site(site: Site, server: Process, crowd: Crowd) -> Process:
    time.sleep(SITE_OUTAGE_SECONDS)
    server = site.serve(processes=2, port=server.port)
    everyone_moves(crowd, f"kill -9 of the whole site, for {SITE_OUTAGE_SECONDS} s")
    everyone_is_pushed(crowd)
    return server


def kill_events(server: Process, crowd: Crowd) -> None:
    began = time.monotonic()
    with server.not_supervising():
        kill_each(running(server, "events"))
        everyone_moves(crowd, "kill -9 of the event process, which stays dead")
        everyone_polls(crowd)
    everyone_is_pushed(crowd)
    require_no_failure(crowd, began)


def kill_web(server: Process, crowd: Crowd) -> None:
    kill_each(running(server, "web"))
    everyone_moves(crowd, "kill -9 of every web process")


def stop_postgres(
    server: Process, crowd: Crowd, postgres: Postgres, how: signal.Signals, what: str
) -> None:
    postgres.stop(how)
    kill_each(running(server, "worker"))
    time.sleep(OUTAGE_SECONDS)
    page = Visitor(server.port).get(crowd.acknowledged[-1].match)
    require(page.status == 503 and "Back in a moment" in page.text, f"{page.status}, not a 503")
    require(Visitor(server.port).get("/healthz").status == 503, "/healthz hid the outage")
    postgres.start()
    everyone_moves(crowd, f"PostgreSQL {what}, and the workers are killed; 503 meanwhile")


def freeze_postgres(server: Process, crowd: Crowd, postgres: Postgres) -> None:
    began = time.monotonic()
    with postgres.frozen():
        while time.monotonic() < began + FROZEN_SECONDS:
            for path, due in {"/static/icons/logo.svg": 200, "/healthz": 503}.items():
                asked_at = time.monotonic()
                status = Visitor(server.port).get(path).status
                require(status == due, f"{path} gave {status} with PostgreSQL frozen")
                require(time.monotonic() - asked_at < LONGEST_WAIT_SECONDS, f"{path} hung")
            time.sleep(1)
    everyone_moves(crowd, f"PostgreSQL is frozen for {FROZEN_SECONDS} s; 503 meanwhile")
    require_no_long_wait(crowd, began, LONGEST_WAIT_SECONDS)


def freeze_redis(server: Process, crowd: Crowd, redis: Redis) -> None:
    began = time.monotonic()
    with redis.frozen():
        for _ in range(3):
            require_a_start(server, "with Redis frozen")
        everyone_moves(crowd, "Redis is frozen, and stays so")
        everyone_polls(crowd)
    require_a_start(server, "after Redis thawed")
    everyone_is_pushed(crowd)
    require_no_failure(crowd, began)
    require_no_long_wait(crowd, began, LONGEST_WAIT_SECONDS)


def kill_redis(server: Process, crowd: Crowd, redis: Redis) -> None:
    began = time.monotonic()
    redis.stop(signal.SIGKILL)
    everyone_moves(crowd, "kill -9 of Redis, which stays dead")
    everyone_polls(crowd)
    require_a_start(server, "without Redis")
    guesses = [
        Visitor(server.port).post("/accounts/login/", login="ana", password="a guess").status
        for _ in range(12)
    ]
    require(guesses[0] == 200 and guesses[-1] == 429, f"wrong passwords were given {guesses}")
    require_no_failure(crowd, began)
    print(f"Without Redis, sign-in answered 429 after {guesses.index(429)} wrong passwords")
    redis.start()
    everyone_is_pushed(crowd)


def kill_closing_worker(server: Process, crowd: Crowd, day: Day) -> None:
    attempts = Attempt.objects.filter(challenge__day=day)
    audit.make_due(day)
    close_days.delay()  # Only to spare the wait for beat, which alone must resume the work.
    wait_until(attempts.filter(settled=True).exists, "the worker to begin closing", seconds=120)
    kill_each(running(server, "worker"))
    killed_at, left = time.monotonic(), attempts.filter(settled=False).count()
    require(left, "the day was closed before the worker could be killed")
    everyone_moves(crowd, f"kill -9 of the worker with {left} attempts left to settle")
    closed = Day.objects.filter(pk=day.pk, settled_at__isnull=False)
    wait_until(closed.exists, "beat to resume the closing", seconds=180)
    print(f"The day was closed {time.monotonic() - killed_at:.0f} s after the kill")


def send_mail(server: Process, crowd: Crowd, silent_smtp: socket.socket) -> None:
    def sign_up(name: str) -> None:
        visitor, asked_at = Visitor(server.port), time.monotonic()
        status = visitor.sign_up(name, email=f"{name}@example.org").status
        require(status == 302, f"signing up gave {status} with the mail server silent")
        require(time.monotonic() - asked_at < settings.EMAIL_TIMEOUT, "a sign-up waited for mail")

    began = time.monotonic()
    with ThreadPoolExecutor(SIGN_UPS) as pool:
        list(pool.map(sign_up, (f"writer{number}" for number in range(SIGN_UPS))))
    require(select.select([silent_smtp], [], [], 60)[0], "no mail was attempted")
    everyone_moves(crowd, "The mail server is silent")
    require_no_long_wait(crowd, began, settings.EMAIL_TIMEOUT)

    kill_each(running(server, "web"))
    port = silent_smtp.getsockname()[1]
    silent_smtp.close()
    inbox = Inbox()
    smtp = Controller(inbox, LOOPBACK, port, server_hostname="localhost")
    smtp.start()
    try:
        wait_until(lambda: not Mail.objects.exists(), "the job to empty the outbox", seconds=240)
    finally:
        smtp.stop()
    due = [f"writer{number}@example.org" for number in range(SIGN_UPS)]
    require(sorted(inbox.recipients) == due, f"mail went to {inbox.recipients}")
    everyone_moves(crowd, "kill -9 of the web processes that took the mail; each arrived once")


def require_a_start(server: Process, when: str) -> None:
    asked_at = time.monotonic()
    start = Visitor(server.port).post("/matches/new/", game="brisca", players=2, level="easy")
    require(start.status == 302, f"starting a match {when} gave {start.status}")
    require(time.monotonic() - asked_at < LONGEST_WAIT_SECONDS, f"starting a match {when} hung")


def require_no_failure(crowd: Crowd, since: float) -> None:
    failed = [e for e in crowd.exchanges if e.at > since and not 200 <= e.status < 400]
    require(not failed, f"play suffered: {failed[:3]}")


def require_no_long_wait(crowd: Crowd, since: float, seconds: float) -> None:
    longest = max(e.seconds for e in crowd.exchanges if e.at + e.seconds > since)
    require(longest < seconds, f"a player waited {longest:.0f} s for an answer")
    print(f"The longest wait for an answer was {longest:.1f} s")


def running(server: Process, command: str) -> list[psutil.Process]:
    found = server.running(command)
    require(found, f"no {command} process is running")
    return found


def everyone_moves(crowd: Crowd, event: str) -> None:
    began = time.monotonic()

    def all_have_moved() -> bool:
        since = (e for e in list(crowd.exchanges) if e.at > began and e.status == 200)
        return len({e.player for e in since if e.kind.endswith("move")}) == crowd.size

    wait_until(all_have_moved, f"every player to move after: {event}")
    print(f"{event}: everyone had moved within {time.monotonic() - began:.0f} s", flush=True)


def everyone_is_pushed(crowd: Crowd) -> None:
    seconds = wait_for_relays(crowd, "a stream to carry a move to every table", pushed=True)
    print(f"Streams had carried a move to every live player within {seconds:.0f} s")


def everyone_polls(crowd: Crowd) -> None:
    wait_for_relays(crowd, "every table to find a move by polling", pushed=False)
    slowest = max(relay.seconds for relay in crowd.relays[-crowd.in_company :])
    require(slowest < STREAMING_POLL_SECONDS / 2, f"a move took {slowest:.0f} s to show")


def wait_for_relays(crowd: Crowd, what: str, pushed: bool) -> float:
    began = time.monotonic()

    def all_were_shown_a_move() -> bool:
        since = (r for r in list(crowd.relays) if r.at > began and r.was_pushed == pushed)
        return len({relay.player for relay in since}) == crowd.in_company

    wait_until(all_were_shown_a_move, what)
    return time.monotonic() - began
