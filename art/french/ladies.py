"""A queen's face and hair, at the size of art.heads, and what only queens wear."""

from art.french.costume import pearls
from art.palette import GOLD, MAIN, RED, ROSE, SKIN, SUNBURN, TRIM, WHITE
from art.paths import paired, symmetric
from art.svg import band, beads, circle, group, line, mirrored, shade, shape, tint

FACE = group(
    shape(SKIN, "M-40 -56R-48 -24 -46 -2 -46 16 -37 44 -23 64 -9 70 14 61 36 40 46 8 46 -56Z"),
    tint(SUNBURN, "M32 -50R35 -10 32 26 16 57R34 39 44 8 44 -50Z"),
    circle(ROSE, 16, 24, 11, stroke="none", opacity=0.7),
    shape(
        WHITE, "M0 0Q11 -13 25 -2Q13 7 0 0ZM-41 -2Q-31 -12 -21 0Q-32 6 -41 -2Z", stroke_width=1.4
    ),
    line("M10 -3V-2M-32 -3V-2", 11),
    line("M0 -1Q10 -13 24 -3L30 -6M-21 -1Q-30 -13 -40 -3L-45 -6", 3.6),
    line("M-2 -19Q13 -28 27 -17M-42 -18Q-32 -26 -20 -18M-17 2Q-18 14 -22 22Q-17 28 -9 24", 2.2),
    tint(RED, "M-24 41Q-17 34 -12 38Q-6 34 3 40Q-3 51 -11 51Q-20 51 -24 41Z"),
    line("M-24 41Q-11 46 3 40", 1.8),
)
_EARRING = group(circle(GOLD, 42, 26, 4, stroke_width=2), circle(WHITE, 42, 37, 7, stroke_width=2))
TRESSES = group(
    shape(
        MAIN,
        "M-12 -50Q-22 -28 -46 -18R-49 14 -42 44 -40 74 -52 102R-68 80 -64 50 -68 16 -63 -20"
        " -50 -58 0 -80 52 -60 68 -20 74 16 70 50 78 84 62 122R44 92 46 60 40 24 38 -14"
        "Q4 -24 -12 -50Z",
    ),
    line(
        "M-12 -50L-8 -66M8 -50R44 -30 56 10 56 54 62 100M-28 -50R-54 -24 -58 14 -53 52 -54 84", 2.2
    ),
    _EARRING,
)
COILS = group(
    shape(
        MAIN,
        "M-12 -48Q-22 -26 -46 -18L-47 16Q-70 14 -66 -10Q-76 -34 -56 -50C-44 -90 46 -92 60 -50"
        "Q82 -36 72 -12Q82 16 60 24Q36 26 36 -14Q4 -22 -12 -48Z",
    ),
    line(
        "M-12 -48L-8 -66M8 -48Q26 -32 58 -34M-28 -48Q-38 -34 -58 -32M48 -16C70 -20 68 12 52 8", 2.2
    ),
    _EARRING,
)

_LACE = "M0 -110V-170L58 -194Q74 -196 72 -182Q86 -176 79 -162Q92 -152 81 -142Q88 -128 74 -124"
LACE_WINGS = mirrored(
    group(
        shape(WHITE, _LACE + "Q76 -110 60 -100Z", stroke_width=2),
        line("M30 -130L66 -176M34 -124L72 -158M40 -118L74 -140M46 -112L68 -123", 1.4),
    )
)
VEIL = group(
    shape(WHITE, symmetric("M0 -260C60 -262 74 -220 76 -180Q76 -136 92 -100H0")),
    beads(paired("M62 -220Q70 -196 69 -170Q70 -136 80 -114"), 5, TRIM, 10),
)
_NECKLINE = "M-62 -106L-54 -76Q0 -56 56 -76L62 -106"
BODICE = group(
    shape(MAIN, "M-68 -106Q-76 -50 -62 12L-22 4 -44 -80ZM68 -106Q76 -60 64 -13L26 -5 46 -80Z"),
    band(GOLD, "M-42 -70L-23 0M44 -70L27 -8", 4),
    shape(
        SKIN, "M-12 -160V-134Q-16 -118 -62 -108L-54 -76Q0 -56 56 -76L62 -108Q22 -118 20 -136V-166Z"
    ),
    shade("M-12 -150H20V-146Q8 -126 -12 -128Z"),
    band(GOLD, _NECKLINE, 9),
    beads(_NECKLINE, 4, RED, 10),
    pearls("M-19 -120Q2 -90 27 -121", 6, WHITE, 8.4),
    shape(RED, "M3 -101Q15 -87 3 -81Q-9 -87 3 -101Z", stroke_width=1.8),
)
_STOLE_HEM = "M62 -108Q56 -60 84 -40Q116 -36 140 -54"
STOLE = mirrored(
    group(
        shape(MAIN, _STOLE_HEM + "Q124 -102 62 -108Z"),
        shade("M140 -54Q132 -80 108 -94Q122 -70 118 -43Z"),
        line("M74 -98Q76 -68 92 -52M86 -96Q104 -80 110 -54", 1.6),
        band(GOLD, _STOLE_HEM, 8),
        beads(_STOLE_HEM, 4, TRIM, 10),
    )
)
