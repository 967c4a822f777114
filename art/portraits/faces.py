"""Faces and their features, with the eyes at the origin. Skin is MAIN and hair is TRIM."""

from art.palette import BLACK, MAIN, RED, TRIM, WHITE
from art.paths import paired, symmetric
from art.svg import Node, beads, circle, group, line, shape, tint


def _face(jaw: str) -> Node:
    half = "M0 -58C30 -58 46 -40 46 -8" + jaw
    return group(
        shape(MAIN, paired("M44 -4C60 -14 60 18 43 20")),
        shape(MAIN, symmetric(half)),
        shape("#820", half + "C46 42 52 -30 0 -58", stroke="none", opacity=0.15),
        shape(RED, "M-32 19H-30M25 19H28", stroke=RED, stroke_width=17, opacity=0.22),
    )


OVAL = _face("C46 32 28 60 0 60")
ROUND = _face("C54 34 32 57 0 57")
SQUARE = _face("L45 28Q42 62 0 62")
PLUMP = _face("C62 34 40 63 0 63")
LEAN = _face("Q47 16 39 30Q28 64 0 64")

BUTTON_NOSE = line("M-3 11Q-11 20 3 20", 3)
STRAIGHT_NOSE = line("M-4 -6Q-2 4 -8 18Q-2 24 5 20", 3)
BROAD_NOSE = line("M-5 4L-6 11C-17 20 -6 23 0 23S14 20 8 13", 3)
PROUD_NOSE = line("M-3 -8Q-6 2 -12 17Q-6 27 6 20", 3)

BRIGHT_EYES = group(
    shape(WHITE, paired("M10 6C7 -14 33 -14 32 5Q21 12 10 6Z"), stroke_width=1.6),
    beads("M-20 0H21", 15, step=40),
    beads("M-23 -3H21", 5, WHITE, 40),
    line(paired("M10 0C12 -12 29 -12 33 0")),
)
BRIGHT_LASHED_EYES = group(BRIGHT_EYES, line(paired("M30 -4Q35 -3 38 -8"), 3))
ALMOND_EYES = group(
    shape(WHITE, paired("M9 2Q19 -12 32 0Q20 9 9 2Z"), stroke_width=1.6),
    beads("M-20 -1H21", 11, step=39),
    line(paired("M9 1Q19 -12 33 -1")),
)
LASHED_EYES = group(ALMOND_EYES, line(paired("M29 -3Q34 -2 37 -7")))
SHREWD_EYES = group(
    shape(WHITE, paired("M9 -1L32 -3Q22 11 9 -1Z"), stroke_width=1.6),
    beads("M-20 0H21", 9, step=39),
    line(paired("M8 -1Q20 -7 33 -3"), 4.6),
)

SMILE = line("M-15 34Q0 45 16 33")
SMIRK = group(line("M-13 38Q4 42 17 33"), line("M-5 47H5", 2.4))
GRIN = shape(WHITE, "M-16 31Q0 36 17 30C12 46 -10 46 -16 31Z", stroke_width=3)
LIPS = group(tint(RED, symmetric("M0 33Q6 28 15 35Q10 46 0 46")), line("M-16 34Q0 42 17 33", 2.8))

FRECKLES = beads(paired("M20 15L27 19 34 13"), 3, "#a52", 7)
WRINKLES = line(paired("M14 20Q23 24 25 34M15 10Q23 13 30 9M36 3L40 6"), 2)
BEAUTY_SPOT = circle(BLACK, 23, 28, 2.2, stroke="none")
SPECTACLES = group(
    circle("none", -21, 0, 16), circle("none", 21, 0, 16), line(paired("M0 -3L5 -2M37 -3L47 -6"))
)
PINCE_NEZ = group(
    circle("none", -20, 3, 15),
    circle("none", 20, 3, 15),
    line("M-5 0Q0 -4 5 0"),
    stroke="#a60",
    stroke_width=3,
)

WALRUS = shape(TRIM, symmetric("M0 24C14 18 26 24 30 35Q12 39 0 32"), stroke_width=2.8)
HANDLEBAR = shape(TRIM, symmetric("M0 25C14 16 22 34 36 20C40 40 12 41 0 32"), stroke_width=2.8)
PENCIL = shape(TRIM, paired("M2 25Q14 23 23 33Q10 34 2 31Z"), stroke_width=2.4)
GOATEE = shape(TRIM, symmetric("M0 55Q10 55 16 51Q16 70 0 82"), stroke_width=2.8)
_CHEEK = "M0 27Q16 24 24 29Q40 24 41 0H47"
STUBBLE = shape(TRIM, symmetric(_CHEEK + "L45 28Q42 62 0 62"), stroke="none", opacity=0.22)
_LIP = tint(MAIN, symmetric("M0 30H22Q22 55 0 55"))
BEARD = group(shape(TRIM, symmetric(_CHEEK + "C54 44 34 72 0 72")), _LIP)
FULL_BEARD = group(
    shape(TRIM, symmetric(_CHEEK + "Q58 20 52 32Q56 52 40 58Q36 74 18 72Q12 80 0 80")),
    line(paired("M40 38Q42 48 34 53M20 61L16 67"), 2.2),
    _LIP,
)
