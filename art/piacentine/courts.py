"""The two-headed Piacentine courts.

Each holds its sign on the left, and shows its rank on the right by a horse or a sceptre, so that
either side of the card has both.
"""

from art import heads
from art.heads import head
from art.human_hands import FIST, PALM
from art.palette import (
    BLUE,
    BROWN,
    CHESTNUT,
    GOLD,
    GREEN,
    GREY,
    OCHRE,
    RED,
    SAND,
    SLATE,
    TAN,
    WHITE,
)
from art.piacentine import costume, hats, suits
from art.piacentine.flourishes import both_ways
from art.poses import dressed
from art.svg import Node, beads, box, group, place
from games.rules.cards import Card, Suit

_PALM, _FIST = place(PALM, -124, -50, 1.25), place(FIST, -128, -44, 1.25)
_HELD = {
    Suit.COINS: group(place(suits.COIN, -122, -126), place(_PALM)),
    Suit.CUPS: group(place(_PALM), place(suits.CUP, -126, -130, 1.02)),
    Suit.SWORDS: group(place(suits.SWORD, -128, -110, 0.9), place(_FIST)),
    Suit.CLUBS: group(place(suits.CLUB, -127, -108, 0.92, 2), place(_FIST)),
}
_COLOURS = {Suit.COINS: GOLD, Suit.CUPS: RED, Suit.SWORDS: BLUE, Suit.CLUBS: GREEN}
_GIRDLE = group(box("inherit", -187, -9, 374, 18), beads("M-171 0H172", 7, WHITE, 18))
_NECK = place(heads.NECK, 0, 68, 1.36, pen=2)
_OTHER_ARM = place(costume.BENT_ARM, flip=True)


def _bust(face: Node, *dress: Node, turned: bool = False, x: int = 8) -> Node:
    return group(
        place(_NECK), *dress, place(face, 0, 68, 1.36, flip=turned), transform=f"translate({x})"
    )


def _king(face: Node, robe: str, mantle: str, emblem: Node, *, turned: bool = False) -> Node:
    return _bust(
        face,
        dressed(robe, GOLD, costume.DOUBLET),
        dressed(mantle, robe, costume.MANTLE, costume.BENT_ARM, _OTHER_ARM, costume.TIPPET),
        place(emblem),
        turned=turned,
    )


def _knight(face: Node, dress: Node, coat: str, mane: str) -> Node:
    return group(
        _bust(face, dress, turned=True, x=-22),
        place(costume.HORSE, 104, -172, 1.1, flip=True, main=coat, trim=mane),
    )


def _hat(hat: Node, main: str, trim: str) -> Node:
    return place(hat, main=main, trim=trim)


_HALVES = {
    "Jo": _bust(
        head(heads.FACE, heads.BOB, BROWN, _hat(hats.FLAT_CAP, RED, GREEN)),
        place(costume.CAPE, main=BLUE),
        dressed(RED, GOLD, costume.DOUBLET, costume.BENT_ARM, costume.ARM_AKIMBO, costume.RUFF),
    ),
    "Jc": _bust(
        head(heads.PROFILE, heads.LOCKS, OCHRE, _hat(hats.FLAT_CAP, BLUE, RED)),
        dressed(RED, GREEN, costume.JERKIN, costume.BENT_ARM, costume.ARM_AKIMBO, costume.COLLAR),
    ),
    "Je": _bust(
        head(heads.FACE, heads.CURLS, BROWN, _hat(hats.HELMET, BLUE, RED), heads.MOUSTACHE),
        dressed(BLUE, RED, costume.ARMOUR, costume.BENT_ARM, costume.ARM_AKIMBO, costume.GORGET),
        place(costume.SHIELD, trim=BLUE),
        turned=True,
    ),
    "Jb": _bust(
        head(heads.FACE, heads.CURLS, OCHRE, _hat(hats.TALL_HAT, GREEN, RED)),
        place(costume.CAPE, main=RED),
        dressed(GREEN, GOLD, costume.JERKIN, costume.BENT_ARM, costume.ARM_AKIMBO, costume.RUFF),
        turned=True,
    ),
    "Co": _knight(
        head(heads.FACE, heads.LOCKS, BROWN, _hat(hats.TALL_HAT, BLUE, GOLD), heads.MOUSTACHE),
        dressed(GOLD, RED, costume.DOUBLET, costume.BENT_ARM, _OTHER_ARM, costume.COLLAR),
        GREY,
        SLATE,
    ),
    "Cc": _knight(
        head(heads.FACE, heads.BOB, OCHRE, _hat(hats.FLAT_CAP, GREEN, RED)),
        dressed(RED, BLUE, costume.DOUBLET, costume.BENT_ARM, _OTHER_ARM, costume.RUFF),
        TAN,
        BROWN,
    ),
    "Ce": _knight(
        head(heads.PROFILE, heads.CURLS, SLATE, _hat(hats.HELMET, BLUE, BLUE)),
        dressed(BLUE, RED, costume.ARMOUR, costume.BENT_ARM, _OTHER_ARM, costume.GORGET),
        WHITE,
        OCHRE,
    ),
    "Cb": _knight(
        head(heads.FACE, heads.CURLS, BROWN, _hat(hats.TALL_HAT, RED, GREEN), heads.GOATEE),
        dressed(GREEN, GOLD, costume.JERKIN, costume.BENT_ARM, _OTHER_ARM, costume.COLLAR),
        CHESTNUT,
        SAND,
    ),
    "Ko": _king(
        head(heads.FACE, heads.LOCKS, BROWN, _hat(hats.RAYED_CROWN, RED, BLUE), heads.BEARD),
        BLUE,
        RED,
        costume.AXE,
    ),
    "Kc": _king(
        head(heads.FACE, heads.CURLS, OCHRE, _hat(hats.FLEURY_CROWN, BLUE, RED), heads.GOATEE),
        GREEN,
        RED,
        costume.SCEPTRE,
        turned=True,
    ),
    "Ke": _king(
        head(heads.FACE, heads.CURLS, SLATE, _hat(hats.RAYED_CROWN, BLUE, RED), heads.BEARD),
        RED,
        BLUE,
        costume.SCEPTRE,
        turned=True,
    ),
    "Kb": _king(
        head(heads.FACE, heads.LOCKS, GREY, _hat(hats.FLEURY_CROWN, RED, GREEN), heads.LONG_BEARD),
        RED,
        GREEN,
        costume.SCEPTRE,
    ),
}


def _court(card: Card, half: Node) -> Node:
    return group(
        both_ways(group(half, place(_HELD[card.suit]))), place(_GIRDLE, main=_COLOURS[card.suit])
    )


COURTS = {Card(name): _court(Card(name), half) for name, half in _HALVES.items()}
