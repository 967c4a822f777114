"""The fante, the cavallo and the re of each suit, two-headed."""

from art import heads, horses
from art.human_hands import FIST, PALM
from art.palette import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    GREY,
    MAIN,
    OCHRE,
    RED,
    SAND,
    SKY,
    SLATE,
    TAN,
    WHITE,
)
from art.poses import dressed
from art.svg import Node, band, beads, box, group, place, shade, shape, wheel, widened
from art.trevisane import costume, suits
from art.trevisane.ornaments import ARMS
from games.rules.cards import Card

_PALM, _FIST = place(PALM, -126, -50, 1.25), place(FIST, -126, -42, 1.2, 14)
_COIN = group(place(suits.COIN, -124, -128, 1.04), place(_PALM))
_CUP = group(place(suits.CUP, -128, -132, 1.12), place(_PALM, 0, 4))
_SWORD = group(place(widened(suits.SWORD, 1.25), -128, -107, 0.9), place(_FIST))
_BATON = group(place(widened(suits.BATON, 1.25), -128, -102, 0.9), place(_FIST))

_GIRDLE = group(box(BLACK, -150, -9, 300, 18, rx=9), beads("M-136 0H137", 7, GOLD, 17))
_HORSE = group(
    shape(MAIN, "M-112 -172C-60 -176 -36 -90 -14 0H-140Q-140 -50 -112 -84Z"),
    shade("M-112 -100Q-92 -104 -94 -126Q-84 -80 -124 -62Z"),
    place(horses.MANE, -110, -172, 0.8, 8),
    band(RED, "M-132 -42Q-80 -20 -36 -46", 11),
    beads("M-124 -39Q-80 -22 -36 -46", 6, GOLD),
    place(horses.HEAD, -110, -172, 1.1),
)


def _head(face: Node, hair: Node, colour: str, hat: Node, beard: Node | None = None) -> Node:
    return group(heads.head(face, hair, colour, hat, beard), transform="matrix(1.36 0 0 1.36 2 78)")


def _two_headed(*half: Node) -> Node:
    return group(wheel(group(*half), 2), place(_GIRDLE))


def _on_foot(sign: Node, sleeve: str, *figure: Node) -> Node:
    arm = place(costume.FOREARM, main=sleeve)
    return _two_headed(group(*figure, arm, transform="translate(18)"), place(sign))


def _mounted(sign: Node, sleeve: str, horse: Node, *rider: Node) -> Node:
    arm = place(costume.FOREARM, -4, 0, 0.92, flip=True, main=sleeve)
    seated = group(*rider, transform="translate(20)scale(.96)")
    return _two_headed(seated, horse, arm, place(sign, 14, 4, 0.92, flip=True))


COURTS = {
    Card("Jo"): _on_foot(
        _COIN,
        GOLD,
        dressed(GOLD, RED, costume.SLEEVES, costume.DOUBLET),
        _head(heads.FACE, heads.BOB, BROWN, place(costume.FLAT_CAP, main=RED, trim=BLUE)),
    ),
    Card("Jc"): _on_foot(
        _CUP,
        RED,
        dressed(RED, BLUE, costume.SLEEVES, costume.LACED_COAT, costume.HAND_ON_BREAST),
        _head(heads.PROFILE, heads.CURLS, OCHRE, place(costume.TALL_CAP, main=RED, trim=BLUE)),
    ),
    Card("Je"): _on_foot(
        _SWORD,
        BLUE,
        dressed(BLUE, RED, costume.SLEEVES, costume.CUIRASS),
        _head(
            heads.FACE, heads.BOB, SLATE, place(costume.SALLET, main=SKY, trim=RED), heads.MOUSTACHE
        ),
    ),
    Card("Jb"): _on_foot(
        _BATON,
        RED,
        dressed(RED, SLATE, costume.SLEEVES, costume.DOUBLET),
        _head(heads.PROFILE, heads.BOB, BROWN, place(costume.FLAT_CAP, main=BLUE, trim=RED)),
    ),
    Card("Co"): _mounted(
        _COIN,
        BLUE,
        place(_HORSE, main=WHITE, trim=GOLD),
        dressed(GOLD, BLUE, costume.SLEEVES, costume.LACED_COAT),
        _head(heads.PROFILE, heads.LOCKS, BROWN, place(costume.TALL_CAP, main=BLUE, trim=RED)),
    ),
    Card("Cc"): _mounted(
        _CUP,
        RED,
        place(_HORSE, main=SAND, trim=BROWN),
        dressed(BLUE, RED, costume.SLEEVES, costume.DOUBLET),
        _head(
            heads.FACE,
            heads.CURLS,
            BROWN,
            place(costume.FLAT_CAP, main=RED, trim=BLUE),
            heads.MOUSTACHE,
        ),
    ),
    Card("Ce"): _mounted(
        _SWORD,
        BLUE,
        place(_HORSE, main=GREY, trim=SLATE),
        dressed(RED, BLUE, costume.SLEEVES, costume.CUIRASS),
        _head(heads.PROFILE, heads.CURLS, OCHRE, place(costume.SALLET, main=BLUE, trim=RED)),
    ),
    Card("Cb"): _mounted(
        _BATON,
        RED,
        place(_HORSE, main=TAN, trim=SLATE),
        dressed(BLUE, RED, costume.SLEEVES, costume.LACED_COAT),
        _head(
            heads.FACE,
            heads.BOB,
            OCHRE,
            place(costume.TALL_CAP, main=SLATE, trim=RED),
            heads.GOATEE,
        ),
    ),
    Card("Ko"): _on_foot(
        _COIN,
        GOLD,
        dressed(GOLD, RED, costume.ROBE, costume.ERMINE_CAPE),
        _head(
            heads.FACE,
            heads.CURLS,
            BROWN,
            place(costume.BRIMMED_CROWN, main=RED, trim=BLUE),
            heads.BEARD,
        ),
    ),
    Card("Kc"): _on_foot(
        _CUP,
        RED,
        dressed(RED, BLUE, costume.ROBE, costume.STOLE, costume.HAND_ON_BREAST),
        _head(heads.FACE, heads.LOCKS, WHITE, place(costume.CROWN, main=BLUE), heads.LONG_BEARD),
    ),
    Card("Ke"): _on_foot(
        _SWORD,
        BLUE,
        dressed(BLUE, RED, costume.ROBE, costume.ERMINE_CAPE),
        _head(heads.FACE, heads.BOB, SLATE, place(costume.CROWN, main=RED), heads.GOATEE),
    ),
    Card("Kb"): _on_foot(
        _BATON,
        RED,
        dressed(SLATE, RED, costume.ROBE, costume.STOLE),
        _head(
            heads.FACE,
            heads.LOCKS,
            GREY,
            place(costume.BRIMMED_CROWN, main=BLUE, trim=RED),
            heads.BEARD,
        ),
        place(ARMS, 104, -66),
    ),
}
