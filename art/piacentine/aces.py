"""The Piacentine aces: the eagle, the great cup, the cherub's sword and the trunk."""

from art import heads
from art.human_hands import FIST
from art.ornaments import LEAF
from art.palette import BLUE, GOLD, GREEN, LIME, MAIN, OCHRE, RED, SKIN, SKY, SLATE, WHITE
from art.paths import paired, symmetric
from art.piacentine import suits
from art.piacentine.flourishes import CROWN, GARLAND, VINE
from art.svg import band, beads, circle, group, hatch, line, mirrored, place, shade, shape
from games.rules.cards import Card

# Hangs from the origin.
_FEATHER = group(
    shape(MAIN, "M-9 0Q-24 76 0 104Q24 76 9 0Z", stroke_width=2.2), line("M0 10V84", 1.6)
)
_HALF_EAGLE = group(
    *(place(_FEATHER, 158 - 19 * n, -112 + 24 * n, 1.4, -3, main=SLATE) for n in range(4)),
    *(place(_FEATHER, 156 - 22 * n, -140 + 18 * n, 0.9, -4, main=GOLD) for n in range(4)),
    shape(
        RED,
        "M36 -70C84 -76 70 -170 124 -188Q164 -196 174 -150Q176 -108 156 -124Q148 -90 132 -108"
        "Q124 -70 108 -88Q100 -52 84 -66L60 -30Z",
    ),
    line("M112 -156Q120 -138 130 -158Q142 -140 150 -162M96 -124Q104 -106 114 -126", 2),
    place(_FEATHER, 18, 140, 1.1, -30, main=GOLD),
    place(_FEATHER, 8, 152, 1.15, -15, main=RED),
    band(
        GOLD, "M76 140L112 166M146 164Q132 154 112 166Q138 172 138 192M112 166Q118 186 106 198", 8
    ),
    shape(SLATE, "M30 90L84 70Q106 110 98 154L84 144 76 162 66 144 50 150Z"),
)
_COINS = group(
    mirrored(_HALF_EAGLE),
    place(_FEATHER, 0, 156, 1.22, main=GOLD),
    shape(SLATE, symmetric("M0 -90H50Q96 -30 80 60L36 166 20 158 0 182")),
    shape(GOLD, "M-30 -200C-70 -208 -90 -184 -80 -154Q-72 -172 -56 -172L-66 -158 -26 -164Z"),
    shape(
        SLATE,
        "M-40 -198Q-20 -226 18 -216Q44 -206 40 -168Q38 -130 62 -84L40 -90 34 -66 16 -82 0 -58"
        " -16 -82 -34 -66 -40 -90 -60 -84Q-20 -130 -34 -164Q-26 -182 -40 -198Z",
    ),
    line(
        "M-14 -146Q-6 -130 2 -146Q12 -130 20 -146M-26 -116Q-16 -98 -8 -116Q2 -98 10 -116"
        "Q20 -98 28 -116",
        2.6,
        GOLD,
    ),
    circle(WHITE, -14, -190, 10, stroke_width=2),
    line("M-16 -190V-189", 9),
    line("M-28 -200L0 -201M-56 -172L-32 -178", 3),
    place(CROWN, 2, -222, 1.02),
    circle(WHITE, 0, 34, 94),
    place(suits.COIN, 0, 34, 1.36, pen=2),
)

_HANDLE = group(
    band(GOLD, "M92 30C170 0 186 -90 160 -146C138 -188 84 -170 96 -132Q108 -110 126 -128", 14),
    beads("M112 20C170 -10 184 -90 160 -146C142 -180 104 -174 96 -150", 5, RED, 14),
    place(LEAF, 150, -24, 1.1, -24),
    circle(RED, 124, -132, 12),
)
_CUPS = group(
    mirrored(_HANDLE),
    shape(GOLD, symmetric("M0 110H20L14 190Q30 216 76 228L84 262H0")),
    shape(RED, symmetric("M0 232H78L86 264H0")),
    shape(GOLD, symmetric("M0 232H30L34 264H0"), stroke_width=1.8),
    hatch("M-72 248H-36M40 248H76", 20),
    shape(BLUE, symmetric("M0 150H24L44 168 24 186H0")),
    beads("M-24 168H25", 9, WHITE, 16),
    shape(RED, symmetric("M0 -110H92Q70 -70 84 -30Q116 10 112 56L30 134H0")),
    shape(GOLD, symmetric("M0 -110H44Q34 -70 40 -30Q56 10 54 66L14 134H0")),
    hatch("M-72 -96Q-62 -60 -76 -24Q-98 10 -100 48", 14),
    shade("M74 -110H92Q70 -70 84 -30Q116 10 112 56L30 134 90 54Q90 10 68 -26Z"),
    shape(BLUE, paired("M112 56L54 70 14 134H30Z") + "M-30 80H30L0 126Z", stroke_width=2),
    band(GOLD, "M-112 54L-54 68H54L112 54", 12),
    beads("M-104 56L-54 68H54L112 54", 6, RED),
    shape(BLUE, "M0 -92L20 -60 0 -28 -20 -60Z"),
    place(GARLAND, 0, 16, 0.85),
    shape(BLUE, symmetric("M0 -214H14Q26 -150 88 -126H0")),
    shape(SKY, symmetric("M0 -214H6Q10 -160 38 -126H0"), stroke_width=1.8),
    shape(GOLD, symmetric("M0 -130H92L100 -118 92 -104H0")),
    beads("M-80 -117H81", 10, RED),
    shape(GOLD, symmetric("M0 -282L22 -250 8 -226 26 -218 20 -206H0")),
    circle(RED, 0, -251, 7, stroke_width=1.8),
)

_CHERUB = group(
    *(place(_FEATHER, 78, 4, 0.95 - n / 12, -146 + 23 * n, main=RED) for n in range(5)),
    *(place(_FEATHER, 72, 6, 0.58, -150 + 30 * n, main=GOLD) for n in range(4)),
    shape(
        SKIN,
        "M40 120R52 168 62 196 72 226 76 244 56 260Q76 270 98 256R94 228 94 192 84 164 82 110Z"
        "M0 106R-16 146 -18 178 -14 210 -8 238L-34 254Q-14 264 14 252R12 222 18 190 18 172 46 130Z",
    ),
    shape(SKIN, "M24 -14L4 4Q6 40 -2 70Q-10 100 4 124H78Q92 100 80 64L84 6 60 -14Z"),
    shade("M70 20L82 10 80 64Q92 100 78 124H62Q78 90 70 20Z"),
    line("M24 84Q28 90 32 84M-8 172Q0 178 6 172M64 182Q72 186 78 178", 2),
    shape(
        BLUE, "M-6 94Q40 112 86 88Q120 100 138 150L118 144 116 166Q104 130 86 120Q40 156 -8 122Z"
    ),
    line("M4 112Q40 128 76 106", 1.8),
    shape(SKIN, "M14 0Q-10 6 -24 34L-66 44 -62 66 -14 60Q6 50 18 28"),
    shape(SKIN, "M62 4C92 0 94 40 70 64Q50 84 -60 94L-62 72Q10 66 40 50L52 28"),
    group(
        place(heads.FACE),
        place(heads.CURLS),
        fill=OCHRE,
        stroke_width=3.6,
        transform="translate(40 -50)scale(.78 .66)",
    ),
)
_SWORDS = group(
    shape(LIME, "M-130 268Q-70 236 10 246Q80 236 118 264Q20 286 -130 268Z", stroke_width=2),
    place(GARLAND, -76, -128, 0.72, 184),
    shape(
        SKY, "M-116 20C-134 -100 -90 -230 56 -284Q30 -250 26 -216L8 -218C-52 -160 -68 -80 -58 20Z"
    ),
    shape(
        BLUE, "M-86 20C-100 -90 -66 -206 56 -284Q30 -250 26 -216L8 -218C-52 -160 -68 -80 -58 20Z"
    ),
    hatch("M-106 6C-116 -70 -100 -150 -50 -210", 12),
    place(GARLAND, -76, -96, 0.76, 14),
    place(VINE, -128, 256, 0.7, main=RED),
    place(_CHERUB),
    shape(RED, "M-96 30H-74L-70 112H-90Z"),
    circle(GOLD, -80, 120, 16),
    shape(
        GOLD,
        "M-88 -8Q-76 14 -40 10Q-22 16 -30 32Q-60 28 -86 40Q-110 30 -142 40Q-154 24 -136 16"
        "Q-100 18 -88 -8Z",
    ),
    circle(RED, -87, 22, 7, stroke_width=1.8),
    place(FIST, -78, 56, 1.05),
    place(FIST, -76, 86, 1.05),
)

_CLUBS = group(
    place(VINE, 44, 20, 1.05, 32, main=RED),
    place(VINE, -36, 20, 1.1, -32, flip=True, main=RED),
    shape(
        GREEN,
        "M-8 262R-6 190 -18 110 -24 40 -44 -20 -48 -90 -70 -160 -66 -226 -44 -262L52 -266"
        "R74 -214 66 -150 68 -90 52 -30 54 40 42 110 44 190 50 262Z",
    ),
    shape(
        LIME,
        "M2 250R-8 110 -32 -20 -38 -90 -58 -166 -44 -240R-30 -160 -12 -60 4 100 2 250Z",
        stroke="none",
    ),
    hatch("M60 -220R54 -150 54 -90 40 -30 42 40 32 110", 16),
    shape(
        GOLD,
        "M-44 -262C-30 -290 40 -292 52 -266C40 -234 -34 -234 -44 -262Z"
        "M-8 262C-4 246 46 246 50 262S-4 280 -8 262Z"
        "M10 -190C36 -186 32 -134 10 -130S-16 -186 10 -190Z",
    ),
    line("M-24 -262Q4 -282 32 -266Q10 -246 -8 -260Q4 -268 12 -264M10 -170V-150", 3, RED),
    line("M20 -110Q28 -70 16 -30M14 10Q24 40 18 80M20 200V236M34 -226Q46 -200 40 -176", 2),
    place(suits.KNOB, -58, -156, 2.1, flip=True, pen=1.4),
    place(suits.KNOB, 60, -116, 2),
    place(suits.KNOB, -38, -50, 1.7, flip=True),
    place(suits.KNOB, 48, 50, 1.5),
    shape(SKIN, "M-70 132L-34 118Q-20 92 10 96Q34 100 30 114L0 122 4 186Q-24 194 -40 176L-62 180Z"),
    band(SKIN, "M50 124L10 130M52 143L6 147M52 162L8 164M48 180L14 180", 15),
    shape(RED, "M-84 122Q-130 86 -176 112V232Q-116 240 -76 194Z"),
    shape(
        GOLD,
        "M-170 134Q-134 112 -98 138Q-134 130 -170 146ZM-170 170L-96 156 -170 184Z"
        "M-170 206Q-130 204 -92 178Q-124 218 -170 218Z",
        stroke_width=1.8,
    ),
    band(BLUE, "M-86 122L-78 194", 14),
    shape(
        WHITE,
        "M-76 122L-56 112Q-46 124 -54 134Q-42 144 -50 154Q-40 166 -48 174Q-40 188 -48 196L-68 192Z",
    ),
)

ACES = {Card("Ao"): _COINS, Card("Ac"): _CUPS, Card("Ae"): _SWORDS, Card("Ab"): _CLUBS}
