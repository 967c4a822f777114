"""Timing the same pages with little data and with much."""

import statistics
import time
from collections.abc import Callable, Mapping

from django.test import Client

ROUNDS = 40
MOST_SLOWDOWN = 3

Timer = Callable[[], float]


def milliseconds(client: Client, path: str, expected: str) -> float:
    started = time.perf_counter()
    response = client.get(path)
    spent = time.perf_counter() - started
    if response.status_code != 200 or expected not in response.text:
        raise RuntimeError(f"{path} answered {response.status_code}, or lacked {expected}")
    return 1000 * spent


def compare(few: Mapping[str, Timer], many: Mapping[str, Timer]) -> bool:
    """In turns, so that whatever else the machine is doing weighs on both alike."""
    ratios: list[float] = []
    print(f"{'median ms':<36}{'small':>8}{'large':>8}{'ratio':>8}{'slowest':>9}")
    for name in few:
        rounds = [(few[name](), many[name]()) for _ in range(ROUNDS)]
        small, large = map(statistics.median, zip(*rounds, strict=True))
        ratios.append(large / small)
        slowest = max(each for _, each in rounds)
        print(f"{name:<36}{small:8.1f}{large:8.1f}{ratios[-1]:8.2f}{slowest:9.1f}")
    return max(ratios) <= MOST_SLOWDOWN
