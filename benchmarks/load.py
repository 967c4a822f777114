"""Players at a human pace against `serve` on PostgreSQL and Redis, with rate limits on.

python -m benchmarks.load --players 200 400
python -m benchmarks.load --players 0 --tables 100
python -m benchmarks.load --players 0 --tables 100 --checkout ../an-earlier-release
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import psutil

from benchmarks.rig.crowd import Crowd, Exchange, Relay
from benchmarks.rig.hosting import hosted_site
from benchmarks.rig.site import Process
from brisca_site.hosting.processes.listening import allow_open_files

THINK_SECONDS = 4
RAMP_SECONDS = 20
TARGET_P95_MS = 150
TARGET_RELAY_P95_MS = 250
SUCCESSES = (200, 204, 302)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[400], help="one run for each")
    parser.add_argument("--tables", type=int, default=0, help="live tables of two, besides")
    parser.add_argument("--seconds", type=int, default=60, help="measured, once all have joined")
    parser.add_argument("--processes", type=int, default=2, help="web processes")
    parser.add_argument("--checkout", type=Path, help="run the site from this one instead")
    options = parser.parse_args()

    allow_open_files(max(options.players) + 4 * options.tables + 100)
    with hosted_site(options.checkout) as (site, _, _):
        server = site.serve(options.processes)
        held = [run(server, count, options.tables, options.seconds) for count in options.players]
    sys.exit(0 if all(held) else 1)


def run(server: Process, players: int, tables: int, seconds: int) -> bool:
    with Crowd(server.port, THINK_SECONDS, RAMP_SECONDS, solo=players, tables=tables) as crowd:
        time.sleep(RAMP_SECONDS + THINK_SECONDS)
        began, site_cpu, own_cpu = time.monotonic(), server.cpu_seconds(), time.process_time()
        psutil.cpu_percent()
        time.sleep(seconds)
        site_cpu, own_cpu = server.cpu_seconds() - site_cpu, time.process_time() - own_cpu
        busy = psutil.cpu_percent()
    measured = [exchange for exchange in crowd.exchanges if exchange.at >= began]
    # Errors count from the first player's arrival, and so does a player who never got to move.
    errors = Counter(f"{e.kind}: {e.status}" for e in crowd.exchanges if e.status not in SUCCESSES)
    idle = crowd.size - len({e.player for e in crowd.exchanges if e.kind.endswith("move")})
    moves = [exchange for exchange in measured if exchange.kind.endswith("move")]

    print(f"\n{players} players against the computer and {tables} live tables, for {seconds} s")
    print(f"{'':14}{'requests':>9}{'a second':>9}{'p50 ms':>8}{'p95 ms':>8}{'p99 ms':>8}")
    for kind in sorted({exchange.kind for exchange in measured}):
        print_row(kind, [exchange for exchange in measured if exchange.kind == kind], seconds)
    print_row("all moves", moves, seconds)
    print_row("all", measured, seconds)
    print(f"errors: {dict(errors) or 'none'}; players who never moved: {idle}")
    print(
        f"CPU: site {1000 * site_cpu / len(measured):.1f} ms a request, "
        f"players {1000 * own_cpu / len(measured):.1f} ms, whole machine {busy:.0f}% busy"
    )
    slowest = max(percentile(measured, 95), percentile(moves, 95))
    holds = not errors and not idle and slowest < TARGET_P95_MS
    print(f"no errors and p95 under {TARGET_P95_MS} ms: {'yes' if holds else 'NO'}", flush=True)
    relays = [relay for relay in crowd.relays if relay.at >= began]
    return (not tables or report_relays(relays)) and holds


def report_relays(relays: Sequence[Relay]) -> bool:
    pushed = sum(relay.was_pushed for relay in relays)
    times = ", ".join(f"p{rank} {percentile(relays, rank):.0f} ms" for rank in (50, 95, 99))
    print(f"from a tap to the other's table: {times}; {pushed} of {len(relays)} were pushed")
    holds = percentile(relays, 95) < TARGET_RELAY_P95_MS
    print(f"its p95 under {TARGET_RELAY_P95_MS} ms: {'yes' if holds else 'NO'}", flush=True)
    return holds


def print_row(name: str, exchanges: Sequence[Exchange], seconds: int) -> None:
    times = "".join(f"{percentile(exchanges, rank):8.0f}" for rank in (50, 95, 99))
    print(f"{name:14}{len(exchanges):9}{len(exchanges) / seconds:9.1f}{times}")


def percentile(timed: Sequence[Exchange | Relay], rank: int) -> float:
    times = sorted(each.seconds for each in timed)
    return 1000 * times[len(times) * rank // 100] if times else float("inf")


if __name__ == "__main__":
    main()
