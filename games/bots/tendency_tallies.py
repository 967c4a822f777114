"""What kind of player a seat is, as far as its cards show: a tally of what it did, and when.

A tally is one integer, with four bits for each kind of card in each situation.
"""

from typing import Final

import numpy as np

from games.bots.bitboards import FIRST_TRUMP, HEAVY, NO_CARD, POINTS, Bools, Ints, takes

# Everybody plays alike to a rich trick, or last to a partner's, so those are not tallied.
LEADING, FOLLOWING, CLOSING, BACKING_PARTNER = _SITUATIONS = range(4)
CHEAP, BOLD, ACE_OR_THREE, TRUMP = _KINDS = range(4)

_BITS: Final = 4
_SHIFTS: Final = _BITS * np.arange(len(_SITUATIONS) * len(_KINDS))[:, None]
_KIND: Final = np.select(
    [np.arange(NO_CARD + 1) >= FIRST_TRUMP, POINTS >= HEAVY], [TRUMP, ACE_OR_THREE], CHEAP
)


def habit_of(
    cards: Ints, best: Ints, pot: Ints, partner_winning: Bools, is_last: Bools | bool
) -> Ints:
    """What playing each card to its trick adds to the player's tally."""
    follows = (best != NO_CARD) & ~partner_winning
    situation = follows * np.where(is_last, CLOSING, FOLLOWING) + partner_winning * BACKING_PARTNER
    is_bold = np.where(follows, takes(cards, best), POINTS[cards] > 0)
    kind = np.maximum(_KIND[cards], is_bold * BOLD)
    is_telling = np.where(partner_winning, np.logical_not(is_last), pot < HEAVY)
    one: Ints = is_telling.astype(np.int64) << _BITS * (len(_KINDS) * situation + kind)
    return one


def counts_in(tallies: Ints) -> Ints:
    """An array [habits, deals]."""
    return tallies >> _SHIFTS & (1 << _BITS) - 1
