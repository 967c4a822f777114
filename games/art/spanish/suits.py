"""The Spanish suit signs, upright about the origin."""

from games.art.palette import BLUE, GOLD, GREEN, LIME, OCHRE, RED, SKY, WINE
from games.art.paths import paired, symmetric
from games.art.svg import beaded_ring, beads, circle, group, line, place, shade, shape, tint, wheel

_PETALS = group(
    place(shape(OCHRE, symmetric("M0 -36Q11 -22 0 -4")), turn=45),
    shape(RED, symmetric("M0 -38Q17 -24 0 -2")),
    stroke_width=1.6,
)
COIN = group(
    circle(GOLD, 0, 0, 60),
    circle("none", 0, 0, 49, stroke=OCHRE, stroke_width=13),
    beaded_ring(49, 22, 7, GOLD),
    circle("none", 0, 0, 42, stroke_width=1.8),
    wheel(_PETALS, 4),
    circle(GOLD, 0, 0, 9),
)

CUP = group(
    shape(GOLD, symmetric("M0 10H10Q4 30 12 44Q18 52 32 55V64H0")),
    shape(RED, symmetric("M0 45H13Q20 53 32 55Q16 59 0 59")),
    shape(GREEN, symmetric("M0 25Q16 25 16 31Q16 37 0 37")),
    shape(RED, symmetric("M0 -54H44Q37 -42 39 -22C41 2 24 16 0 18")),
    shade("M24 -52H42Q37 -42 39 -22C41 2 24 16 0 18Q30 4 24 -52Z"),
    shape(GOLD, symmetric("M0 -30Q22 -30 39 -35V-20Q22 -15 0 -15")),
    beads("M-30 -25Q0 -19 32 -26", 6, GREEN),
    line(paired("M25 -10Q23 4 12 11M9 -8Q9 4 4 12"), 3, GOLD),
    shape(GOLD, symmetric("M0 -66C26 -66 47 -62 47 -56S26 -45 0 -45")),
    shape(WINE, symmetric("M0 -61Q34 -60 35 -56Q34 -52 0 -51"), stroke_width=1.5),
)

SWORD = group(
    shape(SKY, symmetric("M0 -112Q16 -94 17 -74L15 50H0")),
    shape(BLUE, "M0 -112Q16 -94 17 -74L15 50H-5V-80Z"),
    shape(RED, symmetric("M0 58H6Q11 78 6 96H0")),
    line("M-7 72L7 66M-8 81L8 75M-7 90L7 84", 2.4, GOLD),
    shape(GOLD, symmetric("M0 36Q6 47 16 48Q26 48 27 40C38 34 42 56 26 59Q10 59 0 66")),
    circle(GOLD, 0, 102, 10),
    circle(RED, 0, 53, 4, stroke="none"),
)

# A lopped branch, pointing up and to the right.
_STUB = group(
    shape(GREEN, "M-8 -3Q0 -6 4 -15L17 -6Q6 4 -2 20", stroke_width=2.2),
    shape(RED, "M4 -15C9 -22 22 -12 17 -6S0 -9 4 -15Z", stroke_width=2),
)
CUDGEL = group(
    shape(
        GREEN,
        "M-10 108R-9 84 -13 62 -12 38 -17 14 -16 -12 -22 -38 -22 -62 -27 -82 -22 -101"
        " -6 -111 12 -110 23 -98 25 -80 22 -62 23 -42 17 -18 17 6 12 32 13 56 9 82 11 108"
        "Q0 115 -10 108Z",
    ),
    tint(LIME, "M-6 90R-8 56 -11 14 -16 -40 -21 -82 -10 -105R-11 -82 -7 -44 -4 14 -6 90Z"),
    shade(
        "M12 -110R23 -98 25 -80 22 -62 23 -42 17 -18 17 6 12 32 13 56 9 82 11 108H4"
        "R6 10 13 -50 12 -110Z"
    ),
    line("M2 -98Q8 -88 4 -78M-2 -34Q4 -20 0 -6M6 -4L3 22M-1 44V70", 1.5),
    place(_STUB, 22, -76, 0.9),
    place(_STUB, -19, -52, 0.9, flip=True),
    place(_STUB, 15, -10, 0.85),
    place(_STUB, -11, 30, 0.8, flip=True),
    place(_STUB, 0, -54, 0.85, -14),
    shape(GOLD, "M-10 108Q0 100 11 108Q0 116 -10 108Z", stroke_width=2),
)
