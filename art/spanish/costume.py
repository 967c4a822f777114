"""Castilian dress of about 1500, for a figure that stands on x = 0 and looks left."""

from art.heads import NECK
from art.human_hands import RESTING
from art.palette import BROWN, GOLD, GREY, MAIN, RED, TAN, TRIM, WHITE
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
    tint,
)

_PUFF = group(
    shape(TRIM, "M-36 -138C-64 -142 -84 -112 -76 -88Q-58 -72 -38 -84Q-28 -110 -36 -138Z"),
    shape(
        MAIN,
        "M-48 -130Q-72 -116 -70 -92Q-58 -108 -48 -130Z"
        "M-42 -126Q-58 -106 -53 -86Q-42 -104 -42 -126Z",
        stroke_width=1.4,
    ),
)
_CUFF = shape(WHITE, "M-5 -14Q2 -12 7 -13V13Q2 12 -5 14Q-9 0 -5 -14Z", stroke_width=2)

# The raised arm ends at (-130, -80) and the lowered one at (-130, -10).
RAISED_ARM = group(
    shape(MAIN, "M-40 -110H-70L-78 -62 -110 -82 -122 -62R-94 -36 -72 -26 -54 -40 -40 -110Z"),
    shade("M-120 -62R-94 -36 -72 -26 -54 -40 -42 -90Q-56 -44 -72 -38Z"),
    line("M-78 -62L-68 -52M-82 -58L-80 -46", 1.6),
    place(_CUFF, -114, -71, turn=30),
    place(_PUFF),
)
LOWERED_ARM = group(
    shape(MAIN, "M-40 -110H-70L-78 -50 -116 -28 -108 -4R-78 -14 -54 -32 -44 -70 -40 -110Z"),
    shade("M-108 -4R-78 -14 -54 -32 -43 -80Q-56 -40 -70 -30Z"),
    line("M-78 -50L-64 -46M-82 -46L-72 -36", 1.6),
    place(_CUFF, -111, -16, turn=-20),
    place(_PUFF),
)
ARM_AKIMBO = group(
    place(RESTING, 40, -30),
    shape(MAIN, "M44 -100L72 -112R92 -84 103 -62 88 -42 60 -22L48 -42 73 -64Z"),
    shade("M84 -96R103 -62 88 -42 60 -22L56 -30Q88 -52 92 -64Z"),
    line("M73 -64L86 -66", 1.6),
    place(_CUFF, 56, -34, turn=-34),
    place(_PUFF, flip=True),
)

_CHEST = symmetric("M0 -138Q12 -138 18 -146L46 -134Q50 -90 34 -36H0")
_FLANK = shade("M30 -140L46 -134Q50 -90 34 -36H18Q36 -90 30 -140Z")
DOUBLET = group(
    place(NECK),
    shape(MAIN, _CHEST),
    shape(TRIM, "M-30 -138H26Q12 -90 4 -38H-12Q-20 -90 -30 -138Z"),
    line("M-20 -110L12 -98 -16 -86 7 -74 -13 -62 4 -50M-20 -110H15", 1.6),
    place(_FLANK),
    hatch("M-38 -96L-29 -44", 9),
    shape(
        WHITE, "M-20 -148Q0 -134 20 -150L30 -138Q18 -122 -2 -120Q-22 -122 -30 -138Z", stroke_width=2
    ),
    hatch("M-22 -135Q0 -117 26 -137", 9),
)
CUIRASS = group(
    place(NECK),
    shape(GREY, _CHEST),
    place(_FLANK),
    tint(WHITE, "M-28 -116Q-36 -84 -18 -54Q-24 -86 -18 -114Z"),
    line("M-4 -124Q-12 -80 -4 -38", 1.6),
    band(TRIM, "M36 -132Q10 -76 -30 -46", 12),
    shape(GOLD, "M-18 -150Q0 -138 20 -152L30 -138Q0 -110 -30 -138Z"),
)
BELT = group(
    shape(BROWN, "M-35 -44Q0 -36 35 -44L37 -31Q0 -22 -37 -31Z"),
    shape(GOLD, "M-13 -43H4V-24H-13Z", stroke_width=2),
)
SKIRT = group(
    shape(MAIN, "M-35 -36H35Q58 0 68 62Q0 86 -68 62Q-56 0 -35 -36Z"),
    shape(
        TRIM,
        "M-22 -30L-48 66 -26 72 -11 -30ZM3 -30L2 74 26 72 14 -30ZM27 -30L50 66 68 62Q58 6 36 -32Z",
        stroke_width=1.6,
    ),
    shade("M22 -34H35Q58 0 68 62L40 70Z"),
    shape(GOLD, "M-66 50Q0 74 66 50L69 66Q0 90 -69 66Z"),
    beads("M-60 60Q0 80 64 59", 5, RED),
)
_TRUNK = group(
    shape(TRIM, "M0 -34H35C62 -10 72 36 50 62Q26 72 4 62Q-4 20 0 -34Z"),
    shape(
        MAIN,
        "M12 -20Q8 24 16 62Q28 24 12 -20ZM24 -20Q32 24 32 62Q50 24 24 -20Z"
        "M38 -18Q56 24 48 56Q68 22 38 -18Z",
        stroke_width=1.5,
    ),
    shape(GOLD, "M4 60Q26 68 50 58L48 70Q26 80 6 71Z"),
    shape(MAIN, "M0 -36H36L52 -12Q30 2 6 0Z"),
)
TRUNK_HOSE = mirrored(_TRUNK)

LEGS = group(
    shape(
        MAIN,
        "M-48 50R-46 96 -42 128 -43 146 -42 178 -36 218 -37 242H-19"
        "R-18 218 -10 178 -15 148 -10 122 -2 50Z"
        "M2 50R8 100 15 130 16 150 19 186 26 220 25 246H43R43 220 50 180 44 148 45 126 50 50Z",
    ),
    shade(
        "M-2 60L-15 148 -10 178 -19 236Q-18 180 -24 150Q-16 110 -16 88L-46 84V60Z"
        "M50 60L44 148 50 180 42 238Q41 180 35 150Q38 110 34 88H7V60Z"
    ),
    line("M-36 134Q-32 142 -26 138M22 136Q28 144 34 138", 1.5),
)
# One knee bent, in hose of MAIN and shoes of TRIM.
LEGS_AT_EASE = group(
    shape(
        MAIN,
        "M-48 50R-54 96 -60 130 -58 148 -44 180 -28 216 -26 238L-8 230"
        "R-12 208 -16 170 -30 144 -18 112 -2 50Z"
        "M2 50R6 100 11 130 11 150 12 186 18 220 16 246H34R35 220 43 180 39 148 42 126 50 50Z",
    ),
    shade(
        "M-2 60L-30 144 -16 170 -10 226Q-22 176 -40 146Q-24 112 -20 88L-52 84V60Z"
        "M50 60L39 148 43 180 34 238Q34 180 30 150Q35 110 33 88H6V60Z"
    ),
    line("M-52 128Q-52 138 -45 138M18 136Q24 144 30 138", 1.5),
    shape(
        TRIM,
        "M-27 232Q-14 234 -9 222Q4 230 -2 240Q-14 248 -22 260Q-44 270 -52 264Q-36 252 -27 232Z"
        "M16 238Q25 246 34 238Q54 254 56 266Q40 274 22 264Q10 256 16 238Z",
    ),
    band(GOLD, "M-54 156Q-40 158 -27 149M12 156Q25 162 39 155", 5),
)
BOOTS = group(
    shape(
        MAIN,
        "M-44 170H-9Q-12 200 -17 226Q-12 246 -16 257L-44 260Q-70 266 -76 258Q-52 248 -40 232Z"
        "M17 172H51Q48 204 44 230Q58 254 58 268Q44 276 30 264Q20 254 24 230Z",
    ),
    line("M-39 226L-26 230M-40 234L-30 238M26 228L38 232M26 238H36", 1.5),
    shape(
        TRIM,
        "M-48 156Q-28 164 -8 157L-6 182Q-28 178 -48 186Z"
        "M12 158Q32 166 52 158L55 184Q34 180 14 188Z",
    ),
)
CAPE = group(
    shape(
        MAIN,
        "M-40 -136H44C100 -100 104 20 122 112Q100 130 82 116Q60 132 30 120L-60 108Q-76 116 -84 102"
        "Q-66 0 -40 -136Z",
    ),
    shade("M-40 -100H50Q74 20 82 116Q60 132 30 120L-60 108Z"),
    line("M84 -20Q92 50 102 108M68 0Q76 60 82 116", 1.6),
    hatch("M96 -20Q102 50 114 106", 9),
)

# The rider's leg, from a waist at (0, -36).
RIDING_LEG = group(
    shape(MAIN, "M-26 -20R-52 22 -62 52 -52 92L-18 86 -22 60 34 6Z"),
    shape(
        BROWN,
        "M-55 86L-16 80Q-8 112 -16 146Q-8 164 -14 172L-44 176Q-66 180 -74 174Q-50 164 -38 148"
        "Q-42 116 -55 86Z",
    ),
    shape(TAN, "M-62 78Q-38 80 -17 70L-12 92Q-36 96 -54 104Z"),
    band(GOLD, "M-37 152L-42 179H-30ZM-14 160L0 164", 3),
    shape(TRIM, "M-35 -38H35Q54 -16 52 14Q10 18 -20 34Q-40 22 -50 2Z"),
    line("M-20 -26L-34 16M-4 -24L-12 24M12 -24V16M26 -26L34 12", 1.5),
    band(GOLD, "M-49 3Q-38 22 -20 32Q10 17 51 13", 6),
)
REIN_ARM = group(
    shape(MAIN, "M-38 -110H-70L-68 -62 -96 -48 -90 -26R-62 -32 -42 -48 -38 -110Z"),
    shade("M-90 -26R-62 -32 -42 -48 -38 -90Q-48 -52 -60 -44Z"),
    place(_CUFF, -92, -37, turn=-16),
    place(_PUFF),
)
FLYING_CAPE = group(
    shape(MAIN, "M20 -140C80 -140 90 -70 150 -24Q150 8 124 4Q116 30 90 22Q70 34 30 10Z"),
    shade("M40 -100Q80 -40 90 22Q70 34 30 10Z"),
    line("M74 -80Q100 -30 124 4M66 -50Q82 -10 90 22", 1.6),
)

ROBE = group(
    shape(BROWN, "M-40 240Q-62 254 -60 264Q-36 268 -14 250ZM10 246Q22 268 46 268Q50 256 36 240Z"),
    shape(MAIN, "M-40 -136H40L40 -30Q60 100 58 246Q0 260 -68 244Q-60 100 -40 -30Z"),
    shade(
        "M22 -120H40V-30Q60 100 58 246L34 250Q38 80 22 -120Z"
        "M-30 0Q-44 120 -42 246L-30 248Q-36 120 -30 0Z"
    ),
    shape(GOLD, "M-14 -120H8L12 230H-22ZM-67 220Q0 236 58 222V248Q0 262 -69 246Z"),
    beads("M-3 -90L-5 222M-56 236Q0 247 56 236", 9, TRIM, 20),
    line("M-30 0Q-44 120 -42 222M24 10Q36 120 34 224", 1.5),
    place(BELT, y=4),
)
OPEN_MANTLE = group(
    shape(
        MAIN,
        "M-40 -138C-84 -120 -84 20 -116 170Q-104 192 -76 196L-62 244Q-36 60 -30 -130Z"
        "M40 -138C96 -120 96 20 112 166Q96 186 66 192L52 244Q44 60 26 -130Z",
    ),
    shade(
        "M-70 -30Q-80 100 -98 188L-84 194Q-70 100 -70 -30Z"
        "M76 -20Q88 100 88 190L108 178Q94 80 76 -20Z"
    ),
    line("M-70 -30Q-80 100 -98 188M76 -20Q88 100 88 190", 1.6),
    hatch("M-80 0Q-90 90 -108 168M90 -10Q96 80 108 166", 9),
    beads("M-64 -10Q-68 90 -84 176M64 20Q70 100 74 176", 7, TRIM, 24),
    band(WHITE, "M-36 -110Q-40 60 -64 236M34 -110Q48 60 54 236", 17),
    ermine("M-37 -70Q-42 70 -63 230M38 -70Q49 70 54 230"),
)
WRAPPED_MANTLE = group(
    shape(MAIN, "M-40 -138C-84 -120 -84 20 -112 176Q-96 196 -64 200L-36 -130Z"),
    shade("M-56 -60L-84 194 -64 200 -40 -60Z"),
    shape(
        MAIN,
        "M40 -138C100 -120 100 20 112 150Q90 186 50 204Q-20 200 -74 130Q-70 60 -52 6Q10 16 40 -50Z",
    ),
    shade(
        "M60 -20Q30 70 -66 70L-70 90Q40 96 60 -20ZM70 0Q66 120 -20 166L6 180Q80 120 70 0Z"
        "M84 0Q96 110 70 194L100 168Z"
    ),
    line("M60 -20Q30 70 -62 70M70 0Q66 120 -20 160M84 0Q96 110 74 190M62 10Q44 100 -44 120", 1.6),
    band(GOLD, "M-70 128Q-20 192 50 198Q88 182 107 148", 13),
    beads("M-66 133Q-18 192 50 198Q88 182 105 152", 6, TRIM, 15),
    shape(WHITE, "M-53 -2Q6 0 30 -90H50Q36 24 -58 24Z"),
    ermine("M-44 11Q18 8 38 -70"),
)
ERMINE_COLLAR = group(
    place(NECK),
    shape(
        WHITE,
        symmetric(
            "M0 -134Q14 -136 20 -150Q64 -144 78 -96Q66 -82 52 -88Q40 -72 26 -82Q12 -70 0 -78"
        ),
    ),
    line(paired("M62 -110L64 -101M44 -130L46 -122M42 -102V-94M16 -94V-87"), 4),
    band(GOLD, "M-30 -142Q-26 -106 0 -104Q26 -106 30 -142", 5),
    circle(GOLD, 0, -98, 10),
    circle(RED, 0, -98, 4, stroke="none"),
)
_WIDE_CUFF = band(GOLD, "M-108 -84Q-124 -50 -110 -14", 8)
RAISED_SLEEVE = group(
    shape(MAIN, "M-50 -110H-74L-80 -68 -108 -86Q-126 -50 -110 -8Q-70 -14 -52 -44Z"),
    shade("M-112 -14Q-70 -30 -56 -90L-52 -44Q-70 -14 -110 -8Z"),
    line("M-80 -68L-70 -54M-92 -62Q-96 -40 -90 -24", 1.6),
    _WIDE_CUFF,
)
LOWERED_SLEEVE = group(
    shape(MAIN, "M-50 -110H-74L-82 -50 -112 -28Q-118 10 -98 46Q-60 10 -50 -40Z"),
    shade("M-100 40Q-66 -10 -58 -90L-50 -40Q-60 10 -98 46Z"),
    line("M-82 -50L-68 -44M-92 -28Q-94 0 -86 14", 1.6),
    band(GOLD, "M-110 -27Q-116 10 -98 42", 8),
)
SCEPTRE_ARM = group(
    shape(MAIN, "M52 -110H76R88 -70 88 -36 70 4 52 14L40 -44 58 -58Z"),
    shade("M80 -96R88 -70 88 -36 70 4 52 14Q82 -30 80 -96Z"),
    band(GOLD, "M41 -44Q50 -20 53 10", 8),
    band(GOLD, "M12 14L78 -156", 6),
    place(shape(GOLD, symmetric("M0 -34Q12 -20 4 -12Q18 -20 16 -4L6 0 8 6H0")), 79, -158, turn=21),
)
