"""Piacentine headgear, for a head as art.heads draws it."""

from art.palette import GOLD, MAIN, TRIM, WHITE
from art.paths import paired, symmetric
from art.svg import beads, circle, group, hatch, line, place, shade, shape

_PLUME = group(
    shape(
        TRIM,
        "M0 0C-14 -54 44 -72 76 -46Q96 -24 84 10"
        "Q80 -6 72 -10L68 -2Q64 -20 52 -22L50 -12Q42 -28 30 -24L28 -6Z",
    ),
    line("M6 -8C8 -46 56 -56 78 -24", 2.4),
)
FLAT_CAP = group(
    place(_PLUME, 8, -72),
    shape(MAIN, "M-52 -52C-110 -66 -80 -112 -20 -106S92 -76 80 -46L56 -34Z"),
    shape(
        WHITE,
        "M-58 -64Q-72 -78 -60 -92Q-48 -80 -58 -64ZM-24 -68Q-34 -84 -20 -98Q-10 -82 -24 -68Z"
        "M12 -64Q6 -80 20 -92Q28 -76 12 -64ZM46 -54Q44 -70 58 -76Q62 -62 46 -54Z",
        stroke_width=2,
    ),
    shape(GOLD, "M-56 -56Q0 -68 62 -42L58 -26Q0 -52 -54 -38Z"),
)
TALL_HAT = group(
    place(_PLUME, 22, -66),
    shape(MAIN, "M-46 -56L-40 -120Q-2 -136 36 -120L52 -50Z"),
    shade("M18 -126L36 -120 52 -50H28Z"),
    shape(GOLD, "M-45 -84Q0 -92 45 -80L52 -50H-47Z"),
    hatch("M-38 -74Q0 -82 44 -70", 12),
    shape(MAIN, "M-84 -42Q-60 -68 0 -66Q60 -64 90 -36Q76 -24 54 -32Q-10 -54 -84 -42Z"),
)
HELMET = group(
    place(_PLUME, 10, -76),
    place(_PLUME, 0, -76, 0.9, flip=True),
    shape(MAIN, "M-54 -44C-58 -120 62 -122 62 -34L74 16Q50 18 38 -30Z"),
    shade("M14 -98Q62 -88 62 -34L74 16Q50 18 38 -30Q42 -76 14 -98Z"),
    shape(GOLD, "M-80 -40Q-50 -84 0 -76Q34 -68 48 -34Q-10 -56 -80 -40Z"),
    beads("M-46 -57Q-6 -68 26 -52", 6, step=14),
    circle(GOLD, 46, -36, 10),
)
_CIRCLET = group(
    shape(GOLD, symmetric("M0 -66Q34 -66 62 -58L58 -32Q30 -42 0 -42")),
    line("M-8 -54H8" + paired("M32 -52L44 -49"), 10, TRIM),
)
FLEURY_CROWN = group(
    shape(MAIN, symmetric("M0 -112Q56 -112 56 -56H0")),
    shape(
        GOLD,
        symmetric(
            "M0 -132Q16 -120 8 -106Q30 -116 26 -94L10 -92Q16 -74 34 -78Q52 -80 54 -96"
            "Q40 -112 62 -110Q68 -128 88 -126Q92 -106 78 -98L60 -54H0"
        ),
    ),
    place(_CIRCLET),
)
RAYED_CROWN = group(
    shape(MAIN, symmetric("M0 -110Q56 -110 56 -56H0")),
    shape(
        GOLD, symmetric("M0 -124Q6 -84 20 -80Q34 -86 40 -120Q42 -84 54 -80Q70 -88 82 -112L60 -54H0")
    ),
    *(
        circle(WHITE, x, y, 8)
        for x, y in ((0, -126), (-40, -122), (40, -122), (-82, -114), (82, -114))
    ),
    place(_CIRCLET),
)
