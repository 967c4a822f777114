"""A whole round of online tables beginning at once, on PostgreSQL and Redis, with rate limits on.

python -m benchmarks.tournament_tables --tables 32
"""

import argparse
import re
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from statistics import median

from benchmarks.rig.crowd import ANY_VERSION
from benchmarks.rig.feed import STREAMING_POLL_SECONDS, Feed
from benchmarks.rig.hosting import hosted_site
from benchmarks.rig.servers import wait_until
from benchmarks.rig.visitor import Reply, UnexpectedReplyError, Visitor
from brisca_site.hosting.processes.listening import allow_open_files

TARGET_SECONDS = 5
PATIENCE_SECONDS = 60
SUCCESSES = (200, 204, 302)
SEATS = 4
PRIVATE_LINK = re.compile(r"/tournaments/player/[\w-]+/")
CALLS = re.compile(r'data-source="([^"]+)"\s+data-stream="([^"]+)"')


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=32, help="of four players")
    parser.add_argument("--processes", type=int, default=2, help="web processes")
    options = parser.parse_args()

    allow_open_files(4 * SEATS * options.tables + 100)
    with hosted_site() as (site, _, _):
        server = site.serve(options.processes)
        organiser = Visitor(server.port)
        tournament, links = set_up(organiser, entries=2 * options.tables)
        players = [Player(server.port, number, link) for number, link in enumerate(links)]
        for player in players:
            player.claim()
        leaving = threading.Event()
        with ThreadPoolExecutor(len(players)) as pool:
            waits = [pool.submit(player.wait_for_cards, leaving) for player in players]
            try:
                wait_until(lambda: all(e.has_settled for e in players), "their pages", seconds=300)
                began, cpu = time.monotonic(), server.cpu_seconds()
                organiser.post(f"{tournament}draw/", round=1).location  # noqa: B018
                wait(waits, PATIENCE_SECONDS)
            finally:
                leaving.set()
        cpu = server.cpu_seconds() - cpu
    seconds = sorted(at - began for each in waits if (at := each.result()))
    sys.exit(0 if report(players, seconds, cpu) else 1)


def set_up(organiser: Visitor, entries: int) -> tuple[str, list[str]]:
    """The tournament's path, and its private links."""
    organiser.sign_up("Nuria").location  # noqa: B018
    plan = {"game": "briscola", "players": SEATS, "format": "swiss", "online": "on"}
    tournament = organiser.post("/tournaments/new/", False, name="Benchmark", **plan).location
    pasted = "\n".join(f"Ana {number} / Beppe {number}" for number in range(entries))
    organiser.post(f"{tournament}entries/", entries=pasted, confirm="on").location  # noqa: B018
    pages = (organiser.get(f"{tournament}entries/{n}/").text for n in range(1, entries + 1))
    return tournament, sorted({link for page in pages for link in PRIVATE_LINK.findall(page)})


class Player:
    """Asks for what a browser would, but for the static files, which it would have kept."""

    def __init__(self, port: int, number: int, link: str) -> None:
        self.port, self.number, self.link = port, number, link
        # From the range set aside for benchmarks. It is only ever a header's value.
        self.visitor = Visitor(port, f"198.18.{number // 250}.{number % 250 + 1}")
        self.statuses: list[int] = []

    @property
    def has_settled(self) -> bool:
        """It has its page, has asked as its stream opened, and has asked again since."""
        return len(self.statuses) >= 3

    def claim(self) -> None:
        self.visitor.get(self.link)
        self.visitor.post(f"{self.link}claim/").location  # noqa: B018

    def wait_for_cards(self, leaving: threading.Event) -> float | None:
        """When the table showed them."""
        time.sleep(self.number / 16 % STREAMING_POLL_SECONDS)  # So that their polls are spread.
        reply = self._get(self.link)
        poll = reply.poll_url
        with closing(Feed(reply.stream_url, self.port)) as feed:
            while poll and "Location" not in reply.headers and not leaving.is_set():
                feed.wait(ANY_VERSION)
                reply = self._get(poll)
                poll = reply.poll_url or poll
        return self._sit_down(reply.headers["Location"]) if "Location" in reply.headers else None

    def _sit_down(self, match: str) -> float:
        table, at = self._get(match), time.monotonic()
        calls = CALLS.search(table.text)
        if not (calls and table.poll_url and "data-card" in table.text):
            raise UnexpectedReplyError(f"status {table.status} where a table was due")
        # Each of the page's two streams asks once as it opens, while others still await a table.
        asked = {table.stream_url: table.poll_url, calls[2]: f"{calls[1]}?at={match}"}
        for stream, path in asked.items():
            with closing(Feed(stream, self.port)) as feed:
                feed.wait(ANY_VERSION)
                self._get(path)
        return at

    def _get(self, path: str) -> Reply:
        reply = self.visitor.get(path)
        self.statuses.append(reply.status)
        return reply


def report(players: list[Player], seconds: list[float], cpu: float) -> bool:
    statuses = Counter(status for player in players for status in player.statuses)
    errors = {status: count for status, count in statuses.items() if status not in SUCCESSES}
    print(f"{len(seconds)} of {len(players)} players at {len(players) // SEATS} tables had cards")
    if seconds:
        times = (
            f"first {seconds[0]:.1f} s, median {median(seconds):.1f} s, last {seconds[-1]:.1f} s"
        )
        print(f"from the draw: {times}")
    print(f"requests: {dict(statuses)}; errors: {errors or 'none'}; the site's CPU: {cpu:.1f} s")
    holds = not errors and len(seconds) == len(players) and seconds[-1] < TARGET_SECONDS
    print(f"no errors and all within {TARGET_SECONDS} s: {'yes' if holds else 'NO'}", flush=True)
    return holds


if __name__ == "__main__":
    main()
