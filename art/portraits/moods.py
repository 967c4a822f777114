"""Expressions. Each changes the whole medallion, as a mouth alone is lost at 40 pixels."""

from dataclasses import dataclass

from art.palette import NAVY, ROSE, SKY, WHITE
from art.paths import paired, symmetric
from art.svg import Node, beads, circle, group, line, shape, tint

_THROAT = "#611"


@dataclass(frozen=True)
class Mood:
    brows: str  # A path, for each sitter to draw at their own weight.
    eyes: Node | None = None  # None leaves the sitter's own.
    mouth: Node | None = None
    tilt: int = 0
    shrug: int = 0  # The tilt of the shoulders.
    backdrop: tuple[Node, ...] = ()
    gesture: tuple[Node, ...] = ()  # Over the head, and tilted with it.


MILD_BROWS = paired("M10 -17Q21 -24 33 -16")
STERN_BROWS = "M-9 -12Q-22 -20 -34 -16M9 -14Q22 -29 35 -17"

GLAD = Mood(
    brows=paired("M10 -21Q22 -29 34 -19"),
    eyes=line(paired("M10 2Q20 -14 31 2"), 5.4),
    mouth=group(
        shape(_THROAT, symmetric("M0 30Q14 30 24 26C23 44 13 54 0 54"), stroke_width=3),
        tint(WHITE, symmetric("M0 31Q13 31 21 29L19 36Q10 39 0 39")),
        tint(ROSE, "M-10 50Q0 41 10 50Q0 55 -10 50Z"),
    ),
    tilt=-7,
    backdrop=(
        circle(
            "none",
            0,
            0,
            66,
            stroke=WHITE,
            stroke_width=48,
            stroke_dasharray=14.8,
            stroke_linecap="butt",
            opacity=0.7,
        ),
    ),
)
SORE = Mood(
    brows=paired("M8 -24Q18 -14 35 -11"),
    eyes=group(
        shape(WHITE, paired("M10 -7L32 1C28 12 7 12 10 -7Z"), stroke_width=1.8),
        beads("M-19 2H20", 10, step=38),
        line(paired("M10 -7Q20 -1 33 1")),
    ),
    mouth=shape(_THROAT, symmetric("M0 34C12 34 18 42 19 51Q10 45 0 45")),
    tilt=7,
    backdrop=(circle(NAVY, 0, 0, 90, opacity=0.35),),
    gesture=(shape(SKY, "M35 9C22 28 28 34 35 34S48 28 35 9Z", stroke_width=2.4),),
)
