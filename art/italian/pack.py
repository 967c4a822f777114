"""The Italian pack put together."""

from art import pips
from art.italian import suits
from art.italian.aces import ACES, MASK
from art.italian.courts import COURTS
from art.ornaments import BOW, FLOWER, SPRIG
from art.packs import Pack, numbered
from art.palette import (
    BLUE,
    RED,
)
from art.svg import (
    place,
)
from games.rules.cards import Card, Suit

SIGNS = {
    Suit.COINS: suits.COIN,
    Suit.CUPS: suits.CUP,
    Suit.SWORDS: suits.SWORD,
    Suit.CLUBS: suits.CLUB,
}
_ORNAMENTS = {
    Card("2o"): place(SPRIG, scale=1.15),
    Card("4o"): place(SPRIG, scale=1.5),
    Card("2e"): place(BOW, main=RED),
    Card("3e"): place(BOW, 0, -24, 0.8, main=RED),
    Card("2b"): place(BOW, main=BLUE),
    Card("3b"): place(MASK, y=30, scale=1.15),
    Card("4b"): place(FLOWER, scale=1.2, main=BLUE),
}

ITALIAN = Pack(
    name="italian",
    pictures=ACES | pips.pictures(SIGNS, _ORNAMENTS) | COURTS,
    corners=numbered(range(1, 11), margin=20),
    frames={},
    emblems=pips.emblems(SIGNS),
    fan=(Card("2b"), Card("Ac"), Card("Ko")),
)
