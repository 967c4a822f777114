"""The two-headed jack, queen and king of each suit, dressed mostly in one colour a suit."""

from art.french import attributes, costume, hats, ladies
from art.french.costume import BROCADE, JERKIN, LATTICE, MAIL, MANTLE, PUFFS, SLASHED, SLEEVES
from art.french.suits import SIGNS
from art.heads import BEARD, BOB, CURLS, FACE, LOCKS, LONG_BEARD, PROFILE, head
from art.palette import (
    BAIZE,
    BLUE,
    BROWN,
    CHESTNUT,
    GOLD,
    GREEN,
    GREY,
    PINE,
    RED,
    SKY,
    SLATE,
    WHITE,
)
from art.poses import dressed
from art.svg import Node, group, place, wheel
from games.rules.cards import Card, Suit

# Each suit's cloth, and the colour that sets it off.
_LIVERIES = {
    Suit.COINS: (GOLD, RED),
    Suit.CUPS: (RED, BLUE),
    Suit.SWORDS: (BLUE, SKY),
    Suit.CLUBS: (GREEN, BAIZE),
}
_HEADS = {
    "Jo": head(FACE, BOB, BROWN, place(hats.BONNET, main=RED, trim=WHITE)),
    "Jc": head(PROFILE, BOB, PINE, place(hats.CHAPERON, trim=RED)),
    "Je": head(PROFILE, CURLS, BROWN, place(hats.MORION, main=BLUE, trim=WHITE)),
    "Jb": head(FACE, CURLS, CHESTNUT, place(hats.HUNTING_CAP, main=GREEN, trim=RED)),
    "Co": head(ladies.FACE, ladies.COILS, CHESTNUT, place(hats.DIADEM)),
    "Cc": head(ladies.FACE, ladies.TRESSES, PINE, place(hats.TIARA, trim=RED)),
    "Ce": head(ladies.FACE, ladies.COILS, SLATE, place(hats.TIARA, trim=BLUE)),
    "Cb": head(ladies.FACE, ladies.TRESSES, BROWN, place(hats.DIADEM)),
    "Ko": head(FACE, CURLS, BROWN, place(hats.RAYED_CROWN, main=RED), BEARD),
    "Kc": head(FACE, LOCKS, CHESTNUT, place(hats.ARCHED_CROWN, main=RED), BEARD),
    "Ke": head(FACE, LOCKS, GREY, place(hats.LILY_CROWN, main=BLUE), LONG_BEARD),
    "Kb": head(FACE, CURLS, PINE, place(hats.PEARLED_CROWN, main=GREEN), BEARD),
}
_LOOKING_RIGHT = {"Jc", "Ce", "Cb", "Ko", "Kb"}
# What each holds, then their garments from the back to the front.
_OUTFITS = {
    "Jo": (attributes.PENNANT, SLEEVES, SLASHED, PUFFS, JERKIN, costume.RUFF),
    "Jc": (attributes.PARTISAN, SLEEVES, LATTICE, PUFFS, JERKIN, costume.COLLAR),
    "Je": (attributes.HALBERD, SLEEVES, MAIL, costume.PAULDRONS, JERKIN, costume.RUFF),
    "Jb": (attributes.LONGBOW, SLEEVES, SLASHED, PUFFS, JERKIN, costume.BALDRIC, costume.COLLAR),
    "Co": (attributes.TULIP, ladies.LACE_WINGS, SLEEVES, BROCADE, PUFFS, ladies.BODICE),
    "Cc": (attributes.ROSE_SPRAY, ladies.VEIL, SLEEVES, BROCADE, ladies.BODICE, ladies.STOLE),
    "Ce": (attributes.IRIS, ladies.LACE_WINGS, SLEEVES, SLASHED, PUFFS, ladies.BODICE),
    "Cb": (attributes.FAN, ladies.VEIL, SLEEVES, LATTICE, ladies.BODICE, ladies.STOLE),
    "Ko": (attributes.SUN_SCEPTRE, LATTICE, MANTLE, PUFFS, costume.ERMINE_LAPELS, costume.CHAIN),
    "Kc": (attributes.ORB_SCEPTRE, LATTICE, MANTLE, costume.ERMINE_CAPE, costume.CHAIN),
    "Ke": (attributes.SWORD, MAIL, MANTLE, costume.PAULDRONS, costume.ERMINE_LAPELS),
    "Kb": (attributes.LILY_SCEPTRE, BROCADE, MANTLE, costume.ERMINE_CAPE),
}


def _court(card: Card) -> Node:
    main, trim = _LIVERIES[card.suit]
    held, *garments = _OUTFITS[card]
    half = group(
        dressed(main, trim, *garments),
        place(_HEADS[card], 3, 78, 1.42, flip=card in _LOOKING_RIGHT),
        place(held, -96, -42),
        place(costume.FOREARM, main=main),
        # Right of the head, so that its twin shows in the left third of a card with no index.
        place(SIGNS[card.suit], 141, -154, 0.4),
    )
    return group(wheel(half, 2), place(costume.GIRDLE))


COURTS = {card: _court(card) for card in map(Card, _OUTFITS)}
