"""A whole deal described to a network, every seat's cards included but not the stock's order.

In play it is only ever applied to deals that a bot has imagined from its view.
"""

from collections.abc import Sequence
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals, Style
from games.bots.bitboards import (
    BEATEN_BY,
    BIT,
    FIRST_TRUMP,
    HIGHER_IN_SUIT,
    PLAIN_ACES,
    PLAIN_BLANKS,
    PLAIN_COURTS,
    PLAIN_HEAVY,
    PLAIN_THREES,
    SUIT_SIZE,
    SUIT_START,
    SWAPPED_FOR,
    TRUMPS,
    Floats,
    Ints,
    count,
    points_in,
    suit_bits,
)
from games.bots.learned.card_features import (
    FEW,
    SCORE,
    STAKE,
    UP_TO_SIX,
    UP_TO_THREE,
    habit_counts,
    in_order,
    passed_in,
    table_fields,
)
from games.bots.learned.input_encoding import Field, Thermometer, encode, joined

_UP_TO_TWO: Final = Thermometer(1, 2)
_PLAIN_SUITS: Final = np.arange(0, FIRST_TRUMP, SUIT_SIZE)[:, None]
_SUITS: Final = np.arange(1 << SUIT_SIZE)
# A plain suit in six bits: the five cards worth points, and whether there is any blank.
_SUMMARY: Final = _SUITS >> 5 << 1 | (_SUITS & 31 != 0)
_TOP_AND_ABOVE: Final = np.array([-1 << max(0, int(bits).bit_length() - 1) for bits in _SUITS])


def belief_features(deals: Deals) -> Floats:
    """The position, and in company the habits from which to guess who plays each seat."""
    return _position(deals, habit_counts(deals), [])


def critic_features(deals: Deals) -> Floats:
    """The position, who plays each seat, and which sides have signs to come."""
    styles = [(1 << style >> 1, len(Style) - 1) for style in deals.styles]
    signing = [(side & (len(deals.stock) > 0), 1) for side in deals.signing[:2]]
    return _position(deals, None, [*styles, *signing])


def _position(deals: Deals, habits: Floats | None, more: Sequence[Field]) -> Floats:
    """An array [deals, inputs], from the side of the seat to play."""
    stock = deals.live ^ np.bitwise_or.reduce(deals.held)
    numbers = [
        *(deals.points[: deals.sides] / 40 - 1),
        deals.pot / 10,
        deals.tricks_left / 10 - np.ones(1),
        *(points_in(deals.held) / 15),
    ]
    seats, width = _seat_fields(deals)
    fields = [
        *table_fields(deals),
        *map(SCORE, deals.points[: deals.sides]),
        STAKE(deals.pot),
        (stock >> FIRST_TRUMP, 10),
        UP_TO_SIX(count(stock & TRUMPS)),
        FEW(count(stock & PLAIN_HEAVY)),
        (stock & BIT[SWAPPED_FOR[deals.face_up]] * deals.has_swap != 0, 1),
        *((seat, width) for seat in seats),
        *_suit_fields(deals, stock),
        *more,
    ]
    return encode(numbers, habits, fields, (len(deals),))


def _seat_fields(deals: Deals) -> Field:
    held, trumps = deals.held, deals.held >> FIRST_TRUMP
    above = _TOP_AND_ABOVE[trumps] & ~trumps & deals.live >> FIRST_TRUMP
    in_suit = held & HIGHER_IN_SUIT[deals.best]
    return joined(
        [
            (trumps, 10),
            UP_TO_THREE(count(trumps)),
            UP_TO_THREE(count(above)),
            _UP_TO_TWO(count(held & PLAIN_ACES)),
            _UP_TO_TWO(count(held & PLAIN_THREES)),
            _UP_TO_TWO(count(held & PLAIN_COURTS)),
            _UP_TO_TWO(count(held & PLAIN_BLANKS)),
            (held & BEATEN_BY[deals.best] != 0, 1),
            (in_suit != 0, 1),
            (in_suit & PLAIN_HEAVY != 0, 1),
            (held & BIT[SWAPPED_FOR[deals.face_up]] * deals.has_swap != 0, 1),
        ]
    )


def _suit_fields(deals: Deals, stock: Ints) -> list[Field]:
    """Who has what of each plain suit. Sorting the three makes their names irrelevant."""
    suits, width = joined(
        [
            *(passed_in(passes, _PLAIN_SUITS) for passes in deals.passes[1:]),
            *((_SUMMARY[suit_bits(cards, _PLAIN_SUITS)], 6) for cards in (stock, *deals.held)),
            (suit_bits(deals.live, _PLAIN_SUITS) >> 8, 2),
            (SUIT_START[deals.best] == _PLAIN_SUITS, 1),
        ]
    )
    return [(suit, width) for suit in in_order(*suits)]
