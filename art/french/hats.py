"""Heavy crowns for kings, diadems for queens and caps for jacks, on a head of art.heads."""

from art.french.costume import pearls
from art.palette import GOLD, MAIN, RED, TRIM, WHITE
from art.paths import paired, symmetric
from art.svg import Node, band, beads, circle, group, hatch, line, place, shade, shape, tint

_RIM = group(
    shape(GOLD, symmetric("M0 -62Q34 -62 62 -54L58 -30Q30 -39 0 -39")),
    tint(RED, paired("M26 -49L38 -55 48 -44 36 -40Z") + "M-12 -50L0 -58 12 -50 0 -43Z"),
    beads("M-19 -50H20", 7, step=38),
)
_LINING = shape(MAIN, symmetric("M0 -108Q62 -108 60 -52H0"))


def _crown(points: str, *jewels: Node) -> Node:
    return group(place(_LINING), shape(GOLD, symmetric(points)), *jewels, place(_RIM))


RAYED_CROWN = _crown(
    "M0 -126L14 -84 32 -122 40 -82 62 -116 60 -80 82 -100 60 -50H0",
    hatch("M-56 -66Q0 -76 58 -66", 10),
)
LILY_CROWN = _crown(
    "M0 -128Q16 -112 7 -98C28 -114 32 -84 14 -88Q20 -72 34 -72Q48 -72 52 -86"
    "C34 -84 42 -110 59 -95Q58 -114 78 -120Q86 -98 72 -88L60 -50H0",
    beads("M-60 -74Q0 -86 62 -74", 9, RED, 60.5),
)
PEARLED_CROWN = _crown(
    "M0 -110Q6 -78 20 -78Q34 -78 39 -106Q42 -76 52 -76Q64 -76 74 -98L60 -50H0",
    pearls("M-75 -101Q0 -129 76 -101", 19, GOLD, 38.2),
    beads("M-37 -74H38", 9, RED, 37),
)
ARCHED_CROWN = group(
    shape(MAIN, symmetric("M0 -100C40 -122 96 -108 58 -52H0")),
    band(GOLD, paired("M56 -56C92 -108 40 -120 0 -100M28 -60C44 -96 26 -106 0 -100"), 9),
    band(GOLD, "M0 -60V-124M-10 -116H10", 8),
    place(_RIM),
)

DIADEM = group(
    shape(GOLD, symmetric("M0 -108Q6 -84 14 -84L25 -98Q26 -78 34 -76L48 -86 42 -54Q20 -64 0 -63")),
    pearls("M-49 -89Q0 -128 50 -88", 10, WHITE, 26.9),
    beads("M-27 -68Q0 -80 28 -68", 9, RED, 27.5),
)
TIARA = group(
    shape(GOLD, symmetric("M0 -114Q10 -102 17 -92Q36 -100 37 -80Q54 -80 48 -52Q24 -64 0 -63")),
    shape(TRIM, symmetric("M0 -98Q16 -80 0 -71"), stroke_width=2.4),
    beads(paired("M23 -79L39 -66"), 8, TRIM, 19),
)

_PLUME = group(
    shape(
        TRIM,
        "M0 0C-6 -40 36 -58 66 -40Q90 -24 84 10Q78 -2 72 -4L70 4Q64 -10 54 -12L52 -4"
        "Q46 -16 36 -14L34 -6Q20 -12 0 0Z",
    ),
    line("M4 -6C16 -40 58 -42 76 -16", 2.2),
)
BONNET = group(
    place(_PLUME, 12, -74),
    shape(MAIN, "M-50 -44C-96 -52 -80 -100 -20 -102C40 -104 88 -70 60 -34Z"),
    line("M-52 -66L-56 -78M-30 -72L-30 -88M-6 -74L-2 -90M40 -62L48 -74", 7, TRIM),
    band(GOLD, "M-50 -40Q0 -60 58 -32", 14),
    beads("M-44 -42Q0 -59 56 -33", 6, RED, 14),
    circle(GOLD, 18, -72, 9),
)
HUNTING_CAP = group(
    shape(MAIN, "M-48 -48Q-30 -104 18 -116Q52 -96 60 -40Z"),
    shade("M18 -116Q52 -96 60 -40H34Q36 -84 18 -116Z"),
    shape(TRIM, "M14 -56Q26 -116 88 -122Q84 -76 26 -50Z"),
    line("M22 -56Q44 -94 76 -112", 2.2),
    shape(MAIN, "M-84 -34Q-20 -58 54 -78Q74 -54 64 -24Q0 -48 -84 -34Z"),
    line("M-40 -43Q10 -56 52 -68", 4, GOLD),
)
CHAPERON = group(
    shape(TRIM, "M-46 -60C-70 -110 -6 -122 30 -108Q84 -100 92 -44L80 -50 80 -30 68 -40 60 -24Z"),
    line("M-22 -76Q-24 -96 -8 -104M8 -78Q12 -94 28 -98M44 -88Q68 -82 74 -58", 2.6),
    band(WHITE, "M-48 -46Q0 -70 52 -42", 26),
    line("M-42 -36L-38 -64M-20 -43L-10 -69M4 -45L18 -68M28 -39L44 -59", 7, TRIM),
)
MORION = group(
    place(_PLUME, 10, -76, 0.95),
    shape(MAIN, "M-50 -46C-54 -124 58 -124 58 -42Z"),
    shade("M14 -103Q58 -92 58 -42H32Q36 -82 14 -103Z"),
    band(GOLD, "M-2 -106Q-18 -86 -16 -54", 7),
    shape(MAIN, "M-78 -68Q0 -42 86 -62Q62 -26 4 -35Q-54 -32 -78 -68Z"),
    beads("M-52 -50Q0 -38 62 -47", 6, GOLD, 14),
)
