"""The Neapolitan aces, and the mask that ties the three of clubs."""

from art.italian import hats, suits
from art.ornaments import BOW, FLOWER, LEAF
from art.palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    MAIN,
    OCHRE,
    RED,
    SAND,
    SKY,
    STEEL,
    WHITE,
)
from art.paths import paired, symmetric
from art.svg import (
    band,
    beaded_ring,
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
from games.rules.cards import Card

_QUILL = shape(MAIN, "M-13 0Q-20 70 0 112Q20 70 13 0ZM0 20V88", stroke_width=2)
_HALF_EAGLE = group(
    *(
        place(_QUILL, x, y, turn=turn, main=colour)
        for x, y, turn, colour in (
            (128, -120, -24, GREEN),
            (126, -86, -20, RED),
            (120, -50, -16, GREEN),
            (110, -16, -12, RED),
            (92, 10, -8, GREEN),
            (14, 120, -28, GREEN),
            (8, 136, -13, RED),
        )
    ),
    shape(
        GOLD,
        "M30 -70C70 -70 84 -110 96 -150Q116 -178 152 -168Q136 -156 146 -132Q134 -128 144 -102"
        "Q128 -98 138 -70"
        "Q122 -64 130 -36Q112 -32 118 -2Q100 0 100 30L30 40Z",
    ),
    line("M106 -140Q116 -122 126 -138M100 -114Q112 -96 124 -112M98 -86Q110 -70 120 -86", 1.8),
    band(GOLD, "M66 136L100 160M100 160L126 154M100 160L120 178M100 160L98 186", 7),
    shape(OCHRE, "M20 80L70 84Q88 116 78 150L66 142 58 154 50 138 36 142Z"),
    shape(GOLD, "M62 -190Q96 -194 94 -162Q84 -174 74 -170L82 -158 58 -164Z"),
    shape(
        OCHRE,
        "M0 -60V-110Q18 -130 12 -168L2 -180 14 -184 8 -198Q54 -216 70 -188L62 -164Q44 -160 48 -138"
        "Q54 -110 70 -92L56 -92 58 -60Z",
    ),
    line(
        "M20 -146Q28 -132 36 -146M18 -122Q28 -106 38 -122M4 -100Q14 -86 24 -100Q34 -86 44 -100", 1.8
    ),
    circle(WHITE, 50, -186, 6, stroke_width=2),
    line("M51 -186V-185", 5),
)
_COINS = group(
    mirrored(_HALF_EAGLE),
    place(_QUILL, 0, 150, main=GOLD),
    shape(OCHRE, symmetric("M0 60H40L30 150 16 144 0 166")),
    place(hats.CROWN, 0, -190, 0.6, main=RED, pen=3.6),
    circle(RED, 0, 14, 106),
    place(beaded_ring(98, 36, 7, GOLD), y=14),
    place(suits.COIN, 0, 14, 1.5, pen=1.8),
)

_SCROLL = band(
    GREEN, "M92 -62C120 -130 182 -96 156 -46C140 -20 112 -6 116 24Q124 46 142 34Q148 20 134 18", 10
)
_CUPS = group(
    mirrored(_SCROLL),
    shape(GOLD, symmetric("M0 80H34Q10 120 16 170Q26 200 70 216V230H0")),
    mirrored(group(place(LEAF, 4, 172, turn=128))),
    place(LEAF, 0, 172, turn=180),
    shape(GREEN, symmetric("M0 222H76L84 252H0")),
    beads("M-64 237H65", 9, GOLD, 16),
    shape(RED, symmetric("M0 122H22Q46 136 22 152H0")),
    hatch("M-24 137H26", 14),
    shape(GOLD, symmetric("M0 -110H90Q68 -60 88 -10C130 20 90 96 0 102")),
    hatch("M72 -96Q62 -56 76 -16M-72 -96Q-62 -56 -76 -16", 14),
    shape(RED, symmetric("M0 10H102C112 50 70 98 0 102")),
    shape(
        GOLD,
        paired("M88 18Q88 58 44 84Q66 56 66 18ZM50 18Q54 62 22 92Q32 56 26 18Z")
        + "M-12 18H12Q12 64 0 94Q-12 64 -12 18Z",
        stroke_width=1.8,
    ),
    shade("M80 10H102C112 50 70 98 0 102Q80 80 80 10Z"),
    shape(GREEN, symmetric("M0 -12H98Q112 0 102 14H0")),
    beads("M-90 1H91", 9, WHITE, 18),
    mirrored(place(LEAF, 22, -54, 0.8, 90)),
    place(FLOWER, 0, -54, 1.3, main=RED),
    shape(RED, symmetric("M0 -206Q16 -204 22 -184C40 -160 84 -166 88 -116H0")),
    shape(
        GOLD,
        paired("M20 -170Q66 -152 70 -122H50Q46 -150 20 -170ZM8 -170Q32 -150 32 -122H12Z"),
        stroke_width=1.8,
    ),
    shape(BLUE, symmetric("M0 -122H98Q110 -110 96 -96H0")),
    beads("M-88 -109H89", 8, GOLD, 16),
    mirrored(place(LEAF, 4, -204, 0.8, 66)),
    shape(GOLD, symmetric("M0 -270Q26 -240 18 -220Q12 -206 6 -204L22 -192H0")),
    line("M-12 -246L16 -226M-16 -230L8 -212M12 -246L-16 -226M16 -230L-8 -212", 1.6),
)

_TASSEL = group(
    shape(GOLD, "M-6 8L-15 46Q0 54 15 46L6 8Z"), hatch("M-9 36H12", 20), circle(RED, 0, 4, 10)
)
_SWORDS = group(
    band(RED, "M10 -64C110 -130 170 -20 110 40S-110 40 -126 110", 20),
    beads("M34 -78C120 -110 160 -12 110 40S-110 40 -126 110", 7, GOLD),
    place(_TASSEL, -128, 116, 1.2),
    shape(SKY, "M-34 -130C-40 20 -30 170 66 276Q72 230 50 196L58 180C22 90 20 -10 22 -130Z"),
    tint(STEEL, "M-4 -128C-8 20 2 160 64 268Q68 230 47 196L55 180C20 90 18 -10 20 -128Z"),
    line("M-4 -128C-8 20 2 160 56 254", 1.6),
    hatch("M-26 -60C-28 40 -14 140 22 206", 10, BLUE),
    shape(GOLD, symmetric("M0 -130H30V-76Q12 -74 0 -44"), transform="translate(-6)"),
    band(GOLD, "M50 -142C92 -170 70 -240 8 -248", 9),
    shape(GREEN, "M-20 -146Q-28 -196 -16 -236H10Q16 -190 8 -146Z"),
    line("M-21 -162L10 -172M-23 -180L11 -190M-22 -198L11 -208M-19 -216L10 -226", 3.6, GOLD),
    shape(GOLD, "M-18 -232Q-46 -236 -44 -256Q-30 -282 0 -276Q24 -266 14 -232Z"),
    circle(RED, -12, -255, 8),
    shape(
        GOLD,
        "M-96 -104C-124 -130 -90 -156 -50 -152H56Q78 -152 84 -168Q104 -166 98 -148Q86 -126 50 -128"
        "H-56Q-90 -134 -78 -116Q-80 -98 -96 -104Z",
    ),
    hatch("M-84 -138Q-60 -142 70 -140", 9),
    place(FLOWER, -6, -136, 1.25, main=RED),
)

_BOUGH = group(
    line("M0 0Q40 -16 62 -70", 5),
    *(
        place(LEAF, x, y, 1.2, turn)
        for x, y, turn in ((60, -66, 16), (50, -44, 72), (46, -40, -22), (26, -14, 96))
    ),
    circle(RED, 48, -42, 7),
)
_CLUBS = group(
    place(_BOUGH, 50, -30),
    place(_BOUGH, -44, -50, flip=True),
    place(_BOUGH, -24, 130, 1.1, -14, flip=True),
    place(_BOUGH, 20, 150, turn=14),
    shape(
        GOLD,
        "M-22 262R-20 170 -32 70 -44 -10L-70 -44 -52 -62R-60 -130 -70 -190 -50 -250L46 -262"
        "R68 -210 62 -140"
        "L84 -134 56 -84R44 -10 32 70L48 78 26 118R20 190 24 262Q0 274 -22 262Z",
    ),
    shape(
        RED,
        "M46 -262R68 -210 62 -140L84 -134 56 -84R44 -10 32 70L48 78 26 118R20 190 24 262L4 268"
        "R0 150 10 10 22 -120 14 -250Z",
    ),
    hatch("M-56 -200R-46 -120 -34 -10 -14 150", 14),
    shape(
        SAND,
        "M-50 -250C-34 -284 30 -288 46 -262C34 -232 -30 -226 -50 -250Z"
        "M-70 -44Q-76 -68 -52 -62Q-48 -42 -70 -44ZM84 -134Q84 -158 60 -148Q60 -128 84 -134Z",
    ),
    line(
        "M-28 -254Q0 -276 26 -260Q4 -240 -12 -254Q0 -262 8 -258"
        "M-16 -180Q-34 -150 -14 -124Q2 -150 -16 -180ZM-22 -100Q-20 -40 -10 0"
        "M40 -210Q46 -170 38 -110M28 -50L18 60",
        2,
    ),
    place(BOW, 0, 60, 0.8, main=BLUE),
)

ACES = {Card("Ao"): _COINS, Card("Ac"): _CUPS, Card("Ae"): _SWORDS, Card("Ab"): _CLUBS}

MASK = group(
    mirrored(
        group(place(LEAF, 30, -30, turn=50), shape(GOLD, "M44 -20Q74 -34 66 -4Q62 14 44 16Z"))
    ),
    shape(GOLD, symmetric("M0 -60C40 -62 56 -34 52 4Q48 50 0 72")),
    shape(WHITE, paired("M10 -12Q24 -28 38 -14Q24 -2 10 -12Z"), stroke_width=2),
    line(paired("M23 -15V-14"), 10),
    line(paired("M6 -24Q22 -46 44 -28"), 6),
    line("M-20 -46Q0 -52 20 -46", 1.6),
    shape(RED, "M-24 32H24Q20 58 0 58Q-20 58 -24 32Z"),
    shape(WHITE, "M-17 34H17L14 44H-14Z", stroke_width=1.4),
    shape(BROWN, paired("M0 18C30 4 50 34 74 18Q84 8 78 -2C104 10 88 48 54 44Q20 42 0 30Z")),
    shape(OCHRE, symmetric("M0 -18H5L9 4Q20 10 14 18L0 23"), stroke_width=2),
)
