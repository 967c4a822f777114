"""Playing out the imagined deals of many decisions together.

A step of a playout costs as much to set up as a hundred deals cost to play. So the deals of later
decisions join those of earlier ones as these reach their card, and each leaves once it is decided.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import Ints
from games.bots.learned.playouts import Opening, policy_cards
from games.bots.learned.trained_networks import networks_for
from games.rules import PACK

DEALS_IN_A_CONVOY: Final = 2500  # It bounds the memory used, and changes no result.


def played_in_convoys(openings: Iterable[Opening]) -> Iterator[Ints]:
    """For each what `play_out` gives, but with the lead as it stood when the hand was decided.

    All must be for the same number of players.
    """
    convoy: list[Opening] = []
    for opening in openings:
        convoy.append(opening)
        if sum(len(each.deals) for each in convoy) >= DEALS_IN_A_CONVOY:
            yield from _play_together(convoy)
            convoy = []
    if convoy:
        yield from _play_together(convoy)


def _play_together(convoy: Sequence[Opening]) -> list[Ints]:
    sizes = [len(opening.deals) for opening in convoy]
    seats = np.repeat([opening.seat for opening in convoy], sizes)
    starts = np.repeat([opening.deals.played for opening in convoy], sizes)
    ends, places = np.zeros((2, len(seats)), np.int64), np.arange(0)
    under_way: list[Deals] = []
    for played in range(len(PACK) + 1):
        under_way += [opening.deals for opening in convoy if opening.deals.played == played]
        places = np.append(places, np.flatnonzero(starts == played))
        if not len(places):
            under_way = []
            continue
        deals = Deals.join(*under_way)
        if not deals.position:
            mine = seats[places]
            ends[:, places] = deals.result_of(mine), deals.lead_of(mine)
            undecided = np.flatnonzero(~deals.is_decided_for(mine))
            deals, places = deals.select(undecided), places[undecided]
        under_way = [_after_a_card(deals)] if len(deals) else []
    parts = np.split(ends, np.cumsum(sizes)[:-1], axis=1)
    return [opening.outcomes(part) for opening, part in zip(convoy, parts, strict=True)]


def _after_a_card(deals: Deals) -> Deals:
    deals = deals.swap_all()
    return deals.play(policy_cards(deals, networks_for(deals.seats)))
