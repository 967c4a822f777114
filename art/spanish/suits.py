"""The Spanish suit signs, upright about the origin."""

from art.ornaments import LEAF
from art.palette import BLUE, BROWN, CHESTNUT, GOLD, GREEN, OCHRE, PINE, RED, SAND, SKY, WINE
from art.paths import paired, symmetric
from art.svg import beaded_ring, beads, circle, group, line, place, shade, shape, tint, wheel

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

# A sawn-off branch, pointing up and to the right.
STUB = group(
    shape(CHESTNUT, "M-7 -6Q-1 -8 2 -16L16 -3Q5 4 -2 20"),
    shape(SAND, "M2 -16C8 -22 22 -9 16 -3S-4 -10 2 -16Z"),
    line("M8 -11L11 -8", colour=CHESTNUT),
)
CUDGEL = group(
    place(LEAF, 8, 30, 0.85, 36),
    shape(
        CHESTNUT,
        "M-11 107R-8 84 -10 62 -9 38 -13 12 -16 -14 -21 -40 -24 -60 -30 -78 -27 -97"
        " -14 -109 2 -112 18 -106 27 -92 26 -72 21 -52 18 -28 13 -4 11 22 12 46 8 72 11 107Z",
    ),
    tint(PINE, "M-6 98R-6 40 -12 -14 -19 -56 -25 -82 -8 -106R-11 -84 -8 -50 -3 10 -6 98Z"),
    shade(
        "M10 -110R27 -92 26 -72 21 -52 18 -28 13 -4 11 22 12 46 8 72 11 107H3R4 20 12 -50 10 -110Z"
    ),
    line(
        "M-3 -104Q-12 -94 -10 -80M-11 -68Q-3 -50 -3 -26M8 -102Q16 -98 19 -88"
        "M3 -84C-8 -66 10 -60 6 -36"
        "M3 -16Q-2 6 1 30M-3 50L-2 78M3 70V96",
        1.6,
    ),
    shape(BROWN, "M10 -79C20 -82 21 -66 14 -64S3 -76 10 -79Z", stroke_width=1.8),
    place(STUB, -22, -54, flip=True),
    place(STUB, 17, -28, 0.9),
    place(STUB, -11, 14, 0.75, flip=True),
    shape(SAND, "M-11 107C-10 100 10 100 11 107S-10 115 -11 107Z", stroke_width=2),
)
