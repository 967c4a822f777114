"""Invitations are pushed throughout the faults. Each arrives once, or at worst twice."""

import signal
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from django.db import Error, connection, transaction

from accounts.models import Player
from benchmarks.drill.audit import require
from benchmarks.rig.push_service import GOOGLE, MOZILLA, Browser, PushService
from benchmarks.rig.servers import Postgres, Redis, wait_until
from benchmarks.rig.site import Site, kill_each
from benchmarks.rig.visitor import Visitor
from brisca_site.hosting.processes.preflight import release_database
from games.rules import Game, Variant
from matches.invitations import lobby
from matches.invitations.models import Invitation
from notices.models import Alert, Dispatch, Subscription
from notices.push.sending import SENDERS

PAUSE_SECONDS = 2
PROMPT_SECONDS = 15  # Of which 4 are left for an open page to show it. Beat would take up to 60.
OUTAGE_SECONDS = 5


class Invited:
    """Two guests who have left the site, each with a browser of another maker."""

    def __init__(self, port: int, service: PushService) -> None:
        self.service, self.stopping = service, Event()
        self.browsers = {host: Browser(host) for host in (GOOGLE, MOZILLA)}
        self.guests: dict[str, Player] = {}
        for host, browser in self.browsers.items():
            status = Visitor(port).post("/notifications/on/", False, **browser.subscription).status
            require(status == 204, f"subscribing gave {status}")
            self.guests[host] = Subscription.objects.get(endpoint=browser.endpoint).player
        self.inviting = Thread(target=self._keep_inviting, daemon=True)

    def with_one_service_hung(self) -> None:
        self._invite(GOOGLE)
        wait_until(lambda: self._arrived(GOOGLE), "the worker's first push")
        self.service.hung.add(MOZILLA)
        for _ in range(4 * SENDERS):  # Enough for 20 s of waiting in each thread.
            self._invite(MOZILLA)
        began, path = time.monotonic(), self._invite(GOOGLE)
        wait_until(lambda: path in self._arrived(GOOGLE), "a prompt push", PROMPT_SECONDS)
        wait_until(lambda: MOZILLA in self.service.calls, "a call to the hung service")
        self.service.hung.clear()
        print(
            f"With one push service hung, another had its push in {time.monotonic() - began:.1f} s"
        )

    @contextmanager
    def unacknowledged(self) -> Iterator[None]:
        """The service has taken a push, and the worker is yet to hear so."""
        self.service.answering.clear()
        self.in_doubt = self._invite(GOOGLE)
        wait_until(lambda: self.in_doubt in self._arrived(GOOGLE), "a push to be in flight")
        yield
        self.service.answering.set()

    def go_on(self) -> None:
        release_database()  # This thread's connection would not outlast the faults to come.
        self.inviting.start()

    def stop(self) -> None:
        self.stopping.set()
        self.inviting.join()
        release_database()

    def catch_up(self) -> None:
        wait_until(
            lambda: not (Alert.objects.exists() or Dispatch.objects.exists()),
            "the last push to leave",
            seconds=180,
        )

    def check(self) -> None:
        self.catch_up()
        times: Counter[int] = Counter()
        for host, guest in self.guests.items():
            due = [each.get_absolute_url() for each in Invitation.objects.filter(invitee=guest)]
            arrived = self._arrived(host)
            require(
                arrived.keys() == set(due), f"{len(arrived)} of {len(due)} pushes reached {host}"
            )
            times.update(arrived.values())
        require(max(times) <= 2, f"a push arrived {max(times)} times")
        require(self._arrived(GOOGLE)[self.in_doubt] == 2, "a push in doubt was not sent again")
        print(f"Of {times.total()} pushes, {times[1]} arrived once and {times[2]} twice")

    def _keep_inviting(self) -> None:
        while not self.stopping.wait(PAUSE_SECONDS):
            with suppress(Error):  # The database alone knows whether it was stored.
                for host in self.guests:
                    self._invite(host)
            connection.close()

    @transaction.atomic
    def _invite(self, host: str) -> str:
        """From somebody new, since one player's second invitation withdraws their first."""
        inviter, variant = Player.objects.create(), Variant(Game.BRISCA)
        return lobby.invite(inviter, "Nonna", variant, invitee=self.guests[host]).get_absolute_url()

    def _arrived(self, host: str) -> Counter[str]:
        return Counter(message["url"] for message in self.service.read_by(self.browsers[host]))


def run_alone(site: Site, postgres: Postgres, redis: Redis, service: PushService) -> None:
    server = site.serve()
    invited = Invited(server.port, service)
    invited.with_one_service_hung()
    with invited.unacknowledged():
        kill_each(server.running("worker"))
    invited.go_on()
    for fault in (redis.frozen, postgres.frozen):
        time.sleep(OUTAGE_SECONDS)
        with fault():
            time.sleep(OUTAGE_SECONDS)
    redis.stop(signal.SIGKILL)
    time.sleep(OUTAGE_SECONDS)
    redis.start()
    invited.stop()
    invited.check()
    release_database()
