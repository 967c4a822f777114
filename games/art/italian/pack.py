"""The pack put together."""

from games.art import pips
from games.art.italian import suits
from games.art.packs import Pack, framed
from games.art.svg import group, line, place
from games.rules.cards import PACK, Card, Rank, Suit

_SIGNS = dict(zip(Suit, (suits.COIN, suits.CUP, suits.SWORD, suits.CLUB)))
_SPOTS = dict(zip(Suit, (pips.COINS, pips.CUPS, pips.STAVES, pips.STAVES)))
_NUMBERS = dict(zip(Rank, (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)))


def _picture(card):
    spots = _SPOTS[card.suit].get(_NUMBERS[card.rank], [(0, 0, 2.2, 0)])
    return group(*(place(_SIGNS[card.suit], *spot) for spot in spots), fill="#d32")


ITALIAN = Pack("italian", {c: _picture(c) for c in PACK}, _NUMBERS, {},
    {s: place(_SIGNS[s], scale=1.4 if s in "oc" else 1, turn=0 if s in "oc" else 40) for s in Suit},
    (Card("Ao"), Card("Ce"), Card("Kc")))
