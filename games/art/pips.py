"""Where the pips of the 2 to the 7 lie, about the centre of a card 400 by 620.

Every arrangement keeps clear of the corner numbers and of the points disc.
"""

from typing import NamedTuple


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

COINS = {
    2: _rows(1.65, (-122, _ONE), (122, _ONE)),
    3: (Spot(-62, -140, 1.2), Spot(0, 0, 1.2), Spot(62, 140, 1.2)),
    4: _rows(1.2, (-118, (-84, 84)), (118, (-84, 84))),
    5: _rows(1.1, (-132, (-88, 88)), (0, _ONE), (132, (-88, 88))),
    6: _rows(1.05, (-142, _TWO), (0, _TWO), (142, _TWO)),
    7: _rows(0.92, (-150, (-88, 88)), (-58, _ONE), (34, (-88, 88)), (152, (-88, 88))),
}
CUPS = {
    2: _rows(1.7, (-128, _ONE), (128, _ONE)),
    3: _rows(1.45, (-130, _ONE), (95, (-84, 84))),
    4: _rows(1.3, (-112, _TWO), (112, _TWO)),
    5: _rows(1.12, (-130, _WIDE), (0, _ONE), (130, _WIDE)),
    6: _rows(1, (-144, _TWO), (0, _TWO), (144, _TWO)),
    7: _rows(0.98, (-144, (-64, 64)), (0, _THREE), (144, (-64, 64))),
}
# Swords and clubs.
STAVES = {
    2: _opposed(Spot(-62, 22, 1.85)),
    3: (Spot(-104, 10, 1.5), Spot(0, 0, 1.8, 180), Spot(104, -10, 1.5)),
    4: _opposed(Spot(-58, -134, 1.12), Spot(58, -134, 1.12)),
    5: (*_opposed(Spot(-84, -112, 0.98), Spot(84, -112, 0.98)), Spot(0, 0, 1.1)),
    6: _opposed(Spot(-96, -108, 0.9), Spot(0, -140, 1.05), Spot(96, -108, 0.9)),
    7: (*_opposed(Spot(-62, -160, 0.95), Spot(62, -160, 0.95)),
        Spot(-128, 0, 0.95), Spot(0, 0, 0.95), Spot(128, 0, 0.95)),
}
