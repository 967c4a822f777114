"""The Spanish suit signs, upright about the origin."""

from games.art.palette import WINE, BLUE, GOLD, GREEN, LIME, OCHRE, RED, SKY, WHITE
from games.art.paths import paired, symmetric
from games.art.svg import (beaded_ring, beads, circle, group, hatch, line, place, shade, shape, tint, wheel)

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
    shape(SKY, symmetric("M0 -112Q14 -94 15 -74L13 50H0")),
    shape(BLUE, "M0 -112Q14 -94 15 -74L13 50H-4V-80Z"),
    shape(RED, symmetric("M0 58H6Q11 78 6 96H0")),
    line("M-7 72L7 66M-8 81L8 75M-7 90L7 84", 2.4, GOLD),
    shape(GOLD, symmetric("M0 36Q6 47 16 48Q26 48 27 40C38 34 42 56 26 59Q10 59 0 66")),
    circle(GOLD, 0, 102, 10),
    circle(RED, 0, 53, 4, stroke="none"),
)

CUDGEL = group(
    shape(GREEN, "M-9 108R-10 76 -12 52L-22 38 -14 30R-14 10 -19 -22L-33 -40 -22 -50"
          "R-26 -78 -20 -102 0 -112 21 -103 27 -82L36 -76 29 -58R22 -40 19 -14L29 -6 16 14"
          "R12 46 9 78 11 108Q0 115 -9 108Z"),
    tint(LIME, "M-6 100R-6 40 -11 -20 -17 -76 -6 -103R-7 -74 -3 -20 -6 100Z"),
    hatch("M18 -94R17 -56 11 -8 4 96", 9),
    shape(RED, "M-33 -40Q-36 -54 -22 -50Q-20 -38 -33 -40ZM-22 38Q-26 27 -14 30Q-12 39 -22 38Z"
          "M36 -76Q36 -88 24 -84Q24 -72 36 -76ZM29 -6Q31 -18 18 -15Q17 -4 29 -6Z", stroke_width=2),
    shape(GOLD, "M2 -62C-6 -62 -6 -46 2 -46S10 -62 2 -62ZM-9 108Q0 100 11 108Q0 116 -9 108Z",
          stroke_width=2),
)
