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
COST_OF_A_POINT: Final = 0.02  # In the exact ending.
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
    prospects, logits, is_hards = _opinions(deals, network)
    best, best_logit = (prospects * is_hards).sum(axis=0), (logits * is_hards).sum(axis=0)
    swapped = deals.swap_all()
    if len(swaps := np.flatnonzero(swapped.held[0] != deals.held[0])):
        *after, is_hards_after = _opinions(swapped.select(swaps), network)
        best[swaps], best_logit[swaps] = (np.array(after) * is_hards_after).sum(axis=1)
        is_hards[:, swaps] = False

    lost, standing = np.maximum(0, best - prospects), np.tanh((best + prospects) / 2)
    # Late in a close hand, a small mistake swings the prospects far.
    steadied = lost * np.sqrt((1 - standing**2) * deals.tricks_left / deals.variant.tricks_in_hand)
    costs = steadied + COST_OF_A_SLIP * np.maximum(0, best_logit - logits)
    return Appraisal(
        losses=np.maximum(0, np.tanh(best) - np.tanh(prospects)) / 2,
        costs=costs * (1 - ALLOWANCE_WHEN_AHEAD * standing),
        is_hards=is_hards,
    )


def _opinions(deals: Deals, network: Network) -> tuple[Floats, Floats, Bools]:
    """Each card's prospects and its logit, and whether it is the choice of Hard's policy."""
    features = card_features(deals)
    logits = networks_for(deals.seats).policy(features)[..., 0]
    place = np.where(sensible(deals), logits, -np.inf).argmax(axis=0)
    return network(features)[..., 0], logits, np.arange(len(logits))[:, None] == place


def _exactly(deals: Deals) -> Appraisal:
    points = exact_ending.points_by_card(deals)
    chances, lost = np.sign(points - HALF_THE_POINTS) / 2, points.max(axis=0) - points
    return Appraisal(chances.max(axis=0) - chances, COST_OF_A_POINT * lost, lost == 0)
