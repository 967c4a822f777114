"""The Piacentine aces: the eagle, the great cup, the cherub's sword and the trunk."""

from art import heads
from art.human_hands import FIST
from art.ornaments import LEAF
from art.palette import BLUE, GOLD, GREEN, LIME, MAIN, OCHRE, RED, ROSE, SKIN, SKY, SLATE, WHITE
from art.paths import paired, symmetric
from art.piacentine import suits
from art.piacentine.flourishes import CROWN, GARLAND, SPRAY, TULIP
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
    wheel,
)
from games.rules.cards import Card

# Hangs from the origin.
_FEATHER = group(
    shape(MAIN, "M-9 0Q-24 76 0 104Q24 76 9 0Z", stroke_width=2.2), line("M0 10V84", 1.6)
)
_HALF_EAGLE = group(
    *(place(_FEATHER, 150 - 18 * n, -124 + 27 * n, 1.4, -3, main=SLATE) for n in range(4)),
    *(place(_FEATHER, 151 - 21 * n, -146 + 20 * n, 0.95, -4, main=GOLD) for n in range(4)),
    shape(
        RED,
        "M36 -70C96 -70 100 -110 84 -140Q76 -186 126 -190Q150 -190 172 -200Q176 -180 164 -170"
        "Q178 -140 156 -128Q156 -96 136 -104Q130 -70 112 -82Q104 -48 86 -60L60 -30Z",
    ),
    line("M104 -158Q112 -140 122 -160Q134 -144 142 -164M112 -126Q122 -110 130 -130", 2.4, GOLD),
    place(_FEATHER, 18, 140, 1.1, -30, main=GREEN),
    place(_FEATHER, 8, 152, 1.15, -15, main=RED),
    band(
        GOLD, "M76 140L112 166M146 164Q132 154 112 166Q138 172 138 192M112 166Q118 186 106 198", 8
    ),
    shape(SLATE, "M30 90L84 70Q106 110 98 154L84 144 76 162 66 144 50 150Z"),
)
_COINS = group(
    mirrored(_HALF_EAGLE),
    place(_FEATHER, 0, 156, 1.22, main=GOLD),
    shape(OCHRE, symmetric("M0 -90H50Q96 -30 80 60L36 166 20 158 0 182")),
    shape(RED, "M-34 -176Q-52 -160 -72 -142Q-46 -148 -30 -166Z", stroke_width=2),
    shape(
        SLATE,
        "M-38 -202Q-20 -226 18 -218L54 -204 40 -196 58 -178 42 -176 54 -154 42 -154"
        "Q42 -120 66 -84L42 -90 36 -62 16 -80 0 -54 -16 -80 -36 -62 -42 -90 -64 -84"
        "Q-12 -128 -28 -162Z",
    ),
    shape(GOLD, "M-36 -204C-70 -210 -86 -188 -76 -164Q-68 -182 -40 -178L-58 -162 -20 -170Z"),
    line(
        "M-10 -146Q-2 -130 6 -146Q16 -130 24 -146M-24 -116Q-14 -98 -6 -116Q4 -98 12 -116"
        "Q22 -98 30 -116",
        2.6,
        GOLD,
    ),
    shape(WHITE, "M-22 -194L6 -200Q4 -182 -10 -183Z"),
    line("M-8 -192V-191", 9),
    place(CROWN, 2, -222, 1.02),
    circle(WHITE, 0, 38, 96),
    place(suits.COIN, 0, 38, 1.4, pen=2),
)

_HANDLE = group(
    band(GOLD, "M92 30C170 0 186 -90 160 -146C138 -188 84 -170 96 -132Q108 -110 126 -128", 14),
    beads("M112 20C170 -10 184 -90 160 -146C142 -180 104 -174 96 -150", 5, RED, 14),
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

_WING = group(
    *(place(_FEATHER, 0, 0, 1.1 - n / 8, -158 + 19 * n, main=RED) for n in range(5)),
    shape(GOLD, "M-8 8Q-6 -50 30 -72Q38 -54 30 -44Q50 -44 42 -24Q56 -14 38 -4Q40 14 -8 8Z"),
)
# About the middle of the face.
_CHERUB_HEAD = group(
    shape(SKIN, "M-34 -28Q-40 -10 -41 8C-42 52 36 54 40 10V-26Z"),
    line("M-28 16V17M18 18V19", 16, ROSE),
    line("M-21 -2V0M9 -2V0", 7),
    line("M-29 -11Q-22 -17 -15 -12M2 -12Q10 -17 18 -10M-11 12Q-7 17 -1 13", 2),
    shape(RED, "M-15 24Q-5 27 5 24Q-5 36 -15 24Z", stroke_width=1.5),
    place(heads.CURLS, -2, -2, 0.7, main=OCHRE, pen=3.6),
)
_CHERUB = group(
    place(_WING, 84, 28, 1.16, 0, pen=2.2),
    shape(
        SKIN,
        "M44 140R50 178 62 200 68 224 76 244 66 260Q90 270 108 258R96 238 100 208 92 182 92 130Z"
        "M6 126R-12 160 -14 186 -12 214 -2 238L-26 252Q-10 266 20 254R18 230 26 204 26 186 54 146Z",
    ),
    shape(
        SKIN,
        "M34 6R10 18 -16 46 -62 52L-62 76R-10 74 14 58R6 92 4 134H90R92 100 84 62 90 24 66 6Z",
    ),
    shape(SKIN, "M78 16R106 36 128 72 116 96 90 114 72 112 76 96L100 74 78 54"),
    line("M34 98Q39 104 44 98M-4 184Q4 190 12 184M68 192Q76 196 84 188M26 58Q34 64 44 58", 2),
    shape(
        BLUE, "M2 112Q44 130 92 112Q128 112 150 166L128 160 124 182Q114 148 94 142Q46 176 -2 140Z"
    ),
    line("M12 132Q46 146 84 128", 1.8),
    shade("M84 66Q94 96 90 114H76Q82 90 76 62ZM92 170L100 208 96 240H88Q92 200 80 160Z"),
    place(_CHERUB_HEAD, 50, -26, 1.08),
)
_SWORDS = group(
    shape(LIME, "M-130 268Q-70 236 10 246Q80 236 118 264Q20 286 -130 268Z", stroke_width=2),
    circle("none", -76, -134, 68, stroke=GREEN, stroke_width=12),
    place(wheel(SPRAY, 6), -76, -134, main=RED),
    shape(
        SKY, "M-116 20C-134 -100 -90 -230 66 -284Q40 -250 36 -216L16 -218C-52 -160 -68 -80 -58 20Z"
    ),
    shape(
        BLUE, "M-86 20C-100 -90 -66 -206 66 -284Q40 -250 36 -216L16 -218C-52 -160 -68 -80 -58 20Z"
    ),
    hatch("M-106 6C-116 -70 -100 -150 -46 -210", 12),
    *(place(SPRAY, -76, -134, turn=turn, main=RED) for turn in (60, 0)),
    place(TULIP, -104, 256, main=RED),
    place(_CHERUB),
    shape(RED, "M-96 30H-74L-71 98H-91Z"),
    circle(GOLD, -80, 104, 16),
    shape(
        GOLD,
        "M-88 -8Q-76 14 -40 10Q-22 16 -30 32Q-60 28 -86 40Q-110 30 -142 40Q-154 24 -136 16"
        "Q-100 18 -88 -8Z",
    ),
    circle(RED, -87, 22, 7, stroke_width=1.8),
    place(FIST, -79, 64, 1.15),
)

_SHOOT = group(
    line("M0 0Q4 -40 -4 -70", 4),
    *(place(LEAF, 0, y, 1.05, turn) for y, turn in ((-16, 62), (-34, -58), (-50, 46), (-66, -12))),
    circle(RED, 2, -34, 7, stroke_width=2),
)
_CLUBS = group(
    place(_SHOOT, 92, -70, 1.05, 30),
    place(_SHOOT, -84, -80, 1.05, -30, flip=True),
    place(_SHOOT, 72, 52, 1, 52),
    place(_SHOOT, -56, 40, 1, -56, flip=True),
    shape(
        GREEN,
        "M-14 258R-10 190 -20 110 -30 40 -48 -20 -56 -90 -58 -140 -76 -186 -78 -236L70 -264"
        "R80 -206 68 -150 72 -90 60 -30 58 40 46 110 46 190 56 266Q20 280 -14 258Z",
    ),
    tint(
        LIME,
        "M-4 254R-10 110 -36 -20 -46 -130 -64 -190 -66 -226H-36R-26 -140 -12 -50 4 100 -4 254Z",
    ),
    shade("M70 -264R80 -206 68 -150 72 -90 60 -30 58 40 46 110 46 190 56 266H36Q20 0 44 -240Z"),
    hatch("M62 -226R58 -150 58 -90 48 -30 46 40 36 110", 16),
    shape(GOLD, "M-78 -236C-70 -280 50 -300 70 -264S-56 -196 -78 -236Z"),
    line("M-48 -240C-34 -266 36 -278 44 -260S-26 -228 -22 -246Q-4 -260 14 -256", 3, RED),
    line(
        "M-10 -206Q-18 -160 -4 -120M14 -210Q24 -180 14 -150M26 -130Q34 -80 20 -40"
        "M2 -90Q10 -40 6 0M22 0Q26 40 18 80M18 206V250",
        2,
    ),
    place(suits.KNOB, -54, -62, 2.2, flip=True),
    place(suits.KNOB, 64, -52, 2.1),
    place(suits.KNOB, -28, 54, 1.7, flip=True),
    place(suits.KNOB, 50, 64, 1.5),
    shape(SKIN, "M-70 132L-34 118Q-20 92 10 96Q34 100 30 114L0 122 4 186Q-24 194 -40 176L-62 180Z"),
    band(SKIN, "M52 124L10 130M54 143L6 147M53 162L8 164M48 180L14 180", 15),
    shape(RED, "M-84 122Q-130 86 -187 112V232Q-116 240 -76 194Z"),
    line("M-176 134Q-134 116 -102 138M-176 172L-100 158M-176 210Q-126 210 -96 178", 9, GOLD),
    band(BLUE, "M-86 122L-78 194", 14),
    shape(
        WHITE,
        "M-76 122L-56 112Q-46 124 -54 134Q-42 144 -50 154Q-40 166 -48 174Q-40 188 -48 196L-68 192Z",
    ),
)

ACES = {Card("Ao"): _COINS, Card("Ac"): _CUPS, Card("Ae"): _SWORDS, Card("Ab"): _CLUBS}
