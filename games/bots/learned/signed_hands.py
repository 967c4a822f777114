"""Drawing a hand for the partner, evenly among those that make its signs."""

from itertools import product
from math import comb
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import (
    BIT,
    NO_CARD,
    PLAIN_BLANKS,
    PLAIN_COURTS,
    PLAIN_HEAVY,
    SMALL_TRUMPS,
    Ints,
    count,
)
from games.rules import Game, Variant
from games.rules.variant import PAIRS

# The cards that the signs do not name: two kinds with a sign between them, and the rest.
_KINDS: Final = np.array([SMALL_TRUMPS, PLAIN_HEAVY, PLAIN_BLANKS | PLAIN_COURTS])[:, None]
_HELD: Final = range(Variant(Game.BRISCA, PAIRS).cards_held + 1)
# How many of each kind a hand may have, as [mixes, kinds, 1].
_MIXES: Final = np.array([mix for mix in product(_HELD, repeat=3) if sum(mix) in _HELD])[..., None]
_WAYS: Final = np.array([[comb(cards, taken) for taken in _HELD] for cards in range(NO_CARD)])


def partners_by_signs(deals: Deals, hidden: Ints, orders: Ints, rng: np.random.Generator) -> Ints:
    """Hidden cards to stand for the partner's, or none where there are no signs.

    `orders` [cards, deals] has the hidden cards of each deal in a random order.
    """
    held = deals.held[deals.partner]
    has_kind = _MIXES + count(held & ~hidden & _KINDS) > 0
    fits = (has_kind == (held & _KINDS != 0))[:, :2].all(axis=1)
    fits &= _MIXES.sum(axis=1) == count(held & hidden)
    ways = (_WAYS[count(hidden & _KINDS), _MIXES].prod(axis=1) * fits).cumsum(axis=0)
    mix = _MIXES[(ways[:-1] <= rng.random(len(deals)) * ways[-1]).sum(axis=0), :, 0].T
    of_kind = BIT[orders][:, None] & hidden & _KINDS
    picked: Ints = (of_kind * ((of_kind != 0).cumsum(axis=0) <= mix)).sum(axis=(0, 1))
    return picked * deals.has_signs
