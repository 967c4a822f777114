"""Hands, about the origin, with the wrist to the right."""

from art.palette import SKIN
from art.svg import group, line, shape

FIST = group(
    shape(
        SKIN,
        "M17 -7Q10 -19 -3 -18Q-11 -18 -9 -11Q-17 -10 -15 -3Q-18 3 -14 6Q-15 16 -4 16Q10 17 18 9Z",
        stroke_width=2.2,
    ),
    line("M-9 -11Q0 -8 5 -10M-15 -3L0 -2M-14 5H0M-10 11H0", 1.4),
)
PALM = group(
    shape(
        SKIN,
        "M18 -2Q14 -10 12 -22Q5 -25 4 -16L2 -8Q-12 -8 -26 -18Q-33 -17 -28 -10Q-16 8 8 13Z",
        stroke_width=2.2,
    ),
    line("M-22 -10Q-12 -1 -2 0", 1.4),
)
RESTING = group(
    shape(
        SKIN,
        "M12 -12Q0 -14 -12 -9Q-18 -5 -10 -3L-22 5Q-24 11 -17 11Q-14 18 -6 16Q10 14 19 2Z",
        stroke_width=2.2,
    ),
    line("M-17 11L-4 3M-9 15L1 7", 1.4),
)
