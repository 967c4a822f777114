"""The Piacentine suit signs, upright about the origin."""

from art.palette import BLUE, GOLD, GREEN, LIME, NAVY, RED, SKY, WHITE
from art.paths import paired, symmetric
from art.svg import beaded_ring, beads, circle, group, hatch, line, place, shade, shape, tint, wheel

_PETALS = shape(GREEN, paired("M8 0Q20 -11 31 0Q20 11 8 0Z"), stroke_width=1.5)
COIN = group(
    circle(GOLD, 0, 0, 60),
    beaded_ring(42, 18, 16, NAVY),
    beaded_ring(42, 18, 9, GOLD),
    circle(GOLD, 0, 0, 41, stroke=RED, stroke_width=4),
    wheel(_PETALS, 3),
    circle(RED, 0, 0, 9, stroke_width=1.8),
)

CUP = group(
    shape(GOLD, symmetric("M0 14H8L6 42Q14 52 32 56L36 66H0")),
    shape(RED, symmetric("M0 56H32L36 66H0")),
    shape(BLUE, symmetric("M0 27H10L18 34 10 41H0")),
    shape(RED, symmetric("M0 -28H44Q34 -10 32 6L12 22H0")),
    shape(GOLD, symmetric("M0 -28H18L13 8 5 22H0"), stroke_width=1.8),
    shade("M34 -28H44Q34 -10 32 6L12 22 24 4Z"),
    line("M-32 6L-13 10H13L32 6", 1.8),
    shape(BLUE, "M0 -20L7 -8 0 4 -7 -8Z", stroke="none"),
    shape(BLUE, symmetric("M0 -62H6Q16 -44 44 -36H0")),
    tint(SKY, "M-3 -59H2L12 -38H-14Z"),
    shape(GOLD, symmetric("M0 -38H47L50 -33 46 -26H0")),
    beads("M-36 -32H37", 5, RED, 12),
    shape(GOLD, "M0 -74L9 -65 0 -57 -9 -65Z"),
)

SWORD = group(
    shape(WHITE, symmetric("M0 -114L17 -82 23 46H0")),
    shape(BLUE, "M0 -114L17 -82 23 46H0Z"),
    tint(SKY, "M-2 -106L-13 -80 -18 44H-2Z"),
    hatch("M-14 -6L-16 40", 11),
    shape(GOLD, symmetric("M0 56H7L9 76 6 98H0")),
    line("M-7 70H7M-7 79H7M-6 88H6", 3.6, RED),
    shape(GOLD, symmetric("M0 20Q8 42 32 40Q42 42 42 52Q40 62 31 58Q18 54 0 63")),
    line("M0 47V48", 10, RED),
    shape(RED, symmetric("M0 94H8Q20 102 12 110Q6 108 0 114")),
)

# A lopped branch, pointing up and to the right.
KNOB = group(
    shape(RED, "M-5 -8L5 -17 17 -2Q4 4 -2 16Q-8 4 -5 -8Z", stroke_width=2),
    shape(GOLD, "M5 -17C12 -22 24 -7 17 -2S-2 -12 5 -17Z", stroke_width=2),
)
CLUB = group(
    shape(
        GREEN,
        "M-11 108R-9 76 -15 44 -14 16 -23 -14 -22 -44 -31 -72 -26 -98L26 -108"
        "R32 -80 24 -48 24 -18 15 12 16 42 11 76 13 108Q0 116 -11 108Z",
    ),
    tint(LIME, "M-6 104R-9 44 -16 -14 -16 -44 -24 -72 -20 -94L-8 -92R-8 -60 -2 -20 -6 104Z"),
    shade("M26 -108R32 -80 24 -48 24 -18 15 12 16 42 11 76 13 108H5Q4 0 16 -98Z"),
    line("M0 -84Q-4 -60 4 -44M12 -86Q16 -72 10 -58M8 -24Q8 -6 2 14M3 44L1 92", 1.8),
    shape(GOLD, "M-26 -98C-22 -114 18 -120 26 -108S-18 -84 -26 -98Z"),
    line("M-10 -101L10 -105", 4, RED),
    place(KNOB, -24, -54, flip=True),
    place(KNOB, 21, -36),
    place(KNOB, -16, 2, 0.85, flip=True),
    place(KNOB, 13, 30, 0.75),
)
