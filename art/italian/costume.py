"""Neapolitan dress of about 1650, for a figure that stands on x = 0 and looks left."""

from art.heads import NECK
from art.human_hands import FIST, RESTING
from art.palette import BROWN, GOLD, MAIN, RED, SAND, TRIM, WHITE
from art.paths import paired, symmetric
from art.poses import ermine
from art.svg import (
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
)

_CUFF = group(
    shape(WHITE, "M-6 -10L12 -17Q18 -12 14 -6Q20 0 14 6Q18 12 12 17L-6 10Z", stroke_width=2),
    hatch("M7 -10V12", 8),
)
_WING = group(
    shape(GOLD, "M-40 -138Q-68 -134 -74 -106Q-66 -98 -60 -106Q-52 -96 -47 -106Q-38 -100 -36 -108Z"),
    line("M-60 -106L-52 -128M-47 -106L-44 -126", 1.5),
)
# The raised arm ends at (-130, -80) and the lowered one at (-130, -10).
RAISED_ARM = group(
    shape(
        TRIM, "M-40 -120H-66Q-82 -94 -80 -68L-104 -80 -118 -58R-98 -34 -72 -26 -50 -46 -40 -120Z"
    ),
    shade("M-116 -56R-98 -34 -72 -26 -50 -46 -42 -100Q-56 -40 -78 -40Z"),
    line("M-80 -68L-70 -56M-62 -100Q-68 -80 -62 -62M-100 -62L-80 -46", 1.6),
    place(_CUFF, -112, -71, turn=30),
    place(_WING),
)
LOWERED_ARM = group(
    shape(TRIM, "M-40 -120H-66Q-84 -86 -80 -54L-110 -30 -102 -4R-74 -10 -52 -34 -42 -76 -40 -120Z"),
    shade("M-102 -4R-74 -10 -52 -34 -42 -90Q-56 -36 -74 -24Z"),
    line("M-80 -54L-66 -48M-62 -100Q-68 -80 -62 -62M-94 -26L-74 -38", 1.6),
    place(_CUFF, -109, -16, turn=-18),
    place(_WING),
)
HANGING_ARM = group(
    place(RESTING, 84, 28, turn=-96),
    shape(TRIM, "M40 -120H66R84 -84 94 -50 94 4L70 6R62 -24 54 -56 40 -120Z"),
    shade("M76 -100R88 -72 95 -40 94 4H84Q88 -50 76 -100Z"),
    line("M56 -52L72 -54M62 -100Q70 -84 70 -66M74 -40L78 -12", 1.6),
    place(_CUFF, 82, 8, turn=-94),
    place(_WING, flip=True),
)
ARM_ON_BREAST = group(
    place(RESTING, 2, -76, turn=20),
    shape(TRIM, "M42 -120H66R84 -84 86 -52 62 -40 22 -54L30 -80 52 -74Z"),
    shade("M76 -104R86 -76 84 -48 60 -40 30 -52Q76 -44 76 -104Z"),
    line("M52 -74L66 -64M62 -100L68 -78", 1.6),
    place(_CUFF, 22, -68, turn=18),
    place(_WING, flip=True),
)
REIN_ARM = group(
    shape(TRIM, "M-40 -120H-66Q-76 -90 -68 -60L-88 -48 -84 -22Q-34 -24 -40 -120Z"),
    shade("M-84 -22Q-36 -24 -40 -100Q-50 -36 -84 -32Z"),
    place(FIST, -106, -31, 0.9),
    place(_CUFF, -88, -34, turn=-12),
    place(_WING),
)

_LACE_COLLAR = group(
    shape(
        WHITE,
        symmetric(
            "M0 -136Q12 -138 19 -150L44 -136Q46 -124 36 -122Q34 -110 23 -113Q16 -102 7 -110L0 -134"
        ),
        stroke_width=2,
    ),
    beads(paired("M36 -130Q28 -120 12 -116"), 3, step=7),
)
JERKIN = group(
    place(NECK),
    shape(MAIN, symmetric("M0 -136L46 -134Q50 -90 35 -40H0")),
    shade("M30 -134H46Q50 -90 35 -40H18Q36 -90 30 -134Z"),
    hatch("M-38 -96L-30 -50", 9),
    band(GOLD, "M-2 -128Q-8 -80 -4 -46", 9),
    beads("M-4 -104Q-7 -76 -4 -50", 4, step=11),
    place(_LACE_COLLAR),
)
SASH = group(
    shape(TRIM, "M30 -36Q56 -10 56 36L42 28 34 40Q38 0 22 -30Z"),
    shape(TRIM, "M-37 -52Q0 -42 37 -54L39 -30Q0 -20 -39 -30Z"),
    line("M-30 -42Q0 -32 22 -42", 1.4),
    circle(TRIM, 29, -38, 9),
)
_COAT_TAIL = group(
    shape(MAIN, "M0 -36H36Q58 -6 66 38Q40 54 14 52Z"),
    line("M22 -20L32 40M36 -16L50 34", 1.5),
    band(GOLD, "M3 -28L16 49Q40 51 64 36", 6),
)
COAT_TAILS = mirrored(_COAT_TAIL)
_LAPPET = shape(GOLD, "M-8 -32L-10 10Q0 26 10 10L8 -32Z", stroke_width=2)
_TUNIC_HEM = "M-68 84Q-46 102 -24 94Q0 108 24 94Q46 102 68 84"
TUNIC = group(
    shape(MAIN, _TUNIC_HEM + "Q60 20 36 -36H-36Q-60 20 -68 84Z"),
    shade("M20 -30H38Q60 20 68 84L44 96ZM-16 10L-24 94 -10 98Z"),
    line(paired("M16 10L24 94M36 10L48 86") + "M0 20V96", 1.5),
    band(GOLD, _TUNIC_HEM, 9),
    beads(_TUNIC_HEM, 4, RED),
    *(
        place(_LAPPET, x, y, turn=turn)
        for x, y, turn in ((-40, -4, 18), (40, -4, -18), (-21, 0, 9), (21, 0, -9), (0, 2, 0))
    ),
)

# Stockings in MAIN under breeches in TRIM.
LEGS = group(
    shape(
        MAIN,
        "M-62 130R-66 160 -66 188 -63 222 -66 244H-48R-45 220 -34 184 -35 154 -28 130Z"
        "M10 130R12 156 14 188 22 222 22 246H40R40 220 47 182 42 152 44 130Z",
    ),
    shade("M-28 130L-34 184 -48 240Q-44 190 -44 140ZM44 130L47 182 39 240Q37 190 32 140Z"),
    shape(
        TRIM,
        "M-40 -30R-60 40 -70 104 -64 140Q-46 152 -28 142R-14 104 0 56R4 104 9 142Q28 152 45 142"
        "R56 100 56 40 40 -30Z",
    ),
    shade("M0 56L-14 104 -28 142 -38 146Q-20 90 -18 40H54Q60 100 45 142L34 146Q44 100 38 66Z"),
    line("M-52 70Q-58 110 -52 136M-34 76L-42 130M18 80L22 134M38 84L34 130", 1.5),
    band(GOLD, "M-64 141Q-46 152 -30 143M10 143Q28 152 44 143", 6),
)
SHOES = group(
    shape(
        MAIN,
        "M-68 234Q-58 242 -47 236Q-42 250 -46 260L-72 262Q-98 270 -104 262Q-98 252 -84 248Z"
        "M21 238Q30 244 41 236Q50 248 62 254Q70 262 62 267Q44 268 18 260Z",
    ),
    line("M-72 245V246M44 247V248", 11, GOLD),
)
BOOTS = group(
    shape(
        MAIN,
        "M-68 190H-36Q-48 226 -44 260L-72 262Q-98 270 -106 262Q-80 250 -68 234Z"
        "M12 190H48Q40 220 44 236Q50 248 62 254Q70 262 62 267Q44 268 18 260Q24 230 12 190Z",
    ),
    line("M-67 226L-54 230M-68 236L-56 240M22 226L36 230M22 238H34", 1.5),
    shape(
        SAND,
        "M-78 168Q-50 180 -24 170L-34 202Q-52 208 -70 200Z"
        "M2 170Q30 180 57 168L48 200Q30 208 12 202Z",
    ),
    hatch("M-68 179Q-50 186 -30 180M10 180Q30 186 50 178", 8),
)
RIDING_LEG = group(
    shape(
        BROWN,
        "M-58 90H-18Q-14 124 -22 150Q-14 168 -20 176L-50 180Q-72 184 -80 178Q-56 168 -44 152Z",
    ),
    shape(TRIM, "M-26 -20R-56 22 -68 56 -60 86L-20 84 -18 64R20 40 40 6Z"),
    line("M-54 50L-26 22M-40 60L0 36", 1.5),
    shape(SAND, "M-72 76Q-40 84 -10 70L-16 104Q-38 114 -58 108Z"),
    band(GOLD, "M-43 156L-48 183H-36Z", 3),
    shape(MAIN, "M-35 -38H35Q60 -14 62 22Q26 34 -10 20Z"),
    band(GOLD, "M-33 -30L-9 19Q26 32 60 21", 6),
    line("M0 -20L12 18M20 -20L38 18", 1.5),
)
SHORT_CLOAK = group(
    shape(MAIN, "M-40 -136H44C100 -110 108 -20 124 56Q100 78 76 66Q56 84 20 70Z"),
    shade("M20 -100H60Q80 0 76 66Q56 84 20 70Z"),
    band(GOLD, "M122 55Q100 76 76 65Q58 80 34 74", 6),
)

ROYAL_MANTLE = group(
    shape(
        MAIN,
        "M-44 -136C-100 -110 -96 80 -124 176Q-112 200 -88 196H76Q112 200 122 176Q108 80 96 -60"
        "Q84 -128 44 -136Z",
    ),
    shape(
        WHITE, "M-44 -100Q-76 80 -88 198Q-66 204 -56 230Q-4 220 50 230Q62 204 82 198Q76 60 44 -100Z"
    ),
    shade("M-44 -40L-70 110H66L44 -40Z"),
    ermine("M-14 124V226M-2 140V216M62 120L66 190"),
    band(GOLD, "M-50 -70Q-76 80 -88 196M50 -70Q76 60 82 196", 7),
    hatch("M-86 20Q-96 110 -112 178M92 10Q98 110 110 178", 11),
)
GOWN = group(
    shape(BROWN, "M-44 236Q-68 252 -68 262Q-40 268 -16 248ZM14 244Q30 266 58 264Q58 252 40 236Z"),
    shape(
        MAIN,
        "M-36 -36H36Q66 100 66 240Q40 254 20 246Q0 256 -24 246Q-50 254 -76 240Q-66 100 -36 -36Z",
    ),
    shade("M22 -30H36Q66 100 66 240L42 248Q44 100 22 -30ZM-14 90L-24 246 -10 250Z"),
    line("M-40 90L-52 230M-14 90L-24 230M14 90L20 230M36 90L42 230", 1.5),
    band(GOLD, "M-72 232Q-50 246 -24 238Q0 248 20 238Q40 246 62 232", 14),
    hatch("M-68 234Q-50 246 -24 238Q0 248 20 238Q40 246 62 232", 8),
)
_SCALES = line("M-36 0Q-29 14 -21 0Q-14 14 -7 0Q0 14 7 0Q14 14 21 0Q29 14 36 0", 2, GOLD)
BREASTPLATE = group(
    place(NECK),
    shape(MAIN, symmetric("M0 -136L46 -134Q50 -90 35 -40H0")),
    shade("M30 -134H46Q50 -90 35 -40H18Q36 -90 30 -134Z"),
    *(place(_SCALES, x, y) for x, y in ((0, -102), (-2, -88), (0, -74))),
    band(GOLD, "M-3 -120Q-7 -80 -3 -50", 6),
)
# Drawn across the shoulders and pinned.
DRAPE = group(
    shape(
        MAIN,
        "M-20 -148Q0 -132 20 -150Q58 -142 72 -112Q20 -84 -34 -122Q-52 -116 -62 -124"
        "Q-48 -142 -20 -148Z",
    ),
    line("M-26 -128Q14 -106 52 -126M-20 -134Q10 -122 32 -138", 1.5),
    circle(GOLD, -32, -128, 9),
)
SCEPTRE = group(
    band(GOLD, "M84 96V-130", 5),
    shape(GOLD, "M84 -166L97 -146 84 -126 71 -146Z"),
    circle(RED, 84, -146, 4, stroke="none"),
)
