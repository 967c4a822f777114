"""What idle event streams add to the memory of `serve` on PostgreSQL and Redis.

python -m benchmarks.streams
"""

import argparse
import secrets
import sys
import time
from collections.abc import Sequence

import psutil
from django.conf import settings
from redis import Redis

from benchmarks.rig.event_stream import EventStream
from benchmarks.rig.hosting import hosted_site
from benchmarks.rig.servers import free_port, is_listening, wait_until
from benchmarks.rig.site import Process
from brisca_site.hosting.processes.listening import allow_open_files
from matches.streams import TOPIC, channel_of

TARGET_MB = 150
IDLE_SECONDS = 25  # Long enough for each to be sent a comment.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=3000)
    count = parser.parse_args().streams

    allow_open_files(count + 100)
    port, key = free_port(), secrets.token_hex(32)
    settings.configure(SECRET_KEY=key)
    channels = [channel_of("match", number) for number in range(count)]
    with hosted_site(BRISCA_EVENTS_PORT=str(port), BRISCA_SECRET_KEY=key) as (site, _, redis):
        server = site.serve(processes=2)
        wait_until(lambda: is_listening(port) and is_at_rest(server), "the first jobs", 300)
        everything, events = server.descendants(), server.running("events")
        site_before, events_before, files = (
            megabytes(everything),
            megabytes(events),
            files_of(events),
        )

        streams = [EventStream(f"/events/{channel}/", port) for channel in channels]
        cpu = cpu_seconds(events)
        time.sleep(IDLE_SECONDS)
        share = (cpu_seconds(events) - cpu) / IDLE_SECONDS
        began = time.monotonic()
        reached = count_reached(Redis.from_url(redis.url), channels, streams)
        seconds = time.monotonic() - began
        added, in_events = megabytes(everything) - site_before, megabytes(events) - events_before

        for stream in streams:
            stream.close()
        wait_until(lambda: files_of(events) <= files, "the streams to be freed", seconds=10)

    print(f"{count} idle streams added {added:.0f} MB to the site, {in_events:.0f} MB in `events`")
    print(f"`events` had {events_before:.0f} MB without them, and used {share:.1%} of a core with")
    print(f"A message to each reached {reached} of them, in {seconds:.1f} s for all")
    holds = max(added, in_events) < TARGET_MB and reached == count
    print(f"all live and under {TARGET_MB} MB: {'yes' if holds else 'NO'}")
    sys.exit(0 if holds else 1)


def count_reached(redis: Redis, channels: Sequence[str], streams: Sequence[EventStream]) -> int:
    for number, channel in enumerate(channels):
        redis.publish(TOPIC, f"{channel} {number}")
    deadline = time.monotonic() + 10
    return sum(
        stream.versions(deadline - time.monotonic()) == [number]
        for number, stream in enumerate(streams)
    )


def is_at_rest(server: Process) -> bool:
    before = server.cpu_seconds()
    time.sleep(2)
    return server.cpu_seconds() - before < 0.1


def megabytes(processes: Sequence[psutil.Process]) -> float:
    """A page that several processes share counts once. Only Linux tells that."""
    sizes = [process.memory_full_info() for process in processes]
    return sum(getattr(size, "pss", size.rss) for size in sizes) / 1e6


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def files_of(processes: Sequence[psutil.Process]) -> int:
    return sum(process.num_fds() for process in processes)


if __name__ == "__main__":
    main()
