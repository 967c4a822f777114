"""The Trevisane pack put together."""

from art import pips
from art.packs import Pack, numbered
from art.svg import group, place
from art.trevisane import interlaced, suits
from art.trevisane.aces import ACES
from art.trevisane.courts import COURTS
from art.trevisane.ornaments import ARMS, RIBBON
from games.rules.cards import Card, Suit

SIGNS = {
    Suit.COINS: suits.COIN,
    Suit.CUPS: suits.CUP,
    Suit.SWORDS: suits.SWORD,
    Suit.CLUBS: suits.BATON,
}
_ORNAMENTS = {Card("2o"): RIBBON, Card("4o"): place(ARMS)}
# Out of line, so that one shows when the card is half covered.
_TWO_CUPS = group(
    place(suits.CUP, -56, -110, 1.65, pen=1.8), place(suits.CUP, 56, 116, 1.65, pen=1.8)
)
_PIPS = (
    pips.pictures({suit: SIGNS[suit] for suit in (Suit.COINS, Suit.CUPS)}, _ORNAMENTS)
    | {Card("2c"): _TWO_CUPS}
    | {Card(f"{count}e"): interlaced.swords(count) for count in range(2, 8)}
    | {Card(f"{count}b"): interlaced.batons(count) for count in range(2, 8)}
)

TREVISANE = Pack(
    name="trevisane",
    pictures=ACES | _PIPS | COURTS,
    corners=numbered(range(1, 11), margin=20),
    frames={},
    emblems=pips.emblems(SIGNS),
    fan=(Card("5e"), Card("4b"), Card("Ko")),
)
