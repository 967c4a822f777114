"""The sota, the caballo and the rey of each Spanish suit, dressed mostly in its colour."""

from art import heads, horses
from art.heads import head
from art.human_hands import FIST, PALM
from art.palette import (
    BLUE,
    BROWN,
    CHESTNUT,
    GOLD,
    GREEN,
    GREY,
    LIME,
    OCHRE,
    RED,
    SAND,
    SKY,
    SLATE,
    TAN,
    TRIM,
    WHITE,
)
from art.poses import dressed, mounted, standing
from art.spanish import costume, hats, suits
from art.svg import Node, band, beads, group, hatch, line, place, shape, tint, widened
from games.rules.cards import Card

_HIGH_FIST, _LOW_FIST = place(FIST, -131, -81, turn=12), place(FIST, -130, -10)
_COIN = group(place(suits.COIN, -126, -140, 0.92), place(PALM, -128, -78))
_CUP = group(place(suits.CUP, -128, -114, 1.06), place(_HIGH_FIST))
_SWORD = group(place(widened(suits.SWORD, 1.15), -128, -87), place(_LOW_FIST))
_CUDGEL = group(place(widened(suits.CUDGEL, 1.1), -127, -76, 1.06, 2), place(_LOW_FIST))

_GROUND = group(
    tint(SAND, "M-166 262Q-130 232 -20 234Q60 230 74 250Q84 280 -20 280Q-140 282 -166 262Z"),
    line("M-132 260L-140 244M-128 260V238M-124 260L-114 246", 2.6, GREEN),
    hatch("M-80 270Q0 266 56 272", 6, TAN),
)
_TRAPPINGS = group(
    band(TRIM, "M-30 0Q-70 26 -108 4M78 24Q104 40 122 76", 11),
    beads("M-44 8Q-74 22 -106 6M88 31Q108 48 120 72", 5, GOLD),
    shape(TRIM, "M-12 -36Q30 -4 76 8Q80 56 54 92Q6 88 -34 58Z"),
    band(GOLD, "M74 10Q78 54 52 88Q6 84 -32 56", 8),
    band(RED, "M-136 -46Q-112 -14 -90 -40", 2),
)
_REINS = group(place(costume.REIN_ARM), place(FIST, -108, -34, 0.9))
_SCEPTRE = group(place(costume.SCEPTRE_ARM), place(FIST, 28, -28, turn=20))


def _horse(coat: str, mane: str, trappings: str) -> Node:
    return group(place(horses.REARING, main=coat, trim=mane), place(_TRAPPINGS, trim=trappings))


COURTS = {
    Card("Jo"): standing(
        _GROUND,
        place(costume.CAPE, main=OCHRE),
        place(costume.LEGS_AT_EASE, main=GREEN, trim=BROWN),
        dressed(
            GOLD,
            RED,
            costume.SKIRT,
            costume.DOUBLET,
            costume.BELT,
            costume.ARM_AKIMBO,
            costume.RAISED_ARM,
        ),
        head(heads.FACE, heads.BOB, OCHRE, place(hats.BERET, main=RED, trim=WHITE)),
        place(_COIN),
    ),
    Card("Jc"): standing(
        _GROUND,
        place(costume.CAPE, main=RED),
        place(costume.LEGS_AT_EASE, main=SKY, trim=RED),
        dressed(
            RED,
            WHITE,
            costume.TRUNK_HOSE,
            costume.DOUBLET,
            costume.BELT,
            costume.ARM_AKIMBO,
            costume.RAISED_ARM,
        ),
        head(heads.PROFILE, heads.BOB, BROWN, place(hats.CAP, main=RED, trim=SKY)),
        place(_CUP),
        flip=True,
    ),
    Card("Je"): standing(
        _GROUND,
        place(costume.CAPE, main=BLUE),
        place(costume.LEGS, main=RED),
        place(costume.BOOTS, main=BROWN, trim=TAN),
        dressed(
            BLUE,
            GOLD,
            costume.TRUNK_HOSE,
            costume.CUIRASS,
            costume.BELT,
            costume.ARM_AKIMBO,
            costume.LOWERED_ARM,
        ),
        head(heads.FACE, heads.CURLS, BROWN, place(hats.HELMET, trim=RED), heads.MOUSTACHE),
        place(_SWORD),
    ),
    Card("Jb"): standing(
        _GROUND,
        place(costume.CAPE, main=GREEN),
        place(costume.LEGS, main=RED),
        place(costume.BOOTS, main=TAN, trim=GOLD),
        dressed(
            GREEN,
            GOLD,
            costume.SKIRT,
            costume.DOUBLET,
            costume.BELT,
            costume.ARM_AKIMBO,
            costume.LOWERED_ARM,
        ),
        head(heads.FACE, heads.CURLS, TAN, place(hats.CAP, main=GREEN, trim=WHITE)),
        place(_CUDGEL),
        flip=True,
    ),
    Card("Co"): mounted(
        _GROUND,
        _horse(TAN, BROWN, BLUE),
        place(costume.FLYING_CAPE, main=RED),
        place(costume.RIDING_LEG, main=RED, trim=GOLD),
        dressed(GOLD, RED, costume.DOUBLET, costume.BELT, _REINS),
        place(costume.RAISED_ARM, flip=True, main=GOLD, trim=RED),
        head(
            heads.FACE,
            heads.CURLS,
            BROWN,
            place(hats.BERET, main=BLUE, trim=WHITE),
            heads.MOUSTACHE,
        ),
        place(_COIN, flip=True),
    ),
    Card("Cc"): mounted(
        _GROUND,
        _horse(WHITE, GOLD, BLUE),
        place(costume.FLYING_CAPE, main=GREEN),
        place(costume.RIDING_LEG, main=GOLD, trim=RED),
        dressed(RED, GOLD, costume.DOUBLET, costume.BELT, _REINS),
        place(costume.RAISED_ARM, flip=True, main=RED, trim=GOLD),
        head(heads.FACE, heads.BOB, OCHRE, place(hats.CAP, main=RED, trim=SKY)),
        place(_CUP, flip=True),
        flip=True,
    ),
    Card("Ce"): mounted(
        _GROUND,
        _horse(GREY, SLATE, RED),
        place(costume.FLYING_CAPE, main=RED),
        place(costume.RIDING_LEG, main=GOLD, trim=BLUE),
        dressed(BLUE, GOLD, costume.CUIRASS, costume.BELT, _REINS),
        place(costume.LOWERED_ARM, flip=True, main=BLUE, trim=GOLD),
        head(heads.FACE, heads.CURLS, BROWN, place(hats.HELMET, trim=RED), heads.GOATEE),
        place(_SWORD, flip=True),
    ),
    Card("Cb"): mounted(
        _GROUND,
        _horse(CHESTNUT, SAND, LIME),
        place(costume.FLYING_CAPE, main=GOLD),
        place(costume.RIDING_LEG, main=RED, trim=GREEN),
        dressed(GREEN, GOLD, costume.DOUBLET, costume.BELT, _REINS),
        place(costume.LOWERED_ARM, flip=True, main=GREEN, trim=GOLD),
        head(heads.PROFILE, heads.CURLS, SLATE, place(hats.BERET, main=GREEN, trim=GOLD)),
        place(_CUDGEL, flip=True),
        flip=True,
    ),
    Card("Ko"): standing(
        _GROUND,
        place(costume.ROBE, main=RED, trim=BLUE),
        dressed(
            GOLD, RED, costume.OPEN_MANTLE, costume.RAISED_SLEEVE, costume.ERMINE_COLLAR, _SCEPTRE
        ),
        head(heads.FACE, heads.LOCKS, WHITE, place(hats.CROWN, main=RED), heads.LONG_BEARD),
        place(_COIN),
    ),
    Card("Kc"): standing(
        _GROUND,
        place(costume.ROBE, main=GREEN, trim=RED),
        dressed(
            RED,
            BLUE,
            costume.WRAPPED_MANTLE,
            costume.RAISED_SLEEVE,
            costume.ERMINE_COLLAR,
            _SCEPTRE,
        ),
        head(heads.FACE, heads.BOB, OCHRE, place(hats.ARCHED_CROWN, main=RED), heads.GOATEE),
        place(_CUP),
        flip=True,
    ),
    Card("Ke"): standing(
        _GROUND,
        place(costume.ROBE, main=RED, trim=BLUE),
        dressed(
            BLUE,
            RED,
            costume.WRAPPED_MANTLE,
            costume.LOWERED_SLEEVE,
            costume.ERMINE_COLLAR,
            _SCEPTRE,
        ),
        head(heads.FACE, heads.CURLS, BROWN, place(hats.CROWN, main=BLUE), heads.BEARD),
        place(_SWORD),
    ),
    Card("Kb"): standing(
        _GROUND,
        place(costume.ROBE, main=RED, trim=GREEN),
        dressed(
            GREEN,
            GOLD,
            costume.OPEN_MANTLE,
            costume.LOWERED_SLEEVE,
            costume.ERMINE_COLLAR,
            _SCEPTRE,
        ),
        head(heads.FACE, heads.LOCKS, GREY, place(hats.ARCHED_CROWN, main=GREEN), heads.LONG_BEARD),
        place(_CUDGEL),
        flip=True,
    ),
}
