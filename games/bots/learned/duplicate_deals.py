"""Finding the deals that look alike, so that a network judges each only once.

Late in a two-handed search, nearly half the imagined deals give the player a view already met.
"""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import Ints

# Odd and arbitrary. They hash a deal to 64 bits, which sort far faster than whole deals do.
_MULTIPLIERS: Final = np.random.default_rng(0).integers(2**63, size=16) | 1


def by_view(deals: Deals) -> tuple[Deals, Ints]:
    """One deal for each view that the player has, and for every deal its place among those."""
    return _distinct(deals, deals.held[:1])


def by_position(deals: Deals) -> tuple[Deals, Ints]:
    """The same for each way that the cards lie, whatever the order of the stock."""
    return _distinct(deals, deals.held)


def _distinct(deals: Deals, held: Ints) -> tuple[Deals, Ints]:
    # In company, too few are alike to repay the search.
    if len(deals) == 1 or deals.has_company:
        return deals, np.arange(len(deals))
    table = (deals.face_up, deals.live, deals.has_swap, deals.best, deals.pot, *deals.points)
    opponent = (deals.held[1] & deals.known, deals.tells[1], deals.passes[1])
    rows = np.array([*held, *table, *opponent])
    hashes = _MULTIPLIERS[: len(rows)] @ rows
    _, first, places = np.unique(hashes, return_index=True, return_inverse=True)
    return deals.select(first), places
