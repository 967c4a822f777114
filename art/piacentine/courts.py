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
    MAIN,
    OCHRE,
    RED,
    SAND,
    SKY,
    SLATE,
    TAN,
    WHITE,
    WINE,
)
from art.piacentine import costume, hats, suits
from art.piacentine.flourishes import both_ways
from art.poses import dressed
from art.svg import Node, beads, box, group, mirrored, place
from games.rules.cards import Card, Suit

_PALM, _FIST = place(PALM, -124, -46, 1.25), place(FIST, -128, -42, 1.25)
_HELD = {
    Suit.COINS: group(place(suits.COIN, -122, -124), place(_PALM)),
    Suit.CUPS: group(place(_PALM), place(suits.CUP, -127, -124, 1.02)),
    Suit.SWORDS: group(place(suits.SWORD, -123, -108, 0.88, 4), place(_FIST)),
    Suit.CLUBS: group(place(suits.CLUB, -126, -100, 0.86, 2), place(_FIST)),
}
_COLOURS = {Suit.COINS: OCHRE, Suit.CUPS: RED, Suit.SWORDS: BLUE, Suit.CLUBS: GREEN}
_DIVIDER = group(box(MAIN, -187, -8, 374, 16), beads("M-171 0H172", 6, WHITE, 18))
_NECK = place(heads.NECK, 0, 66, 1.33, pen=2)
_ARMS = mirrored(costume.BENT_ARM)


def _bust(face: Node, *dress: Node, turned: bool = False, x: int = 8) -> Node:
    """Heads are a third larger than on a whole figure."""
    enlarged = place(face, 0, 66, 1.33, flip=turned)
    return group(place(_NECK), *dress, enlarged, transform=f"translate({x})")


def _knight(face: Node, dress: Node, coat: str, mane: str) -> Node:
    horse = place(costume.HORSE, 106, -166, 1.08, flip=True, main=coat, trim=mane)
    return group(_bust(face, dress, turned=True, x=-14), horse)


_HALVES = {
    "Jo": _bust(
        head(heads.FACE, heads.BOB, BROWN, dressed(RED, GREEN, hats.FLAT_CAP)),
        place(costume.CAPE, main=BLUE),
        dressed(RED, GOLD, costume.DOUBLET, costume.BENT_ARM, costume.ARM_AKIMBO, costume.RUFF),
    ),
    "Jc": _bust(
        head(heads.PROFILE, heads.LOCKS, OCHRE, dressed(BLUE, RED, hats.FLAT_CAP)),
        place(costume.CAPE, main=WINE),
        dressed(RED, GREEN, costume.JERKIN, costume.BENT_ARM, costume.ARM_AKIMBO, costume.COLLAR),
    ),
    "Je": _bust(
        head(heads.FACE, heads.CURLS, BROWN, dressed(SKY, RED, hats.HELMET), heads.MOUSTACHE),
        dressed(BLUE, RED, costume.ARMOUR, costume.BENT_ARM, costume.ARM_AKIMBO, costume.GORGET),
        costume.SHIELD,
        turned=True,
    ),
    "Jb": _bust(
        head(heads.FACE, heads.CURLS, OCHRE, dressed(GREEN, RED, hats.TALL_HAT)),
        place(costume.CAPE, main=RED),
        dressed(GREEN, GOLD, costume.JERKIN, costume.BENT_ARM, costume.ARM_AKIMBO, costume.RUFF),
        turned=True,
    ),
    "Co": _knight(
        head(heads.FACE, heads.BOB, BROWN, dressed(BLUE, RED, hats.TALL_HAT), heads.MOUSTACHE),
        dressed(RED, BLUE, costume.DOUBLET, _ARMS, costume.COLLAR),
        GREY,
        SLATE,
    ),
    "Cc": _knight(
        head(heads.FACE, heads.BOB, OCHRE, dressed(GREEN, RED, hats.FLAT_CAP)),
        dressed(BLUE, GOLD, costume.DOUBLET, _ARMS, costume.RUFF),
        TAN,
        BROWN,
    ),
    "Ce": _knight(
        head(heads.PROFILE, heads.CURLS, SLATE, dressed(GOLD, BLUE, hats.HELMET)),
        dressed(BLUE, RED, costume.ARMOUR, _ARMS, costume.GORGET),
        WHITE,
        OCHRE,
    ),
    "Cb": _knight(
        head(heads.FACE, heads.CURLS, BROWN, dressed(RED, GREEN, hats.TALL_HAT), heads.GOATEE),
        dressed(RED, GOLD, costume.JERKIN, _ARMS, costume.COLLAR),
        CHESTNUT,
        SAND,
    ),
    "Ko": _bust(
        head(heads.FACE, heads.LOCKS, BROWN, dressed(RED, BLUE, hats.RAYED_CROWN), heads.BEARD),
        place(costume.MANTLE, main=RED),
        dressed(BLUE, GOLD, costume.DOUBLET, _ARMS, costume.TIPPET, costume.AXE),
    ),
    "Kc": _bust(
        head(heads.FACE, heads.BOB, OCHRE, dressed(BLUE, RED, hats.FLEURY_CROWN), heads.GOATEE),
        place(costume.MANTLE, main=BLUE),
        dressed(GREEN, GOLD, costume.DOUBLET, _ARMS, costume.LAPELS, costume.RUFF, costume.SCEPTRE),
        turned=True,
    ),
    "Ke": _bust(
        head(heads.FACE, heads.CURLS, SLATE, dressed(BLUE, RED, hats.RAYED_CROWN), heads.BEARD),
        place(costume.MANTLE, main=RED),
        dressed(RED, BLUE, costume.ARMOUR, _ARMS, costume.LAPELS, costume.GORGET, costume.SCEPTRE),
        turned=True,
    ),
    "Kb": _bust(
        head(
            heads.FACE, heads.LOCKS, GREY, dressed(GREEN, RED, hats.FLEURY_CROWN), heads.LONG_BEARD
        ),
        place(costume.MANTLE, main=RED),
        dressed(GREEN, RED, costume.JERKIN, _ARMS, costume.TIPPET, costume.SCEPTRE),
    ),
}


def _court(card: Card, half: Node) -> Node:
    return group(
        both_ways(group(half, place(_HELD[card.suit]))), place(_DIVIDER, main=_COLOURS[card.suit])
    )


COURTS = {Card(name): _court(Card(name), half) for name, half in _HALVES.items()}
