"""The fante, the cavallo and the re of each Neapolitan suit, dressed mostly in its colour."""

from art import heads, horses
from art.heads import head
from art.human_hands import FIST, PALM
from art.italian import costume, hats, suits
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
    WINE,
)
from art.poses import dressed, mounted, standing
from art.svg import Node, band, group, hatch, place, shape, widened
from games.rules.cards import Card

_HIGH_FIST, _LOW_FIST = place(FIST, -131, -81, turn=12), place(FIST, -130, -10)
_COIN = group(place(suits.COIN, -128, -142, 0.94), place(PALM, -128, -78))
_CUP = group(place(suits.CUP, -130, -118, 1.1), place(_HIGH_FIST))
_SWORD = group(place(widened(suits.SWORD, 1.25), -130, -88, 1.02), place(_LOW_FIST))
_CLUB = group(place(widened(suits.CLUB, 1.1), -128, -80, 1.06, 2), place(_LOW_FIST))

_GROUND = group(
    shape(
        LIME,
        "M-176 270Q-164 246 -120 244Q-60 228 10 238Q70 230 88 262Q92 280 50 282Q-40 290 -150 282"
        "Q-180 280 -176 270Z",
        stroke_width=2,
    ),
    hatch("M-164 272Q-40 284 78 272", 10, GREEN),
    shape(
        GREEN,
        "M-148 256Q-168 244 -166 228Q-152 232 -148 250Q-152 226 -142 214Q-134 232 -144 252"
        "Q-136 236 -122 236Q-126 252 -148 256Z",
        stroke_width=1.5,
    ),
)
_TRAPPINGS = group(
    band(TRIM, "M-24 10Q-64 56 -112 50M74 22Q110 28 136 46", 9),
    shape(GOLD, "M-86 52L-96 78H-78ZM-58 42L-62 70 -45 66ZM104 34L92 58 108 62Z", stroke_width=2),
    shape(TRIM, "M-14 -24Q30 0 78 2L84 84Q24 98 -36 82Z"),
    band(GOLD, "M77 4L82 82Q24 96 -34 80", 10),
    hatch("M77 8L82 82Q24 96 -34 80", 9),
    band(RED, "M-152 -42Q-120 -10 -88 -40", 2),
)


def _horse(coat: str, mane: str, trappings: str) -> Node:
    return group(place(horses.PACING, main=coat, trim=mane), place(_TRAPPINGS, trim=trappings))


COURTS = {
    Card("Jo"): standing(
        _GROUND,
        place(costume.SHORT_CLOAK, main=GREEN),
        place(costume.LEGS, main=WHITE, trim=GOLD),
        place(costume.SHOES, main=BROWN),
        dressed(
            RED,
            GOLD,
            costume.COAT_TAILS,
            costume.JERKIN,
            costume.SASH,
            costume.HANGING_ARM,
            costume.RAISED_ARM,
        ),
        head(heads.FACE, heads.LOCKS, OCHRE, place(hats.TOQUE, main=BLUE, trim=RED)),
        place(_COIN),
        flip=True,
    ),
    Card("Jc"): standing(
        _GROUND,
        place(costume.SHORT_CLOAK, main=WINE),
        place(costume.LEGS, main=GOLD, trim=GREEN),
        place(costume.SHOES, main=SLATE),
        dressed(
            RED,
            WHITE,
            costume.COAT_TAILS,
            costume.JERKIN,
            costume.SASH,
            costume.ARM_ON_BREAST,
            costume.RAISED_ARM,
        ),
        head(heads.FACE, heads.LOCKS, BROWN, place(hats.BRIMMED_HAT, main=RED, trim=GREEN)),
        place(_CUP),
    ),
    Card("Je"): standing(
        _GROUND,
        place(costume.SHORT_CLOAK, main=BLUE),
        place(costume.LEGS, main=WHITE, trim=RED),
        place(costume.BOOTS, main=BROWN),
        dressed(
            BLUE,
            SKY,
            costume.TUNIC,
            costume.BREASTPLATE,
            costume.SASH,
            costume.HANGING_ARM,
            costume.LOWERED_ARM,
        ),
        place(costume.DRAPE, main=RED),
        head(heads.PROFILE, heads.CURLS, BROWN, place(hats.CRESTED_HELMET, trim=RED)),
        place(_SWORD),
        flip=True,
    ),
    Card("Jb"): standing(
        _GROUND,
        place(costume.LEGS, main=WHITE, trim=GREEN),
        place(costume.BOOTS, main=TAN),
        dressed(
            GREEN,
            RED,
            costume.COAT_TAILS,
            costume.JERKIN,
            costume.SASH,
            costume.HANGING_ARM,
            costume.LOWERED_ARM,
        ),
        head(heads.FACE, heads.CURLS, SLATE, place(hats.BRIMMED_HAT, main=GREEN, trim=RED)),
        place(_CLUB),
    ),
    Card("Co"): mounted(
        _GROUND,
        _horse(WHITE, TAN, RED),
        place(costume.RIDING_LEG, main=GOLD, trim=BLUE),
        dressed(GOLD, OCHRE, costume.JERKIN, costume.SASH, costume.REIN_ARM),
        place(costume.RAISED_ARM, flip=True, trim=OCHRE),
        head(heads.PROFILE, heads.LOCKS, BROWN, place(hats.TOQUE, main=RED, trim=GREEN)),
        place(_COIN, flip=True),
        flip=True,
    ),
    Card("Cc"): mounted(
        _GROUND,
        _horse(CHESTNUT, SAND, GREEN),
        place(costume.RIDING_LEG, main=RED, trim=SKY),
        dressed(RED, WHITE, costume.JERKIN, costume.SASH, costume.REIN_ARM),
        place(costume.RAISED_ARM, flip=True, trim=WHITE),
        head(
            heads.FACE,
            heads.LOCKS,
            OCHRE,
            place(hats.BRIMMED_HAT, main=BLUE, trim=RED),
            heads.MOUSTACHE,
        ),
        place(_CUP, flip=True),
    ),
    Card("Ce"): mounted(
        _GROUND,
        _horse(TAN, BROWN, RED),
        place(costume.RIDING_LEG, main=BLUE, trim=WHITE),
        dressed(RED, BLUE, costume.BREASTPLATE, costume.SASH, costume.REIN_ARM),
        place(costume.LOWERED_ARM, flip=True, trim=BLUE),
        place(costume.DRAPE, main=WHITE),
        head(heads.FACE, heads.CURLS, SLATE, place(hats.TURBAN, main=RED, trim=GREEN), heads.BEARD),
        place(_SWORD, flip=True),
        flip=True,
    ),
    Card("Cb"): mounted(
        _GROUND,
        _horse(GREY, SLATE, RED),
        place(costume.RIDING_LEG, main=GREEN, trim=GOLD),
        dressed(GREEN, LIME, costume.JERKIN, costume.SASH, costume.REIN_ARM),
        place(costume.LOWERED_ARM, flip=True, trim=LIME),
        head(heads.FACE, heads.CURLS, BROWN, place(hats.TOQUE, main=GREEN, trim=RED), heads.GOATEE),
        place(_CLUB, flip=True),
    ),
    Card("Ko"): standing(
        _GROUND,
        place(costume.ROYAL_MANTLE, main=GOLD),
        place(costume.LEGS, main=SKY, trim=BLUE),
        place(costume.BOOTS, main=RED),
        place(costume.SCEPTRE),
        dressed(
            RED,
            GREEN,
            costume.TUNIC,
            costume.BREASTPLATE,
            costume.SASH,
            costume.HANGING_ARM,
            costume.RAISED_ARM,
        ),
        place(costume.DRAPE, main=GOLD),
        head(heads.FACE, heads.CURLS, BROWN, place(hats.CROWN, main=RED), heads.GOATEE),
        place(_COIN),
    ),
    Card("Kc"): standing(
        _GROUND,
        place(costume.ROYAL_MANTLE, main=RED),
        place(costume.GOWN, main=WINE),
        dressed(
            GREEN,
            GOLD,
            costume.TUNIC,
            costume.BREASTPLATE,
            costume.SASH,
            costume.ARM_ON_BREAST,
            costume.RAISED_ARM,
        ),
        place(costume.DRAPE, main=RED),
        head(heads.FACE, heads.LOCKS, WHITE, place(hats.LEAFED_CROWN, main=BLUE), heads.LONG_BEARD),
        place(_CUP),
        flip=True,
    ),
    Card("Ke"): standing(
        _GROUND,
        place(costume.ROYAL_MANTLE, main=BLUE),
        place(costume.LEGS, main=RED, trim=RED),
        place(costume.BOOTS, main=BLUE),
        dressed(
            RED,
            SKY,
            costume.TUNIC,
            costume.BREASTPLATE,
            costume.SASH,
            costume.ARM_ON_BREAST,
            costume.LOWERED_ARM,
        ),
        place(costume.DRAPE, main=BLUE),
        head(heads.FACE, heads.LOCKS, OCHRE, place(hats.CROWN, main=BLUE), heads.BEARD),
        place(_SWORD),
    ),
    Card("Kb"): standing(
        _GROUND,
        place(costume.ROYAL_MANTLE, main=GREEN),
        place(costume.GOWN, main=GREEN),
        place(costume.SCEPTRE),
        dressed(
            WINE,
            LIME,
            costume.TUNIC,
            costume.BREASTPLATE,
            costume.SASH,
            costume.HANGING_ARM,
            costume.LOWERED_ARM,
        ),
        place(costume.DRAPE, main=GREEN),
        head(heads.FACE, heads.CURLS, GREY, place(hats.LEAFED_CROWN, main=RED), heads.BEARD),
        place(_CLUB),
        flip=True,
    ),
}
