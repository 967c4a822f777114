"""Spanish headgear, for a head as art.heads draws it."""

from art.palette import GOLD, GREEN, GREY, MAIN, RED, TRIM, WHITE
from art.paths import symmetric
from art.svg import beads, circle, group, line, place, shade, shape

_PLUME = group(
    shape(
        TRIM,
        "M0 0C0 -56 70 -70 98 -30Q112 -6 98 22Q94 4 84 0L82 8Q76 -8 64 -12L62 -2"
        "Q54 -14 42 -14L40 -4Q30 -12 0 0Z",
    ),
    line("M6 -8C26 -48 76 -46 94 -12", 2.4),
)
BERET = group(
    place(_PLUME, 10, -88),
    shape(MAIN, "M-52 -50C-104 -60 -74 -108 -10 -110S104 -62 58 -36Z"),
    shade("M-52 -50Q-76 -56 -76 -70Q0 -90 76 -52Q72 -42 58 -36Z"),
    line("M-44 -70L-52 -88M-14 -76L-16 -98M44 -66L54 -80", 3),
    shape(GOLD, "M-54 -54Q0 -72 60 -44L58 -28Q0 -56 -53 -38Z"),
    circle(GREEN, 18, -76, 10),
)
CAP = group(
    place(_PLUME, 14, -80, turn=-14),
    shape(MAIN, "M-50 -52C-54 -126 52 -132 60 -40Z"),
    shade("M14 -104Q54 -96 60 -40H30Q34 -80 14 -104Z"),
    shape(
        GOLD,
        "M-86 -38Q-30 -60 -4 -70L4 -58 14 -76 32 -76 36 -62 48 -74 72 -66Q74 -44 62 -26"
        "Q0 -50 -86 -38Z",
    ),
)
HELMET = group(
    place(_PLUME, -4, -104),
    shape(GOLD, "M-40 -80C-30 -136 50 -134 56 -70Z"),
    shape(GREY, "M-54 -46C-56 -122 58 -122 62 -40Z"),
    shade("M10 -102Q58 -94 62 -40H34Q36 -82 10 -102Z"),
    shape(GREY, "M-90 -66Q-44 -44 4 -52Q56 -52 96 -56Q70 -22 10 -34Q-60 -26 -90 -66Z"),
    beads("M-42 -60Q4 -64 56 -61", 7, GOLD),
)
_RIM = group(
    shape(GOLD, symmetric("M0 -66Q32 -66 60 -58L56 -34Q30 -44 0 -44")),
    beads("M-42 -50Q0 -60 46 -49", 12, RED, 21),
)
CROWN = group(
    shape(MAIN, symmetric("M0 -118Q54 -116 54 -56H0")),
    shape(
        GOLD,
        symmetric(
            "M0 -146Q16 -130 7 -118Q26 -126 22 -106L10 -102Q14 -80 30 -82Q48 -84 52 -102"
            "Q38 -114 56 -118Q58 -134 78 -136Q86 -118 72 -108L58 -54H0"
        ),
    ),
    beads("M-32 -90H33", 12, WHITE, 64),
    circle(GREEN, 0, -92, 5, stroke="none"),
    place(_RIM),
)
ARCHED_CROWN = group(
    shape(GOLD, symmetric("M0 -162H5V-154H13V-145H5V-120H0")),
    shape(GOLD, symmetric("M0 -126C40 -146 98 -122 58 -56H0")),
    shape(
        MAIN,
        "M10 -114C38 -128 74 -114 50 -72L36 -86 24 -70 10 -80Z"
        "M-10 -114C-38 -128 -74 -114 -50 -72L-36 -86 -24 -70 -10 -80Z",
    ),
    beads("M0 -116V-70", 8, WHITE, 13),
    place(_RIM),
)
