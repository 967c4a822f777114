"""The Piacentine 2 to 7: pips set wide, to show in an overlapped hand, with sprigs between."""

from collections.abc import Mapping

from art.ornaments import FLOWER
from art.palette import BLUE, RED
from art.piacentine.flourishes import ARMS, GARLAND, MEDAL, TULIP, TULIPS, VINE, both_ways
from art.pips import Spot
from art.svg import Node, group, place, widened
from games.rules.cards import Card, Suit


def _columns(x: int, scale: float, *heights: int) -> tuple[Spot, ...]:
    return tuple(Spot(side, y, scale) for y in heights for side in (-x, x))


def _corners(x: int, y: int, scale: float, lean: int = 0) -> tuple[Spot, ...]:
    """Four staves with their handles to the middle."""
    top = (Spot(-x, -y, scale, lean), Spot(x, -y, scale, -lean))
    return (*top, *(Spot(-spot.x, y, scale, spot.turn + 180) for spot in top))


_COINS = {
    2: (Spot(0, -146, 1.9), Spot(0, 146, 1.9)),
    3: (Spot(-88, -126, 1.16), Spot(0, 0, 1.16), Spot(88, 126, 1.16)),
    4: _columns(102, 1.12, -134, 134),
    5: (*_columns(104, 1.08, -130, 130), Spot(0, 0, 1.08)),
    6: _columns(92, 0.96, -138, 2, 142),
    7: (*_columns(112, 0.92, -138, 2, 142), Spot(0, -68, 0.92)),
}
_CUPS = _COINS | {
    2: (Spot(-88, -92, 1.56), Spot(88, 98, 1.56)),
    3: (Spot(-100, -136, 1.14), Spot(0, -4, 1.14), Spot(100, 128, 1.14)),
    6: _columns(88, 0.94, -142, 2, 146),
    7: (*_columns(106, 0.92, -140, 2, 144), Spot(0, -68, 0.92)),
}
_SWORDS = {
    2: (Spot(-96, 14, 1.75), Spot(96, -14, 1.75, 180)),
    3: (Spot(20, -6, 2, -31), Spot(-20, -6, 2, 31), Spot(0, -6, 2.4)),
    4: _corners(84, 126, 1.08, 14),
    5: (*_corners(98, 108, 0.92, 6), Spot(0, 0, 1.2)),
    6: (*_corners(96, 112, 0.94, 5), Spot(0, -146, 1.12), Spot(0, 146, 1.12, 180)),
    7: (
        *_corners(82, 134, 0.84, 7),
        Spot(0, -166, 1.04),
        Spot(0, 166, 1.04, 180),
        Spot(0, 0, 1, -90),
    ),
}
_CLUBS = _SWORDS | {3: (Spot(0, 6, 2.05, -32), Spot(0, 6, 2.05, 32), Spot(0, -6, 2.4))}
_SPOTS = {Suit.COINS: _COINS, Suit.CUPS: _CUPS, Suit.SWORDS: _SWORDS, Suit.CLUBS: _CLUBS}

_ENDS = both_ways(place(TULIP, y=-170, scale=0.9))
_SPRIGS = {
    3: both_ways(place(VINE, 112, -20, 0.9)),
    5: _ENDS,
    6: _ENDS,
    7: place(TULIP, 0, 190, 1.2),
}
_ORNAMENTS = {
    **{Card(f"{count}o"): place(sprigs, main=RED) for count, sprigs in _SPRIGS.items()},
    **{Card(f"{count}c"): place(sprigs, main=BLUE) for count, sprigs in _SPRIGS.items()},
    Card("2o"): group(
        place(MEDAL, y=-146),
        place(MEDAL, y=146, flip=True),
        place(TULIPS, scale=1.3, turn=90, main=RED, pen=2),
    ),
    Card("4o"): group(place(ARMS, y=12, scale=0.9), place(_ENDS, main=RED)),
    Card("2c"): both_ways(place(VINE, 76, -40, 0.9, main=BLUE)),
    Card("4c"): place(TULIPS, scale=1.2, turn=90, main=BLUE),
    Card("2e"): both_ways(place(VINE, 0, 0, 1.3, main=RED)),
    Card("3e"): place(GARLAND, y=-14),
    Card("4e"): place(TULIPS, scale=1.1, main=RED),
    Card("5e"): both_ways(place(VINE, 0, -144, 0.72, main=RED)),
    Card("2b"): place(TULIPS, scale=1.3, main=BLUE),
    Card("3b"): place(FLOWER, 0, 10, 1.8, main=RED),
    Card("4b"): place(FLOWER, scale=1.4, main=BLUE),
    Card("5b"): place(_ENDS, main=BLUE),
}


def pictures(signs: Mapping[Suit, Node]) -> dict[Card, Node]:
    drawn = {}
    for suit, sign in signs.items():
        for count, spots in _SPOTS[suit].items():
            card = Card(f"{count}{suit}")
            crossed = count == 3 and suit in {Suit.SWORDS, Suit.CLUBS}
            pip = widened(sign, 0.6) if crossed else sign
            layers = [place(pip, *spot, pen=1.8 if spot.scale > 1.5 else None) for spot in spots]
            drawn[card] = group(*layers, *([_ORNAMENTS[card]] if card in _ORNAMENTS else []))
    return drawn
