"""A rating over its last matches, as a line inside the band of its uncertainty."""

import math
from dataclasses import dataclass

from matches.charts import Scale
from ratings.models import Rating, RatingChange

MATCHES_DRAWN = 100
ACROSS, UP = Scale(40, 354), Scale(132, 8)
ROUNDED_TO = 100


@dataclass(frozen=True)
class Chart:
    changes: list[RatingChange]  # The latest first.
    line: str
    band: str
    ticks: list[tuple[int, int]]  # Points, and their height.


def chart_of(rating: Rating) -> Chart | None:
    changes = list(rating.changes.order_by("-at", "-pk")[:MATCHES_DRAWN])
    if not changes:
        return None
    skills = [change.skill for change in reversed(changes)]
    points = [changes[-1].before, *(skill.points for skill in skills)]
    margins = [skills[0].margin, *(skill.margin for skill in skills)]
    # Scaled to the line and to today's doubt. A newcomer's would flatten all that follows.
    low = math.floor(min(*points, points[-1] - margins[-1]) / ROUNDED_TO) * ROUNDED_TO
    high = math.ceil(max(*points, points[-1] + margins[-1]) / ROUNDED_TO) * ROUNDED_TO
    across, up = ACROSS.over(0, len(changes)), UP.over(low, high)

    def path(spread: int) -> list[str]:
        return [
            f"{across.exactly(n):.1f},{up.exactly(value + spread * margin):.1f}"
            for n, (value, margin) in enumerate(zip(points, margins, strict=True))
        ]

    ticks = [(value, up.at(value)) for value in (high, (low + high) // 2, low)]
    return Chart(changes, " ".join(path(0)), " ".join([*path(1), *reversed(path(-1))]), ticks)
