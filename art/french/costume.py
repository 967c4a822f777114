"""Court dress from the waist up, in MAIN and TRIM. Every garment ends under the GIRDLE."""

from art.human_hands import FIST
from art.palette import BLACK, GOLD, MAIN, NAVY, RED, SKIN, STEEL, TRIM, WHITE
from art.paths import paired, parse, symmetric
from art.svg import (
    Node,
    band,
    beads,
    circle,
    group,
    hatch,
    line,
    mirrored,
    place,
    shade,
    shape,
    tint,
)


def pearls(data: str, size: float, colour: str, step: float) -> Node:
    """Outlined beads along a line."""
    return group(beads(data, size + 4, step=step), beads(data, size, colour, step))


def _sown(motif: str, *spots: tuple[int, int]) -> str:
    """A motif repeated within one path, which is quicker to paint than many shared parts."""
    return "".join(
        step.command + " ".join(f"{point.real + x:f} {point.imag + y:f}" for point in step.points)
        for x, y in spots
        for step in parse(motif)
    )


def _breast(row: Node) -> Node:
    """The front of a tunic, with staggered rows of a pattern down to the waist."""
    rows = ((0, -96), (12, -80), (0, -64), (-12, -48), (0, -32), (-12, -16))
    return group(shape(TRIM, "M-60 12V-106H60V-12Z"), *(place(row, x, y) for x, y in rows))


_ROSETTE = paired("M0 0Q6 -7 11 0Q6 7 0 0Z") + "M0 0Q7 -6 0 -11Q-7 -6 0 0Q-7 6 0 11Q7 6 0 0Z"
# The two halves meet on a slant, as on Genoese cards.
_WAIST = "M-160 32L160 -32"
GIRDLE = group(
    band(GOLD, _WAIST, 18),
    line(_WAIST, 10, NAVY),
    beads(_WAIST, 5, WHITE, 13.59),
    circle(GOLD, 0, 0, 20),
    circle(RED, 0, 0, 14, stroke_width=1.6),
    tint(GOLD, _ROSETTE),
)

_ROW = ((-36, 0), (-12, 0), (12, 0), (36, 0))
BROCADE = _breast(tint(GOLD, _sown(_ROSETTE, *_ROW)))
LATTICE = _breast(
    group(line(_sown("M0 -16L12 0 0 16 -12 0Z", *_ROW), 2, GOLD), beads("M-36 0H37", 6, WHITE, 24))
)
MAIL = _breast(line(_sown("M-12 -8C-12 12 12 12 12 -8", *_ROW), 2))
SLASHED = _breast(shape(WHITE, _sown(symmetric("M0 -11Q8 0 0 11"), *_ROW), stroke_width=1.4))
_NECK = group(
    shape(SKIN, "M-18 -160V-110H26V-170Z"),
    shade("M-18 -150H26V-146Q8 -124 -18 -128Z"),
    shape(GOLD, "M-50 -100L-22 -126Q4 -110 30 -126L54 -100Q0 -92 -50 -100Z"),
)

_DAMASK = _sown(symmetric("M0 -11Q2 -2 9 0Q2 2 0 11"), (-76, -44), (-78, -8), (80, -36), (108, -42))
_MANTLE_EDGES = "M-40 -118Q-54 -60 -50 6M42 -118Q56 -70 54 -14"
MANTLE = group(
    place(_NECK),
    shape(MAIN, "M-168 34Q-146 -10 -142 -60Q-124 -98 -40 -122L-50 10Z"),
    shape(MAIN, "M168 -34Q146 -46 140 -66Q120 -98 42 -122L54 -11Z"),
    shade("M168 -34Q146 -46 140 -66L124 -60Q128 -40 138 -28Z"),
    shape(TRIM, _DAMASK, stroke=GOLD, stroke_width=2),
    band(GOLD, _MANTLE_EDGES, 14),
    hatch(_MANTLE_EDGES, 8),
)
_TAIL = "M0 -9Q1 -1 5 6L0 8 -5 6Q-1 -1 0 -9Z"
_CAPE = "M0 -114Q18 -114 28 -132Q70 -120 104 -104Q140 -90 150 -64Q134 -52 118 -66Q100 -50 80 -64"
ERMINE_CAPE = group(
    mirrored(shape(WHITE, _CAPE + "Q62 -52 44 -70Q20 -64 0 -88Z")),
    mirrored(tint(BLACK, _sown(_TAIL, (32, -86), (62, -74), (98, -74), (128, -72), (80, -94)))),
)
ERMINE_LAPELS = group(
    shape(WHITE, "M-24 -130L-92 -112Q-94 -88 -76 -80Q-80 -30 -68 14L-36 7Q-44 -70 -24 -130Z"),
    shape(WHITE, "M28 -130L92 -112Q94 -88 76 -80Q80 -44 72 -14L40 -8Q46 -70 28 -130Z"),
    mirrored(tint(BLACK, _sown(_TAIL, (74, -102), (52, -92), (64, -64), (56, -36)))),
)
CHAIN = group(
    pearls("M-44 -120C-40 -50 44 -50 48 -120", 9, GOLD, 11.6),
    circle(GOLD, 2, -54, 15),
    circle(RED, 2, -54, 8, stroke_width=1.6),
)
_PLATE = group(
    shape(STEEL, "M-34 -16Q16 -28 40 14Q4 6 -22 26Z"), band(GOLD, "M38 14Q4 6 -20 25", 4)
)
PAULDRONS = mirrored(
    group(
        place(_PLATE, 112, -62, 1, 14),
        place(_PLATE, 104, -78, 1.05, 8),
        place(_PLATE, 90, -94, 1.1),
    )
)
PUFFS = mirrored(
    group(
        shape(MAIN, "M60 -108C104 -120 146 -92 138 -56Q104 -36 66 -46Z"),
        shape(
            TRIM,
            "M74 -102Q92 -80 84 -54Q72 -76 74 -102ZM90 -104Q112 -84 106 -54Q96 -80 90 -104Z"
            "M108 -98Q130 -82 126 -60Q118 -80 108 -98Z",
            stroke_width=1.6,
        ),
        band(GOLD, "M137 -54Q104 -36 68 -44", 6),
    )
)
SLEEVES = group(
    shape(TRIM, "M-166 33Q-160 -24 -130 -60H130Q156 -56 166 -33Z"),
    line("M-100 -40L-104 16M-80 -40V12M88 -40V-22M112 -42L114 -26M136 -50L142 -32", 3, GOLD),
)
JERKIN = group(
    place(_NECK),
    shape(MAIN, "M-24 -126L-72 -108Q-62 -50 -70 14L-36 7Q-42 -60 -24 -126Z"),
    shape(MAIN, "M30 -126L72 -108Q64 -60 70 -14L40 -8Q46 -60 30 -126Z"),
    band(GOLD, "M-24 -120Q-42 -60 -36 4M30 -120Q46 -60 40 -10", 5),
    pearls("M-50 -90Q-54 -50 -52 0M54 -90Q56 -60 55 -20", 5, GOLD, 19),
)
_STRAP = "M56 -106Q10 -44 -52 4"
BALDRIC = group(band(RED, _STRAP, 16), beads(_STRAP, 6, GOLD, 13))
_PLEATS = "M-36 -128Q0 -96 46 -132"
RUFF = group(pearls(_PLEATS, 22, WHITE, 13), hatch(_PLEATS, 14))
COLLAR = group(
    shape(WHITE, "M2 -114Q-14 -118 -20 -134L-56 -116Q-46 -92 -18 -86Z"),
    shape(WHITE, "M2 -114Q20 -118 27 -136L62 -116Q52 -92 24 -86Z"),
    beads("M-46 -113Q-38 -98 -20 -94M52 -113Q44 -98 26 -94", 3, step=7),
)

# Its hand closes on (-98, -44).
FOREARM = group(
    shape(MAIN, "M-168 34Q-170 -14 -136 -46L-108 -16Q-112 6 -122 24Z"),
    shade("M-108 -16Q-112 6 -122 24L-140 28Q-122 6 -116 -24Z"),
    line("M-146 -14Q-156 0 -157 18M-134 -4Q-142 6 -144 16", 1.5),
    band(GOLD, "M-142 -36Q-130 -16 -112 -8", 7),
    shape(WHITE, "M-138 -42L-128 -60Q-118 -58 -116 -48Q-96 -36 -100 -18L-110 -14Z", stroke_width=2),
    place(FIST, -100, -45, 1.25, -22, flip=True),
)
