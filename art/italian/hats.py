"""Neapolitan headgear, for a head as art.heads draws it."""

from art.palette import GOLD, GREEN, MAIN, RED, TRIM, WHITE
from art.paths import paired, symmetric
from art.svg import beads, circle, group, hatch, line, place, shade, shape

_FEATHER = group(
    shape(TRIM, "M0 0C10 -44 60 -60 104 -40Q94 -36 96 -28Q82 -28 80 -16Q66 -20 60 -6Q46 -12 38 0Z"),
    line("M4 -2Q40 -40 88 -40", 2.4),
)
BRIMMED_HAT = group(
    shape(MAIN, "M-44 -60L-36 -112Q6 -130 44 -108L56 -50Z"),
    shape(GOLD, "M-42 -82Q6 -92 52 -74L56 -50 -44 -60Z"),
    place(_FEATHER, 16, -72),
    shape(
        MAIN, "M-98 -74Q-50 -78 4 -68Q60 -58 104 -26Q84 -14 56 -26Q10 -48 -50 -38Q-86 -46 -98 -74Z"
    ),
    shade("M-90 -66Q0 -64 96 -24Q80 -16 56 -26Q10 -48 -50 -38Q-78 -44 -90 -66Z"),
)
TOQUE = group(
    place(_FEATHER, 20, -70, turn=-12),
    shape(MAIN, "M-50 -52Q-78 -92 -48 -108Q-26 -126 0 -114Q30 -124 48 -102Q82 -86 58 -40Z"),
    line("M-32 -62Q-42 -84 -36 -100M0 -66V-104M34 -60Q44 -76 44 -94", 2.8),
    shape(GOLD, "M-55 -58Q0 -78 62 -48L58 -28Q0 -54 -53 -38Z"),
    hatch("M-46 -50Q0 -64 54 -40", 10),
)
TURBAN = group(
    place(_FEATHER, -14, -96, turn=-22),
    shape(MAIN, "M-30 -96C-20 -138 40 -134 46 -88Z"),
    shape(WHITE, "M-52 -32C-92 -70 -50 -112 4 -106S104 -50 58 -18Q20 -42 -18 -48Z"),
    shape(
        MAIN,
        "M-18 -50Q10 -90 52 -90L68 -72Q30 -70 10 -42Z"
        "M-20 -52Q-34 -80 -58 -80L-66 -60Q-46 -60 -38 -40Z",
        stroke_width=2.6,
    ),
    line("M-14 -74Q-6 -96 16 -102M34 -34Q50 -52 72 -52", 2.6),
    circle(GOLD, -18, -60, 11),
)
CRESTED_HELMET = group(
    shape(TRIM, "M-30 -94L-50 -128C20 -176 110 -120 104 -14Q84 -34 60 -50Z"),
    line("M-10 -106L-16 -134M18 -108L24 -136M42 -98L60 -118M60 -78L84 -86", 2.6),
    shape(GOLD, "M-54 -44C-60 -124 66 -126 64 -30L78 4Q50 6 38 -30Z"),
    shade("M14 -102Q66 -92 64 -30L78 4Q50 6 38 -30Q44 -80 14 -102Z"),
    shape(GOLD, "M-76 -66Q-10 -68 42 -44L38 -26Q-10 -46 -54 -34Z"),
    circle(RED, 40, -36, 9),
)
_CIRCLET = group(
    shape(GOLD, symmetric("M0 -68Q34 -68 62 -58L57 -32Q30 -43 0 -43")),
    beads("M-42 -50Q0 -61 46 -49", 12, GREEN, 21),
)
LEAFED_CROWN = group(
    shape(MAIN, symmetric("M0 -134Q58 -130 56 -56H0")),
    circle(GOLD, 0, -143, 11),
    shape(
        GOLD,
        symmetric(
            "M0 -122Q20 -106 9 -84Q22 -72 30 -84Q22 -108 42 -120Q58 -102 48 -82"
            "Q60 -78 62 -90Q66 -108 84 -110Q84 -84 58 -50H0"
        ),
    ),
    line(paired("M40 -102L38 -80") + "M0 -104V-80", 5, RED),
    place(_CIRCLET),
)
CROWN = group(
    shape(MAIN, symmetric("M0 -116Q50 -114 54 -56H0")),
    shape(GOLD, symmetric("M0 -140L19 -82 42 -132 48 -78 80 -118 58 -50H0")),
    line(paired("M42 -134V-133M80 -120V-119") + "M0 -142V-141", 15, RED),
    place(_CIRCLET),
)
