"""Shoulders, about the medallion's centre, and ending under its rim. In MAIN and TRIM."""

from art.palette import GOLD, MAIN, RED, TRIM, WHITE
from art.paths import paired, symmetric
from art.portraits.colours import CORAL
from art.svg import Node, beads, circle, group, line, place, shape

_HEM = "Q60 48 74 57C56 82 28 93 0 93"
JERSEY = shape(MAIN, symmetric("M0 68Q18 68 24 44" + _HEM))
_SCOOPED = shape(MAIN, symmetric("M0 80Q30 78 34 46" + _HEM))
_JACKET = shape(MAIN, paired("M28 44Q60 48 74 57Q50 88 10 92Q24 70 28 44Z"))
_SHIRT = group(
    place(JERSEY, main=WHITE), shape(WHITE, paired("M0 66L16 76 28 46 22 42Z"), stroke_width=2.8)
)


def _necklace(colour: str) -> Node:
    thread = "M-25 52C-20 78 20 78 26 50"
    return group(beads(thread, 12, step=9.4), beads(thread, 8, colour, 9.4))


POLKA_DOTS = group(
    JERSEY, beads("M-56 61L-42 71 -32 60M-24 78Q0 84 26 77L38 60 48 72 60 58", 8, TRIM, 18)
)
STRIPES = group(JERSEY, line(paired("M28 57H66M18 70H58M0 82H36"), 5, TRIM))
ROUND_COLLAR = group(
    JERSEY, shape(TRIM, paired("M0 66C10 90 48 72 30 44Q20 62 0 66Z"), stroke_width=3)
)
ROLL_NECK = group(JERSEY, shape(TRIM, symmetric("M0 56L26 42 30 62Q18 76 0 76"), stroke_width=3))
NECKERCHIEF = group(
    JERSEY,
    shape(
        TRIM,
        paired("M0 62Q18 58 25 42L32 52Q22 70 0 72ZM0 70Q20 72 24 86Q6 88 0 70Z"),
        stroke_width=2.8,
    ),
    circle(TRIM, 0, 70, 6, stroke_width=2.8),
)
OPEN_JACKET = group(_SHIRT, _JACKET, line(paired("M40 50L38 66 22 84"), 3, TRIM))
WAISTCOAT = group(_SHIRT, shape(MAIN, symmetric("M0 86Q24 72 30 45L50 49Q46 66 52 78Q28 93 0 93")))
BOW_TIE = group(
    _SHIRT,
    _JACKET,
    shape(TRIM, paired("M0 73L19 64V83Z"), stroke_width=2.8),
    circle(TRIM, 0, 73, 4, stroke_width=2.4),
)
CAPE = group(
    JERSEY,
    shape(TRIM, paired("M8 90Q30 66 30 34L58 36Q54 76 8 90Z")),
    circle(GOLD, -26, 68, 5, stroke_width=2),
    circle(GOLD, 26, 68, 5, stroke_width=2),
)
CORAL_BEADS = group(_SCOOPED, line(paired("M46 52Q46 70 36 82"), 7, TRIM), _necklace(CORAL))
STRING_OF_PEARLS = group(JERSEY, _necklace(WHITE))
SHAWL = group(
    shape(MAIN, symmetric("M0 80Q20 66 25 42" + _HEM)),
    line(paired("M33 48Q28 72 6 85"), 4, TRIM),
    beads(paired("M56 60L38 76"), 9, TRIM, 18),
    circle(GOLD, 0, 78, 7, stroke_width=2.4),
)
FAN = group(
    shape(RED, "M0 0L-36 -22Q-32 -38 -18 -38Q-8 -48 4 -42Q20 -44 26 -32Z", stroke_width=3),
    line("M-18 -38L0 0 4 -42", 2),
    beads("M-23 -25Q-6 -40 15 -28", 6, GOLD, 19),
)
