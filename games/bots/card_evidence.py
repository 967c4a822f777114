"""What a card tells an onlooker about the cards its player kept.

Each seat has two shift registers, so that a tell fades as the seat draws new cards:
its tells, a byte for each card played, and its passes, a bit for each trick in each suit.
"""

from typing import Final, TypeVar

import numpy as np

from games.bots.bitboards import (
    FIRST_TRUMP,
    HEAVY,
    NO_CARD,
    POINTS,
    SUIT_SIZE,
    SUIT_START,
    Bools,
    Ints,
    takes,
)

TRICKS_REMEMBERED: Final = 6
TELL_BITS: Final = 8
LET_RICH_TRICK_GO: Final = 1 << 5

_TELLS_KEPT: Final = (1 << TELL_BITS * TRICKS_REMEMBERED) - 1
_PASSES_KEPT: Final = sum(
    ((1 << TRICKS_REMEMBERED) - 1) << start for start in range(0, NO_CARD, SUIT_SIZE)
)

Register = TypeVar("Register", int, Ints)


def read_play(cards: Ints, best: Ints, pot: Ints, partner_winning: Bools) -> tuple[Ints, Ints]:
    """The tell of playing each card to its trick, and the suit it passed in, if any."""
    led, taken, points = best == NO_CARD, takes(cards, best), POINTS[cards]
    let_go = ~(taken | partner_winning)
    on_trump = ~led & (best >= FIRST_TRUMP)
    flags = (
        led,
        cards >= FIRST_TRUMP,
        points > 0,
        points >= HEAVY,
        taken & ~led,
        let_go & (pot >= HEAVY) & ~on_trump,
        let_go & (pot > 0),
        on_trump,
    )
    tell = np.packbits(flags, axis=0, bitorder="little")[0].astype(np.int64)
    return tell, (let_go & (POINTS[best] <= HEAVY)) << SUIT_START[best]


def remember(
    tells: Register, passes: Register, tell: Register, passed: Register
) -> tuple[Register, Register]:
    """A seat's two registers after one more card."""
    return (tells << TELL_BITS | tell) & _TELLS_KEPT, (passes << 1 | passed) & _PASSES_KEPT
