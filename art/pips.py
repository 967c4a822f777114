"""Where the pips of the 2 to the 7 lie, about the centre of a card 400 by 620.

Every arrangement keeps clear of the corner numbers and of the points disc.
"""

from collections.abc import Mapping
from typing import NamedTuple

from art.palette import PAPER
from art.svg import Node, group, place, widened
from games.rules.cards import Card, Suit


class Spot(NamedTuple):
    x: float
    y: float
    scale: float
    turn: float = 0


def _rows(scale: float, *rows: tuple[float, tuple[float, ...]]) -> tuple[Spot, ...]:
    return tuple(Spot(x, y, scale) for y, columns in rows for x in columns)


def _opposed(*spots: Spot) -> tuple[Spot, ...]:
    """The spots, and the same seen from across the table."""
    return (*spots, *(Spot(-x, -y, scale, turn + 180) for x, y, scale, turn in spots))


_ONE, _TWO, _WIDE, _THREE = (0,), (-80, 80), (-100, 100), (-112, 0, 112)

_COINS = {
    2: _rows(1.6, (-134, _ONE), (134, _ONE)),
    3: (Spot(-50, -156, 1.22), Spot(0, 0, 1.22), Spot(50, 156, 1.22)),
    4: _rows(1.16, (-126, (-86, 86)), (126, (-86, 86))),
    5: _rows(1.1, (-132, (-88, 88)), (0, _ONE), (132, (-88, 88))),
    6: _rows(1.05, (-142, _TWO), (0, _TWO), (142, _TWO)),
    7: _rows(0.92, (-150, (-88, 88)), (-58, _ONE), (34, (-88, 88)), (152, (-88, 88))),
}
_CUPS = {
    2: _rows(1.7, (-130, _ONE), (136, _ONE)),
    3: _rows(1.45, (-130, _ONE), (95, (-84, 84))),
    4: _rows(1.3, (-112, _TWO), (112, _TWO)),
    5: _rows(1.08, (-128, _WIDE), (0, _ONE), (128, _WIDE)),
    6: _rows(1, (-148, (-62, 62)), (0, (-62, 62)), (148, (-62, 62))),
    7: _rows(0.98, (-152, (-58, 58)), (0, _THREE), (152, (-58, 58))),
}
# Swords and clubs.
_STAVES = {
    2: _opposed(Spot(-68, 28, 1.9)),
    4: _opposed(Spot(-58, -134, 1.12), Spot(58, -134, 1.12)),
    5: (*_opposed(Spot(-54, -154, 1.04), Spot(54, -154, 1.04)), Spot(0, 0, 1.05, 90)),
    6: _opposed(Spot(-84, -116, 0.97), Spot(0, -152, 1.08), Spot(84, -116, 0.97)),
    7: _rows(1, (-156, (-57, 57)), (0, (-116, 0, 116)), (156, (-57, 57))),
}
# Threes are crossed: swords by the blade, clubs by the handle.
_SWORDS = _STAVES | {
    3: (Spot(14, 0, 2.1, -31), Spot(-14, 0, 2.1, 31), Spot(0, 0, 2.35)),
    5: (*_STAVES[5][:4], Spot(-12, 0, 1.35, 90)),
}
_CLUBS = _STAVES | {3: (Spot(-14, 14, 2, -32), Spot(14, 14, 2, 32), Spot(0, -8, 2.3))}
_SPOTS = {Suit.COINS: _COINS, Suit.CUPS: _CUPS, Suit.SWORDS: _SWORDS, Suit.CLUBS: _CLUBS}


def pictures(signs: Mapping[Suit, Node], ornaments: Mapping[Card, Node]) -> dict[Card, Node]:
    """The 2 to the 7 of every suit, with any ornament laid over the pips."""
    drawn = {}
    for suit, sign in signs.items():
        for count, spots in _SPOTS[suit].items():
            card = Card(f"{count}{suit}")
            crossed = count == 3 and suit in {Suit.SWORDS, Suit.CLUBS}
            pip = widened(sign, 0.7) if crossed else sign
            layers = [place(pip, *spot, pen=1.8 if spot.scale > 1.5 else None) for spot in spots]
            drawn[card] = group(*layers, *([ornaments[card]] if card in ornaments else []))
    return drawn


def emblems(signs: Mapping[Suit, Node]) -> dict[Suit, Node]:
    """Each sign filling a square, with a pale edge that lifts it from a dark page."""
    fitted = {
        Suit.COINS: place(signs[Suit.COINS], scale=1.5),
        Suit.CUPS: place(signs[Suit.CUPS], 0, 3, 1.32),
        Suit.SWORDS: place(widened(signs[Suit.SWORDS], 1.45), 0, 0, 1.04, 45),
        Suit.CLUBS: place(widened(signs[Suit.CLUBS], 1.4), -7, 7, 0.96, 45),
    }
    return {
        suit: group(group(place(sign), stroke=PAPER, stroke_width=11), place(sign))
        for suit, sign in fitted.items()
    }
