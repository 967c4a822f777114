"""The Piacentine suit signs, upright about the origin."""

from art.palette import BLUE, GOLD, GREEN, LIME, NAVY, RED, SKY, WHITE
from art.paths import paired, symmetric
from art.svg import beaded_ring, beads, circle, group, hatch, line, place, shade, shape, tint, wheel

_PETALS = shape(GREEN, paired("M9 0Q24 -15 37 0Q24 15 9 0Z"), stroke_width=1.5)
COIN = group(
    circle(GOLD, 0, 0, 60),
    beaded_ring(46, 18, 15, NAVY),
    beaded_ring(46, 18, 7, WHITE),
    circle(GOLD, 0, 0, 44, stroke=RED, stroke_width=5),
    circle("none", 0, 0, 41, stroke_width=1.5),
    wheel(_PETALS, 3),
    circle(RED, 0, 0, 11, stroke_width=1.8),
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
        "M-10 108R-7 76 -13 44 -12 16 -21 -14 -20 -44 -30 -76 -22 -102 2 -113 25 -100 29 -72"
        " 21 -46 22 -18 13 12 14 42 9 76 12 108Z",
    ),
    tint(LIME, "M-5 100R-7 44 -14 -14 -14 -44 -23 -78 -6 -106R-9 -76 -2 -30 -5 100Z"),
    line("M14 -98Q24 -84 14 -62M8 -30Q10 -6 4 14M5 40L3 90", 1.8),
    shape(GOLD, "M3 -88C14 -86 12 -64 3 -62S-8 -86 3 -88Z", stroke_width=2),
    line("M3 -78V-72", 5, RED),
    place(KNOB, -23, -62, flip=True),
    place(KNOB, 20, -42),
    place(KNOB, -15, -4, 0.85, flip=True),
    place(KNOB, 12, 24, 0.75),
    shape(GOLD, "M-11 108C-10 100 12 100 13 108S-10 116 -11 108Z", stroke_width=2),
)
