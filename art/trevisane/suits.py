"""The suit signs of Treviso, upright about the origin, and the flower that goes between them."""

from art.palette import BLACK, BLUE, GOLD, MAIN, OCHRE, RED, SKY, WHITE
from art.paths import symmetric
from art.svg import beaded_ring, beads, circle, group, line, place, shape, tint, wheel

_PETALS = wheel(
    shape(MAIN, "M0 0L-12 -24Q-14 -36 0 -44Q14 -36 12 -24Z", stroke_width=1.6),
    4,
)
ROSETTE = group(
    place(_PETALS, turn=45, main=BLUE),
    place(_PETALS, main=RED),
    circle(GOLD, 0, 0, 12, stroke_width=1.8),
    circle(BLACK, 0, 0, 4, stroke="none"),
)
COIN = group(
    circle(GOLD, 0, 0, 60),
    circle(GOLD, 0, 0, 47, stroke_width=7),
    beaded_ring(47, 24, 4, GOLD),
    place(ROSETTE, scale=0.84),
)

CUP = group(
    shape(GOLD, symmetric("M0 12H7V38Q12 50 32 55V61L14 67H0")),
    shape(RED, symmetric("M0 42H4L14 59H0"), stroke_width=1.6),
    line("M-32 55L-14 60H14L32 55", 1.6),
    shape(BLUE, symmetric("M0 25H10L17 32 10 39H0")),
    shape(GOLD, symmetric("M0 -4H42L14 20H0")),
    shape(BLACK, symmetric("M0 0H18L6 20H0")),
    shape(RED, symmetric("M0 -38H43V-6L19 2H0")),
    shape(GOLD, symmetric("M0 -38H19V2H0")),
    shape(BLUE, symmetric("M0 -27L10 -15 0 -3"), stroke_width=1.6),
    beads("M-31 -18H32", 8, GOLD, 62),
    shape(BLUE, symmetric("M0 -60H10L43 -42H0")),
    shape(RED, symmetric("M0 -60H5L19 -38H0"), stroke_width=1.8),
    shape(GOLD, symmetric("M0 -38H20L47 -45V-37L20 -30H0")),
    shape(GOLD, symmetric("M0 -74L8 -65 4 -59H0")),
)

# With the guard at the origin, and the blade to rise from it.
HILT = group(
    shape(RED, symmetric("M0 0H6Q10 18 6 36H0")),
    line("M-7 15L7 10M-7 27L7 22", 1.6),
    shape(GOLD, symmetric("M0 33Q14 35 11 44L0 52")),
    shape(GOLD, symmetric("M0 -14Q8 -3 20 -6Q24 -16 32 -11Q38 4 20 5L0 8")),
)
SWORD = group(
    shape(BLUE, "M-12 60C-14 0 -28 -64 22 -116Q12 -90 22 -72L14 -66Q4 -10 10 60Z"),
    tint(SKY, "M-11 58C-13 0 -26 -62 17 -109C-12 -60 -4 0 -3 58Z"),
    place(HILT, 0, 60),
)

# With its neck at the origin.
MACE_HEAD = group(
    shape(GOLD, symmetric("M0 -50L13 -40 14 -30 8 0H0")),
    tint(OCHRE, "M0 -48L12 -39 13 -30 7 0H0Z"),
    shape(BLACK, symmetric("M0 -35H14L13 -27H0")),
    shape(BLUE, symmetric("M0 -6H11Q16 0 11 6H0")),
)
BATON = group(
    shape(RED, symmetric("M0 -56H11L8 100H0")),
    line("M-4 -38V-16M-3 26V48", 2.4, WHITE),
    shape(BLACK, symmetric("M0 -4H10V12H0")),
    shape(GOLD, "M-13 -8H13V-1H-13ZM-13 10H13V17H-13Z" + symmetric("M0 96H11V106L0 114")),
    place(MACE_HEAD, 0, -52, 1.26, pen=2),
)

# Upright from its stalk at the origin.
FROND = group(
    shape(
        MAIN,
        "M0 0Q-20 -10 -20 -30L-11 -26Q-18 -42 -12 -52L-6 -44Q-6 -62 8 -72Q6 -58 12 -44L18 -50"
        "Q20 -36 12 -24L20 -27Q18 -8 0 0Z",
        stroke_width=2,
    ),
    line("M0 -4Q-2 -28 2 -50", 2.4, GOLD),
)
