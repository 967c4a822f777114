"""The Neapolitan suit signs, upright about the origin."""

from art.palette import GOLD, GREEN, MAIN, OCHRE, RED, SAND, SKY, STEEL
from art.paths import paired, symmetric
from art.svg import beads, circle, group, hatch, line, place, shape, wheel

_RAYS = wheel(shape(MAIN, "M-9 -22L0 -45 9 -22ZM-9 22L0 45 9 22Z", stroke_width=1.5), 3)
COIN = group(
    circle(GOLD, 0, 0, 60),
    circle(
        "none",
        0,
        0,
        53,
        stroke=OCHRE,
        stroke_width=10,
        stroke_dasharray="2.4 5",
        stroke_linecap="butt",
    ),
    circle(GOLD, 0, 0, 47, stroke_width=1.6),
    place(_RAYS, turn=30, main=OCHRE),
    place(_RAYS, main=RED),
    circle(GOLD, 0, 0, 25, stroke_width=2),
    line(paired("M16 -8Q10 -14 4 -9") + "M3 -8L4 4H-2", 1.6),
    beads("M-10 -4H11", 5, step=20),
    line("M-7 11Q0 17 7 11", 3, RED),
)

CUP = group(
    shape(GOLD, symmetric("M0 16H8Q3 40 14 48L30 56V65H0")),
    shape(GREEN, symmetric("M0 55H30L33 65H0")),
    shape(RED, symmetric("M0 29H12Q18 34 12 39H0")),
    shape(GOLD, symmetric("M0 -42H36Q28 -28 36 -16C54 -4 34 20 0 23")),
    shape(RED, symmetric("M0 -12H40C48 2 28 21 0 23")),
    line(paired("M30 -7Q30 8 15 16M11 -7Q11 8 5 18"), 4, GOLD),
    shape(GREEN, symmetric("M0 -20H38Q44 -16 40 -11H0")),
    hatch("M-27 -30H30", 12),
    shape(RED, symmetric("M0 -61Q22 -60 34 -46H0")),
    shape(GOLD, symmetric("M0 -48H40Q45 -44 40 -39H0")),
    circle(GREEN, 0, -65, 6),
)

SWORD = group(
    shape(SKY, symmetric("M0 -114Q20 -74 16 -40Q10 0 14 50H0")),
    shape(STEEL, "M0 -114Q20 -74 16 -40Q10 0 14 50H0Z"),
    shape(GREEN, symmetric("M0 56H5Q12 78 5 96H0")),
    hatch("M0 66V94", 14),
    shape(GOLD, "M-34 70C-42 46 -16 46 0 48S30 52 26 36L35 34C42 60 16 60 0 58S-30 54 -26 68Z"),
    shape(RED, symmetric("M0 34Q14 40 13 54Q8 62 0 65")),
    shape(GOLD, symmetric("M0 93Q13 94 11 102Q8 110 0 114")),
)

_LEAF = shape(GREEN, "M0 0Q-4 -22 18 -34Q24 -10 0 0L12 -22", stroke_width=2)
CLUB = group(
    place(_LEAF, 13, -8, 1.15),
    place(_LEAF, -10, 30, 1.15, flip=True),
    shape(
        GOLD,
        "M-8 110R-8 60 -14 10 -19 -30L-28 -44 -22 -52R-26 -84 -18 -106"
        "L16 -112R27 -88 23 -52 16 -10 11 36L18 42 10 56R8 84 10 110Z",
    ),
    shape(
        RED,
        "M16 -112R27 -88 23 -52 16 -10 11 36L18 42 10 56R8 84 10 110H0R-2 40 0 -40 -2 -104Z",
        stroke_width=1.6,
    ),
    shape(SAND, "M-18 -106Q-6 -122 16 -112Q4 -96 -18 -106Z"),
    line("M-12 -90Q-14 -70 -9 -56M-10 -28L-7 6M11 -80Q3 -66 11 -56Q19 -66 11 -80", 1.8),
    hatch("M20 -90R16 -46 9 4 6 50", 8),
)
