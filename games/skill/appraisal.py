"""Each card held against Hard's move, in many deals at once. It all follows from the view."""

from enum import IntEnum
from typing import Final, NamedTuple

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals
from games.bots.bitboards import FIRST_TRUMP, HEAVY, Bools, Floats, Ints
from games.bots.learned.card_features import card_features
from games.bots.learned.network import Network
from games.bots.learned.trained_networks import networks_for
from games.bots.sensible_cards import sensible
from games.rules.standing import HALF_THE_POINTS

# A slip is how far a card's logit under Hard's policy is behind. Some of it steadies the cost.
COST_OF_A_SLIP: Final = 0.004
# In the exact ending. Without a limit, one rare blunder would outweigh many hands.
COST_OF_A_POINT: Final = 0.025
MOST_POINTS_COUNTED: Final = 10
# The same habit gives up more when ahead than when behind, and weak opponents put one ahead.
ALLOWANCE_WHEN_AHEAD: Final = 0.5


class Situation(IntEnum):
    """How often each arises depends on the others at the table, so each is averaged apart."""

    EXACT_ENDING = 0
    LEADING = 1
    PARTNERS_TRICK = 2
    TRUMPED_TRICK = 3
    RICH_TRICK = 4
    POOR_TRICK = 5
    EMPTY_TRICK = 6


class Appraisal(NamedTuple):
    """Of each card, as [cards, deals]."""

    losses: Floats  # The chance of the hand that it gives up.
    costs: Floats  # What it tells of the player: a loss, less the luck of how much was at stake.
    is_hards: Bools
    slips: Floats  # In logits, but in the exact ending in points.


def situations(deals: Deals) -> Ints:
    """The first that holds in each deal."""
    holds = np.broadcast_arrays(
        exact_ending.is_exact(deals),
        deals.position == 0,
        deals.partner_winning,
        deals.best >= FIRST_TRUMP,
        deals.pot >= HEAVY,
        deals.pot > 0,
        True,
    )
    first: Ints = np.argmax(holds, axis=0)
    return first


def appraise(deals: Deals, network: Network) -> Appraisal:
    """Hard takes every swap, so a card played instead is held against its card after the swap."""
    if exact_ending.is_exact(deals):
        return _exactly(deals)
    opinions, is_hards = _opinions(deals, network)
    of_hards = (opinions * is_hards).sum(axis=1, keepdims=True)
    swapped = deals.swap_all()
    if len(swaps := np.flatnonzero(swapped.held[0] != deals.held[0])):
        after, is_hards_after = _opinions(swapped.select(swaps), network)
        of_hards[:, 0, swaps] = (after * is_hards_after).sum(axis=1)
        is_hards[:, swaps] = False

    prospects, best = opinions[0], of_hards[0]
    prospects_lost, lead_lost, slip = of_hards - opinions
    standing = np.tanh((best + prospects) / 2)
    # The chance lost would go by 1 - standing². Its root leaves less to how close the hand was.
    costs = prospects_lost * np.sqrt(1 - standing**2) + lead_lost + COST_OF_A_SLIP * slip.clip(0)
    return Appraisal(
        losses=np.maximum(0, np.tanh(best) - np.tanh(prospects)) / 2,
        costs=costs * (1 - ALLOWANCE_WHEN_AHEAD * standing),
        is_hards=is_hards,
        slips=slip,
    )


def _opinions(deals: Deals, network: Network) -> tuple[Floats, Bools]:
    """Each card's prospects, lead and logit, as [3, cards, deals], and whether it is Hard's."""
    features = card_features(deals)
    logits = networks_for(deals.seats).policy(features)[..., 0]
    place = np.where(sensible(deals), logits, -np.inf).argmax(axis=0)
    opinions = np.array([*np.moveaxis(network(features), -1, 0), logits])
    return opinions, np.arange(len(logits))[:, None] == place


def _exactly(deals: Deals) -> Appraisal:
    points = exact_ending.points_by_card(deals)
    chances, lost = np.sign(points - HALF_THE_POINTS) / 2, points.max(axis=0) - points
    costs = COST_OF_A_POINT * np.minimum(lost, MOST_POINTS_COUNTED)
    return Appraisal(chances.max(axis=0) - chances, costs, lost == 0, lost.astype(float))
