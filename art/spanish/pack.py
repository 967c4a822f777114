"""The Spanish pack put together."""

from art import pips
from art.ornaments import BOW, SPRIG
from art.packs import Pack, framed, numbered
from art.palette import (
    BLUE,
    GOLD,
    RED,
)
from art.paths import symmetric
from art.spanish import hats, suits
from art.spanish.aces import ACES
from art.spanish.courts import COURTS
from art.svg import (
    Node,
    group,
    line,
    place,
    shape,
)
from games.rules.cards import Card, Suit

SIGNS = {
    Suit.COINS: suits.COIN,
    Suit.CUPS: suits.CUP,
    Suit.SWORDS: suits.SWORD,
    Suit.CLUBS: suits.CUDGEL,
}
# Where the top and the bottom of the frame are broken, so that a card's edge tells its suit.
_BREAKS = {Suit.COINS: (), Suit.CUPS: (0,), Suit.SWORDS: (-42, 42), Suit.CLUBS: (-66, 0, 66)}

_SHIELD = group(
    place(hats.CROWN, 0, -12, 0.3, main=RED, pen=6),
    shape(RED, symmetric("M0 -24H30V14Q28 40 0 50")),
    shape(GOLD, symmetric("M0 -14H4V-8H9V-14H17V0L13 3 15 28H0"), stroke_width=1.6),
    shape(BLUE, symmetric("M0 12Q6 13 6 28H0"), stroke="none"),
)
_ORNAMENTS = {
    Card("2o"): place(SPRIG, scale=1.15),
    Card("4o"): place(_SHIELD, scale=1.2),
    Card("4c"): place(SPRIG, y=2, scale=0.9),
    Card("3e"): place(BOW, 0, -24, 0.8, main=RED),
    Card("3b"): place(BOW, 0, 40, 0.9, main=RED),
}


def _frame(breaks: tuple[int, ...]) -> Node:
    top, bottom = ("".join(f"H{x - 17}M{x + 17} {y}" for x in breaks) for y in (-294, 294))
    return framed(line(f"M-184 294V-294{top}H184V294M-184 294{bottom}H184", 4))


SPANISH = Pack(
    name="spanish",
    pictures=ACES | pips.pictures(SIGNS, _ORNAMENTS) | COURTS,
    corners=numbered((1, 2, 3, 4, 5, 6, 7, 10, 11, 12), margin=28),
    frames={suit: _frame(breaks) for suit, breaks in _BREAKS.items()},
    emblems=pips.emblems(SIGNS),
    fan=(Card("2e"), Card("Ao"), Card("Cc")),
)
