"""Doing as the partner asks, and keeping one's word. Both bind every level."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import (
    ASKED,
    BEATEN_BY,
    BIT,
    FIRST_TRUMP,
    NO_CARD,
    POINTS,
    Bools,
    takes,
)
from games.rules import Ask

# Asked for a low card, a player gives a king sooner than a trump, and a low trump before a three.
_DEARNESS: Final = POINTS + 5 * (np.arange(NO_CARD + 1) >= FIRST_TRUMP)


def asked_for(deals: Deals) -> Bools:
    """The cards that answer the partner's call, as [cards, deals]; none, if there is no such."""
    cards, asked = deals.cards, deals.asked[0]
    is_trump, dearness = cards >= FIRST_TRUMP, _DEARNESS[cards]
    points = POINTS[cards] * ~is_trump
    fits: Bools = (
        (asked == ASKED[Ask.LOAD]) & (points > 0) & (points == points.max(axis=0))
        | (asked == ASKED[Ask.LOW]) & (dearness == dearness.min(axis=0))
        | (asked == ASKED[Ask.TRUMP]) & is_trump & takes(cards, deals.best)
    )
    return fits


def promised(deals: Deals) -> Bools:
    """The cards that make sure of a trick which the player told its partner to load."""
    has_promised = (deals.asked[deals.partner] == ASKED[Ask.LOAD]) & (not deals.partner_plays_later)
    keeps_word: Bools = has_promised & _make_sure(deals)
    return keeps_word


def _make_sure(deals: Deals) -> Bools:
    """The cards after which no opponent can take the trick, even with a swap."""
    taken = takes(deals.cards, deals.best)
    threats = deals.unseen | BIT[deals.face_up] * deals.has_swap
    stands = BEATEN_BY[np.where(taken, deals.cards, deals.best)] & threats == 0
    sure: Bools = (taken | deals.partner_winning) & (stands | deals.is_last_to_play)
    return sure
