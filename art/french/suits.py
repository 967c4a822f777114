"""Diamonds, hearts, spades and clubs, upright about the origin and some 240 high."""

from art.palette import BLACK, PAPER, RED
from art.paths import symmetric
from art.svg import group, line, place, tint
from games.rules.cards import Suit

COLOURS = {Suit.COINS: RED, Suit.CUPS: RED, Suit.SWORDS: BLACK, Suit.CLUBS: BLACK}
OUTLINES = {
    Suit.COINS: symmetric("M0 -124Q40 -56 96 0Q40 56 0 124"),
    Suit.CUPS: symmetric("M0 -56C8 -90 30 -106 54 -106C86 -106 104 -80 104 -50C104 6 34 44 0 114"),
    Suit.SWORDS: symmetric(
        "M0 -124C26 -66 98 -32 98 26C98 58 78 76 54 76C34 76 18 66 8 48Q10 96 42 118H0"
    ),
    # Deep notches, so that a small club is not taken for a spade.
    Suit.CLUBS: symmetric(
        "M0 -118C28 -118 48 -97 48 -71C48 -48 28 -32 13 -4C30 -14 42 -26 64 -26"
        "C91 -26 110 -3 110 24C110 52 90 74 63 74C38 74 24 56 7 32Q8 94 42 118H0"
    ),
}
SIGNS = {suit: tint(COLOURS[suit], outline) for suit, outline in OUTLINES.items()}
# The broad pale edge is all that parts a black sign from a dark page.
EMBLEMS = {
    suit: place(group(line(outline, 34, PAPER), place(SIGNS[suit])), scale=0.7)
    for suit, outline in OUTLINES.items()
}
