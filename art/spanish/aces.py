"""The Spanish aces."""

from art.ornaments import BOW, FLOWER, LAUREL, LEAF
from art.palette import (
    BLUE,
    CHESTNUT,
    GOLD,
    GREEN,
    OCHRE,
    PINE,
    RED,
    SAND,
    SKY,
    WHITE,
    WINE,
)
from art.paths import paired, symmetric
from art.spanish import hats, suits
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
    wheel,
)
from games.rules.cards import Card

_GREAT_COIN = group(
    circle(GOLD, 0, 0, 134),
    beaded_ring(124, 48, 8, OCHRE),
    circle(RED, 0, 0, 114),
    wheel(
        shape(
            GOLD,
            "M-16 -88Q-14 -106 0 -114Q14 -106 16 -88ZM-16 88Q-14 106 0 114Q14 106 16 88Z",
            stroke_width=1.6,
        ),
        9,
    ),
    place(suits.COIN, scale=1.52, pen=1.8),
)
_COINS = group(
    place(mirrored(LAUREL), 0, 210, 1.08),
    place(BOW, 0, 214, 0.62, main=RED, pen=3.6),
    place(hats.CROWN, 0, -88, 1.08, main=RED),
    place(_GREAT_COIN, 0, 4, 1),
)

_HANDLE = group(
    band(
        GOLD, "M84 -70C130 -130 176 -70 140 -24C120 2 92 14 96 44Q104 66 122 52Q128 38 114 36", 11
    ),
    place(LEAF, 150, -50, 0.8, -50),
)
_CUPS = group(
    mirrored(_HANDLE),
    shape(GOLD, symmetric("M0 70H30Q8 110 18 170Q28 206 72 222V246H0")),
    shape(RED, symmetric("M0 184H24Q36 208 72 222Q36 232 0 232")),
    line(paired("M14 192Q20 212 40 222") + "M0 192V224", 4, GOLD),
    hatch("M-66 236Q0 242 68 236", 8),
    shape(BLUE, symmetric("M0 116Q40 116 40 134Q40 152 0 152")),
    beads("M-26 134H27", 9, GOLD, 17.3),
    shape(RED, symmetric("M0 -104H100Q82 -70 90 -20C96 50 56 90 0 92")),
    shape(
        GOLD,
        paired("M74 16Q82 52 36 78Q58 50 56 18ZM42 20Q50 58 18 82Q28 54 22 22Z")
        + "M-10 22H10Q12 60 0 84Q-12 60 -10 22Z",
        stroke_width=1.8,
    ),
    shade("M66 -100H98Q82 -70 90 -20C96 50 56 90 0 92Q84 56 66 -100Z"),
    shape(GOLD, symmetric("M0 -6Q50 -6 90 -16V8Q50 20 0 20")),
    beads("M-76 -1Q0 15 80 -2", 10, GREEN, 19),
    mirrored(group(place(LEAF, 22, -46, turn=82), place(LEAF, 16, -48, 0.7, 46))),
    place(FLOWER, 0, -46, 1.1, main=WHITE),
    shape(RED, symmetric("M0 -196Q20 -196 30 -172Q80 -160 94 -108H0")),
    line(paired("M24 -164Q58 -150 66 -116M10 -164Q22 -146 24 -116"), 6, GOLD),
    shape(GREEN, symmetric("M0 -182H30Q38 -174 30 -166H0")),
    shape(GOLD, symmetric("M0 -114H104Q114 -102 102 -92Q50 -84 0 -84")),
    hatch("M-98 -103Q0 -96 100 -103", 11),
    shape(GOLD, symmetric("M0 -268Q20 -246 8 -228Q30 -240 28 -218Q18 -208 8 -210L16 -192H0")),
)

# A ribbon wound round an upright: first what passes behind it, then what passes in front.
_BEHIND = group(
    shape(WINE, "M84 -118L-92 -66V-36L84 -88ZM92 -6L-100 44V74L92 24Z"),
)
_IN_FRONT = group(
    shape(
        RED,
        "M-70 -170C-20 -196 30 -130 84 -118Q96 -102 84 -88C30 -98 -20 -160 -62 -140"
        "L-98 -122 -88 -146 -112 -152Z"
        "M-92 -66C-30 -74 30 -4 92 -6Q104 10 92 24C30 28 -30 -42 -92 -36Q-104 -52 -92 -66Z"
        "M-100 44C-150 70 -110 120 -140 168L-120 164 -108 184C-84 136 -116 100 -100 74Z",
    ),
    beads("M-64 -157C-20 -176 30 -114 84 -103M-88 -51C-30 -58 30 12 92 9", 7, GOLD),
)
_QUILLON = shape(GOLD, "M0 112Q40 130 66 116Q78 108 70 98C84 80 110 104 96 126Q70 156 0 146Z")
_SWORDS = group(
    place(_BEHIND, y=-10),
    shape(SKY, symmetric("M0 -278Q32 -240 34 -196L28 120H0")),
    shape(BLUE, "M0 -278Q32 -240 34 -196L28 120H0Z"),
    hatch("M-24 -190L-20 100", 12, BLUE),
    place(_IN_FRONT, y=-10),
    shape(RED, symmetric("M0 144H13Q24 190 12 232H0")),
    line("M-15 174L15 162M-17 192L17 180M-16 210L17 198M-13 226L15 215", 4, GOLD),
    mirrored(_QUILLON),
    hatch("M-84 126Q-50 142 0 132Q50 142 86 124", 8),
    shape(GOLD, symmetric("M0 76Q8 98 24 100Q40 130 22 152L0 166")),
    place(FLOWER, 0, 126, 0.8, main=RED),
    shape(GOLD, symmetric("M0 226Q28 228 26 248Q22 266 6 268L0 278")),
    circle(BLUE, 0, 248, 9),
)

_SHOOT = group(
    line("M0 0Q30 -10 50 -50", 4),
    place(LEAF, 48, -46, turn=20),
    place(LEAF, 36, -26, turn=84),
    place(LEAF, 30, -20, turn=-10),
)
_CLUBS = group(
    place(_SHOOT, 44, -14, 1.3, 10),
    place(_SHOOT, -36, -24, 1.3, -14, flip=True),
    place(_SHOOT, -18, 126, 1.15, -22, flip=True),
    place(_SHOOT, 24, 104, 1.1, 24),
    shape(
        CHESTNUT,
        "M-26 256R-19 206 -24 150 -22 96 -32 40 -38 -20 -52 -80 -60 -128 -76 -172 -74 -218"
        " -52 -250 -24 -264 10 -270 46 -256 68 -226 76 -190 66 -146 56 -100 50 -44 36 14 33 70"
        " 24 130 20 200 26 256Z",
    ),
    tint(
        PINE,
        "M-14 240R-15 100 -29 -16 -50 -124 -65 -190 -30 -252R-40 -196 -28 -120 -12 0 -14 240Z",
    ),
    shade(
        "M26 -266R68 -226 76 -190 66 -146 56 -100 50 -44 36 14 33 70 24 130 20 200 26 256H8"
        "R10 120 18 0 34 -120 46 -200 26 -266Z"
    ),
    hatch("M56 -226R65 -188 47 -100 40 -44 27 16 16 130 15 246", 13),
    line(
        "M-8 -254Q-24 -238 -24 -212M14 -250Q36 -242 44 -222M-2 -224R-14 -186 2 -146 8 -104"
        "M-44 -234R-56 -190 -42 -136 -28 -84M-18 -50R-14 -20 -16 10M20 -92R16 -50 8 -24"
        "M-30 -186R-24 -146 -10 -104 -4 -56M34 -150Q24 -134 24 -116"
        "M0 -8R-12 34 -4 84 -6 140M10 8R16 36 8 76M-4 200V240",
        2.2,
    ),
    shape(PINE, "M16 -210C44 -220 52 -172 30 -166S-4 -200 16 -210Z", stroke_width=2.2),
    line("M32 -178C12 -172 10 -204 26 -199Q35 -192 24 -187", 2.2),
    place(suits.STUB, -59, -122, 2.2, flip=True, pen=1.2),
    place(suits.STUB, 55, -100, 2, pen=1.2),
    place(suits.STUB, -30, 44, 1.5, flip=True, pen=1.6),
    shape(SAND, "M-26 256C-24 242 24 242 26 256S-24 272 -26 256Z"),
    line("M-12 257Q0 249 12 256Q2 263 -2 257", 1.8, CHESTNUT),
    place(BOW, 0, 170, 0.86, main=RED),
)

ACES = {Card("Ao"): _COINS, Card("Ac"): _CUPS, Card("Ae"): _SWORDS, Card("Ab"): _CLUBS}
