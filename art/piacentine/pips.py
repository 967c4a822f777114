"""The Piacentine 2 to 7: pips set wide, to show in an overlapped hand, with sprigs between."""

from collections.abc import Mapping

from art.ornaments import FLOWER
from art.palette import BLUE, RED
from art.piacentine.flourishes import ARMS, GARLAND, MEDAL, TULIP, TULIPS, VINE, both_ways
from art.pips import Spot
from art.svg import Node, group, mirrored, place, widened
from games.rules.cards import Card, Suit


def _columns(x: int, scale: float, *heights: int) -> tuple[Spot, ...]:
    return tuple(Spot(side, y, scale) for y in heights for side in (-x, x))


def _corners(x: int, y: int, scale: float, lean: int = 0) -> tuple[Spot, ...]:
    """Four staves with their handles to the middle."""
    top = (Spot(-x, -y, scale, lean), Spot(x, -y, scale, -lean))
    return (*top, *(Spot(-spot.x, y, scale, spot.turn + 180) for spot in top))


_ROUND = {
    3: (Spot(-76, -130, 1.2), Spot(0, 0, 1.2), Spot(76, 130, 1.2)),
    4: _columns(100, 1.14, -128, 128),
    5: (*_columns(104, 1.08, -130, 130), Spot(0, 0, 1.08)),
    6: _columns(96, 0.98, -138, 2, 142),
    7: (*_columns(116, 0.92, -138, 2, 142), Spot(0, 2, 0.92)),
}
_STAVES = {
    2: (Spot(-92, 14, 1.75), Spot(92, -14, 1.75, 180)),
    3: (Spot(0, 6, 2.05, -30), Spot(0, 6, 2.05, 30), Spot(0, -6, 2.4)),
    4: _corners(88, 122, 1.04, 14),
    5: (*_corners(104, 112, 0.94, 6), Spot(0, 0, 1.1)),
    6: (*_corners(104, 110, 0.92, 4), Spot(0, -150, 1.1), Spot(0, 150, 1.1, 180)),
    7: (
        *_corners(96, 128, 0.8, 6),
        Spot(0, -166, 1.04),
        Spot(0, 166, 1.04, 180),
        Spot(0, 0, 1.1, -90),
    ),
}
_SPOTS = {
    Suit.COINS: _ROUND | {2: (Spot(0, -140, 1.84), Spot(0, 140, 1.84))},
    Suit.CUPS: _ROUND | {2: (Spot(-74, -84, 1.7), Spot(74, 96, 1.7))},
    Suit.SWORDS: _STAVES,
    Suit.CLUBS: _STAVES,
}

_ACROSS = place(TULIPS, turn=90)
_ENDS = both_ways(place(TULIP, y=-160))
_SPRIGS = {
    3: both_ways(place(VINE, 104, -6)),
    5: group(place(_ENDS), mirrored(place(TULIP, 76, 0, 0.85, 90))),
    6: both_ways(group(place(TULIP, 0, -176, 0.9), place(FLOWER, 0, -70, 0.8))),
    7: both_ways(place(TULIP, 0, -100, 1.3)),
}
_ORNAMENTS = {
    **{Card(f"{count}o"): place(sprigs, main=RED) for count, sprigs in _SPRIGS.items()},
    **{Card(f"{count}c"): place(sprigs, main=BLUE) for count, sprigs in _SPRIGS.items()},
    Card("2o"): group(
        place(MEDAL, y=-140),
        place(MEDAL, y=140, flip=True),
        place(TULIPS, scale=1.3, turn=90, main=RED, pen=2),
    ),
    Card("4o"): group(place(ARMS, y=6, scale=0.95), place(_ENDS, main=RED)),
    Card("2c"): both_ways(place(VINE, 100, -44, 0.85, main=BLUE)),
    Card("4c"): group(place(_ENDS), place(TULIPS, scale=1.2, turn=90), fill=BLUE),
    Card("2e"): both_ways(place(VINE, 0, 0, 1.3, main=RED)),
    Card("3e"): place(GARLAND, y=10),
    Card("4e"): place(TULIPS, scale=1.1, main=RED),
    Card("5e"): both_ways(place(VINE, 0, -130, 0.8, main=RED)),
    Card("2b"): place(TULIPS, scale=1.6, main=BLUE),
    Card("3b"): place(FLOWER, 0, 10, 1.8, main=RED),
    Card("4b"): place(TULIPS, scale=1.1, main=BLUE),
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
