"""Easy and Medium: rules of thumb that score each card held, as [cards, deals]."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import (
    FIRST_TRUMP,
    HEAVY,
    HIGHER_IN_SUIT,
    POINTS,
    STRENGTH,
    TRUMPS,
    Floats,
    Ints,
    count,
    takes,
)

# Medium's judgement, in card points.
TRUMP_WORTH: Final = 5.0
TRUMP_WORTH_BY_STRENGTH: Final = 0.5
TRUMP_POINTS_KEPT: Final = 1.0
PLAIN_POINTS_KEPT: Final = 0.2
COST_OF_THE_LEAD: Final = 1.0
CHANCE_OF_TRUMPING_A_POOR_TRICK: Final = 0.2
CHANCE_THAT_A_RESCUE_HOLDS: Final = 0.6


def easy_scores(deals: Deals, rng: np.random.Generator) -> Floats:
    """A beginner takes any trick it can, empty or not, with little thought for the cost."""
    cards = deals.cards
    grabs = takes(cards, deals.best) & ~deals.partner_winning & (deals.position > 0)
    whim = rng.random(cards.shape)
    scores: Floats = 2.0 * grabs - 0.06 * POINTS[cards] - 0.2 * (cards >= FIRST_TRUMP) + whim
    return scores


def medium_scores(deals: Deals) -> Floats:
    """The points that a card is likely to win or lose now, less what it is worth if kept."""
    cards = deals.cards
    points, taken = POINTS[cards], takes(cards, deals.best)
    stake = deals.pot + points
    stands = _chance_to_stand(deals, np.where(taken, cards, deals.best), stake)
    rescued = (1 - stands) * CHANCE_THAT_A_RESCUE_HOLDS * deals.partner_plays_later
    chance = np.where(taken | deals.partner_winning, stands, rescued)
    kept = np.where(
        cards >= FIRST_TRUMP,
        TRUMP_WORTH + TRUMP_WORTH_BY_STRENGTH * STRENGTH[cards] + TRUMP_POINTS_KEPT * points,
        PLAIN_POINTS_KEPT * points + 0.01 * STRENGTH[cards],
    )
    scores: Floats = (2 * chance - 1) * stake - COST_OF_THE_LEAD * chance - kept
    return scores


def _chance_to_stand(deals: Deals, best: Ints, stake: Ints) -> Floats:
    """The chance that the next seat leaves this card on top, by counting what is unseen."""
    if deals.is_last_to_play:
        return np.ones(best.shape)
    higher = count(HIGHER_IN_SUIT[best] & deals.unseen)
    willing = np.where(stake >= HEAVY, 1.0, CHANCE_OF_TRUMPING_A_POOR_TRICK)
    threats = np.where(
        best >= FIRST_TRUMP, willing * higher, higher + willing * count(deals.unseen & TRUMPS)
    )
    chance: Floats = (1 - threats / count(deals.unseen)) ** len(deals.cards)
    return chance
