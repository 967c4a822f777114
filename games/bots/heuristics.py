"""Easy and Medium: rules of thumb that score each card held, as [cards, deals]."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import (
    BEATEN_BY,
    FIRST_TRUMP,
    HEAVY,
    HIGHER_IN_SUIT,
    PLAIN_HEAVY,
    POINTS,
    STRENGTH,
    TRUMPS,
    Bools,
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
# The same chance, when the partner has signed a trump that can take the trick, and when not.
RESCUE_WITH_A_TRUMP: Final = 0.7
RESCUE_WITHOUT_A_TRUMP: Final = 0.1
WORTH_OF_A_SIGNED_LOAD: Final = 5.0


def grabs(deals: Deals) -> Bools:
    """The cards that take the trick from the opponents."""
    return takes(deals.cards, deals.best) & ~deals.friend_winning & (deals.position > 0)


def easy_scores(deals: Deals, rng: np.random.Generator | None) -> Floats:
    """A beginner takes any trick it can, empty or not, with little thought for the cost."""
    cards = deals.cards
    scores: Floats = 2.0 * grabs(deals) - 0.06 * POINTS[cards] - 0.2 * (cards >= FIRST_TRUMP)
    return scores + rng.random(cards.shape) if rng else scores


def medium_scores(deals: Deals) -> Floats:
    """The points that a card is likely to win or lose now, less what it is worth if kept."""
    cards = deals.cards
    points, taken = POINTS[cards], takes(cards, deals.best)
    stake = deals.pot + points
    best = np.where(taken, cards, deals.best)
    stands = _chance_to_stand(deals, best, stake)
    rescued = (1 - stands) * CHANCE_THAT_A_RESCUE_HOLDS * deals.partner_plays_later
    chance = np.where(taken | deals.partner_winning, stands, rescued)
    loaded: Floats | float = 0
    if deals.partner_plays_later and deals.has_signs.any():
        chance, loaded = _with_signs(deals, best, stands * taken, chance)
    kept = np.where(
        cards >= FIRST_TRUMP,
        TRUMP_WORTH + TRUMP_WORTH_BY_STRENGTH * STRENGTH[cards] + TRUMP_POINTS_KEPT * points,
        PLAIN_POINTS_KEPT * points + 0.01 * STRENGTH[cards],
    )
    scores: Floats = (2 * chance - 1) * stake - COST_OF_THE_LEAD * chance - kept + loaded
    return scores


def _with_signs(deals: Deals, best: Ints, holds: Floats, chance: Floats) -> tuple[Floats, Floats]:
    """The chance of the trick, and the points that the partner may add, going by its signs.

    A partner with a trump can rescue a trick, and one with an ace or a three can load a safe one.
    """
    can_trump = deals.signed & TRUMPS & BEATEN_BY[best] != 0
    rescue = np.where(can_trump, RESCUE_WITH_A_TRUMP, RESCUE_WITHOUT_A_TRUMP)
    loaded = WORTH_OF_A_SIGNED_LOAD * holds**2 * (deals.signed & PLAIN_HEAVY != 0)
    return np.where(deals.has_signs, np.maximum(holds, rescue), chance), loaded


def _chance_to_stand(deals: Deals, best: Ints, stake: Ints) -> Floats:
    """The chance that the next opponents leave this card on top, by counting what is unseen."""
    if deals.is_last_to_play:
        return np.ones(best.shape)
    higher = count(HIGHER_IN_SUIT[best] & deals.unseen)
    willing = np.where(stake >= HEAVY, 1.0, CHANCE_OF_TRUMPING_A_POOR_TRICK)
    threats = np.where(
        best >= FIRST_TRUMP, willing * higher, higher + willing * count(deals.unseen & TRUMPS)
    )
    # A partner answers every other opponent, so only among three are there two hands to fear.
    hands = min(deals.sides - 1, deals.seats - 1 - deals.position)
    chance: Floats = (1 - threats / count(deals.unseen)) ** (hands * len(deals.cards))
    return chance
