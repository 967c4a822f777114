"""Path data: written in absolute coordinates, published short and relative.

Besides SVG's `M L H V Q C S Z` there is `R`, a smooth curve from the current point
through every point listed. A new `R` starts at a corner.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

POINTS_PER_STEP = {"M": 1, "L": 1, "Q": 2, "S": 2, "C": 3}


class Step(NamedTuple):
    """One of `M L Q C Z`, with its points as x + yj."""

    command: str
    points: tuple[complex, ...] = ()


def parse(data: str) -> list[Step]:
    steps: list[Step] = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        numbers = [float(number) for number in text.split()]
        if command == "Z":
            steps.append(Step("Z"))
        elif command == "H":
            (x,) = numbers
            steps.append(Step("L", (complex(x, steps[-1].points[-1].imag),)))
        elif command == "V":
            (y,) = numbers
            steps.append(Step("L", (complex(steps[-1].points[-1].real, y),)))
        else:
            points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
            _extend(steps, command, points)
    return steps


def _extend(steps: list[Step], command: str, points: list[complex]) -> None:
    if command == "R":
        steps.extend(_curve_through([steps[-1].points[-1], *points]))
        return
    for group in zip(*[iter(points)] * POINTS_PER_STEP[command], strict=True):
        if command == "S":
            handle, here = steps[-1].points[-2:]
            steps.append(Step("C", (2 * here - handle, *group)))
        else:
            steps.append(Step(command, group))


def _curve_through(points: list[complex]) -> Iterator[Step]:
    def heading(index: int) -> complex:
        before, here, after = points[index - 1 : index + 2]
        mean = (here - before) / abs(here - before) + (after - here) / abs(after - here)
        return mean / abs(mean)

    last = len(points) - 2
    for index in range(last + 1):
        start, end = points[index : index + 2]
        length = abs(end - start)
        if index == 0:
            yield Step("Q", (end - heading(1) * length / 2, end))
        elif index == last:
            yield Step("Q", (start + heading(index) * length / 2, end))
        else:
            leave, arrive = heading(index) * length / 3, heading(index + 1) * length / 3
            yield Step("C", (start + leave, end - arrive, end))


def symmetric(half: str) -> str:
    """Close an outline that starts and ends on x = 0 with its mirror image."""
    steps = parse(half)
    back = []
    for previous, step in pairwise(steps):
        points = (*reversed(step.points[:-1]), previous.points[-1])
        back.append(step.command + " ".join(f"{-p.real:f} {p.imag:f}" for p in points))
    return half + "".join(reversed(back)) + "Z"


def paired(data: str) -> str:
    """A path together with its mirror image in x = 0."""
    return data + "".join(
        step.command + " ".join(f"{-p.real:f} {p.imag:f}" for p in step.points)
        for step in parse(data)
    )


def shorten(data: str) -> str:
    """The same path in whole, relative coordinates with no spare character."""
    text, previous = "", ""
    here = start = 0j
    for step in parse(data):
        points = [complex(round(p.real), round(p.imag)) for p in step.points]
        command = step.command.lower()
        numbers = [int(n) for p in points for n in ((p - here).real, (p - here).imag)]
        if command == "l" and 0 in numbers:
            command, numbers = ("v" if numbers[0] == 0 else "h"), [sum(numbers)]
        text += " " if command == previous != "m" else command
        text += " ".join(map(str, numbers))
        here = points[-1] if points else start
        if command == "m":
            start = here
        previous = command
    return text.replace(" -", "-")
