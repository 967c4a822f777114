"""Venetian dress from the waist up, for a figure that ends on y = 0 and looks left."""

from art.heads import NECK
from art.human_hands import RESTING
from art.palette import BLACK, BLUE, GOLD, MAIN, RED, TRIM, WHITE
from art.paths import paired, symmetric
from art.poses import ermine
from art.svg import band, beads, circle, group, hatch, line, mirrored, place, shade, shape
from art.trevisane.suits import FROND

_NECK = place(NECK, 0, 60, 1.3, pen=2)
_TRUNK = group(_NECK, shape(MAIN, symmetric("M0 -112H22L66 -100Q66 -50 54 0H0")))
_FLANK = shade("M44 -104L66 -100Q66 -50 54 0H32Q48 -50 44 -104Z")
_PUFF = group(
    shape(TRIM, "M54 -104C92 -112 112 -78 102 -52Q80 -38 58 -52Z"),
    line("M66 -94Q74 -76 71 -56M80 -94Q94 -78 89 -57", 6, GOLD),
)
_SLEEVE = group(shape(MAIN, "M60 -60H98Q108 -30 106 0H54Z"), hatch("M94 -40L98 -4", 11))
SLEEVES = mirrored(group(place(_SLEEVE), place(_PUFF)))
_RUFF = group(
    shape(
        WHITE,
        symmetric(
            "M0 -116Q16 -116 26 -128Q42 -126 40 -114Q42 -102 28 -103Q24 -92 12 -97Q6 -90 0 -94"
        ),
        stroke_width=2,
    ),
    line(paired("M28 -103L22 -114M12 -97L9 -110"), 1.5),
)
DOUBLET = group(
    place(_TRUNK),
    shape(TRIM, "M0 -112H22L66 -100Q66 -50 54 0H0Z"),
    place(_FLANK),
    band(GOLD, "M0 -100V-4", 12),
    beads("M0 -82V-4", 5, step=14),
    line(paired("M28 -82L25 -60M26 -44L23 -22"), 5, WHITE),
    place(_RUFF),
)
LACED_COAT = group(
    place(_TRUNK),
    place(_FLANK),
    shape(WHITE, symmetric("M0 -108L22 -116 32 -104 12 0H0")),
    line("M-24 -84L20 -66 -16 -46 13 -26 -10 -10M24 -84L-20 -66 16 -46 -13 -26 10 -10", 2.4, RED),
    band(GOLD, paired("M28 -112Q32 -70 15 -4"), 9),
    hatch(paired("M29 -104Q31 -70 15 -4"), 8),
)
CUIRASS = group(
    place(_TRUNK),
    place(_FLANK),
    line(paired("M56 -56Q26 -36 0 -58M54 -34Q26 -14 0 -36") + "M0 -90V0", 3, GOLD),
    shape(GOLD, symmetric("M0 -114Q14 -114 24 -122L44 -106Q32 -80 0 -78")),
    beads("M-30 -104Q0 -76 32 -106", 5, step=12),
)
ROBE = group(
    _NECK,
    shape(MAIN, symmetric("M0 -112H24C96 -108 112 -70 124 0H0")),
    shade("M84 -80Q114 -60 124 0H98Z"),
    hatch("M-96 -52L-110 -4", 14),
    shape(TRIM, symmetric("M0 -100H30L44 0H0")),
    band(GOLD, paired("M34 -70L46 -4"), 12),
    beads(paired("M38 -46L46 -4"), 5, step=12),
)
# The doge's cape, with its great gold buttons.
ERMINE_CAPE = group(
    shape(
        WHITE,
        symmetric(
            "M0 -110Q16 -112 24 -120Q90 -114 104 -66Q84 -48 66 -56Q46 -38 28 -50Q12 -40 0 -46"
        ),
    ),
    ermine(paired("M40 -100L46 -58M62 -92L66 -80M82 -80L86 -70M20 -74V-64")),
    beads("M0 -92V-10", 15, step=22),
    beads("M0 -92V-10", 11, GOLD, 22),
)
STOLE = group(
    shape(WHITE, paired("M22 -120L66 -108Q60 -50 68 0H32Q36 -60 22 -120Z")),
    ermine(paired("M44 -100L50 -4")),
    band(GOLD, "M-28 -84Q0 -34 28 -84", 5),
    circle(GOLD, 0, -44, 13),
    circle(RED, 0, -44, 5, stroke="none"),
)
# Ends at (-136, -44).
FOREARM = group(
    shape(MAIN, "M-70 0Q-64 -26 -82 -34L-112 -54 -128 -24Q-114 -6 -102 0Z"),
    band(WHITE, "M-112 -53L-126 -26", 9),
)
HAND_ON_BREAST = group(
    place(RESTING, 30, -36, 1.25, 24),
    shape(MAIN, "M106 0Q112 -30 88 -32L56 -44 44 -14 70 0Z"),
    band(WHITE, "M55 -43L44 -16", 9),
)

# Hats are for a head as art.heads draws it.
_PLUME = place(FROND, 24, -72, 1.15, 58, main=TRIM, pen=3)
FLAT_CAP = group(
    _PLUME,
    shape(MAIN, "M-52 -48C-112 -70 -60 -112 0 -108S104 -66 60 -34Z"),
    line("M-46 -62L-62 -80M-18 -68L-24 -96M12 -66L16 -96M42 -58L56 -78", 7, GOLD),
    shape(BLACK, "M-55 -54Q0 -74 62 -44L58 -28Q0 -56 -53 -38Z"),
)
TALL_CAP = group(
    _PLUME,
    shape(MAIN, "M-48 -54L-52 -122Q0 -142 52 -116L56 -44Z"),
    shade("M24 -126L52 -116 56 -44H30Z"),
    shape(GOLD, "M-58 -76Q0 -92 64 -64L60 -28Q0 -56 -54 -38Z"),
    beads("M-42 -60Q0 -70 50 -49", 11, BLUE, 22),
)
SALLET = group(
    _PLUME,
    shape(MAIN, "M-54 -44C-62 -132 68 -134 64 -34L92 2Q52 8 38 -32Z"),
    line("M-32 -78Q-22 -98 0 -100", 6, WHITE),
    shape(GOLD, "M-84 -50Q-30 -84 44 -52L40 -28Q-20 -52 -84 -50Z"),
    circle(RED, 42, -40, 11),
)
_POINTS = (
    "M0 -140L14 -120 7 -108Q20 -76 36 -100L30 -116 46 -132 54 -112 48 -100Q62 -86 82 -118L58 -50H0"
)
CROWN = group(
    shape(GOLD, symmetric(_POINTS)),
    beads(paired("M38 -78V-77") + "M0 -84V-83", 12, RED),
    shape(MAIN, symmetric("M0 -68Q34 -68 62 -58L57 -32Q30 -43 0 -43")),
    beads("M-42 -50Q0 -61 46 -49", 10, WHITE, 21),
)
BRIMMED_CROWN = group(
    shape(TRIM, "M-98 -24C-90 -84 90 -84 102 -16Q80 -4 56 -26Q0 -52 -52 -32Q-78 -12 -98 -24Z"),
    place(CROWN, 0, -14, 0.92),
)
