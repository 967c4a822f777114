"""Rules of thumb for chiamata: how Easy and Medium bid, and how Medium reads the sides."""

from typing import Final

import numpy as np

from games.bots.bitboards import (
    BEATEN_BY,
    FIRST_TRUMP,
    HEAVY,
    HIGHER_IN_SUIT,
    PLAIN,
    PLAIN_BLANKS,
    POINTS,
    STRENGTH,
    SUIT_POINTS,
    Bools,
    Floats,
    Ints,
    count,
    takes,
)
from games.bots.chiamata.auctions import CALLED_STRENGTH, TARGETS, Auctions
from games.bots.chiamata.called_deals import (
    BEAT_THE_CALLER,
    FED_THE_CALLER,
    FED_THE_OTHERS,
    CalledDeals,
)
from games.rules.chiamata.auction import USUAL_TARGET

# A suit's worth as trumps: so much a card, the called one included, and a third of their points.
WORTH_OF_LENGTH: Final = 3.0
WORTH_A_BID: Final = 18.0
COST_OF_A_TARGET_POINT: Final = 0.5
COST_OF_GOING_ALONE: Final = 8.0
COST_OF_RAISING_THE_STAKE: Final = 1.5
BEGINNERS_WHIM: Final = 3.0

# Medium's judgement of a card, in card points.
TRUMP_WORTH: Final = 4.0
TRUMP_WORTH_BY_STRENGTH: Final = 0.6
PLAIN_POINTS_KEPT: Final = -0.05  # With no stock, an ace must go some time.
POINTS_TO_COME: Final = 2.0  # From each seat that has yet to play.
KEENNESS_ON_A_POOR_TRICK: Final = 0.4
CALLERS_SHARE_OF_TRUMPS: Final = 2.0  # As a multiple of anybody else's.


def suit_worths(auctions: Auctions) -> Floats:
    """Of playing each suit at its level, as [suits, auctions]."""
    called = 1 << CALLED_STRENGTH[auctions.levels]
    trumps = auctions.suits | called
    worth: Floats = (
        WORTH_OF_LENGTH * count(trumps)
        + SUIT_POINTS[trumps] / 3
        - COST_OF_GOING_ALONE * (auctions.suits & called != 0)
        - COST_OF_A_TARGET_POINT * (TARGETS[auctions.levels] - USUAL_TARGET)
    )
    return worth


def bid_scores(auctions: Auctions, whim: Floats | float) -> Floats:
    """An array [options, auctions]. A beginner's `whim` is how much it overrates its cards."""
    scores = np.vstack([suit_worths(auctions) - WORTH_A_BID + whim, np.zeros(len(auctions))])
    if auctions.doubling.any():
        scores -= COST_OF_RAISING_THE_STAKE * auctions.raises
    return scores


def trust(deals: CalledDeals) -> Floats:
    """The chance that each seat is on the player's side, by the points it has given to whom."""
    fed, withheld, beaten = (
        deals.leanings >> shift & 0xFF
        for shift in (FED_THE_CALLER, FED_THE_OTHERS, BEAT_THE_CALLER)
    )
    is_masked = deals.friendship == 0
    odds = np.exp(0.12 * (fed - withheld) - beaten) * is_masked
    is_partner = odds / np.maximum(odds.sum(axis=0), 1e-9)
    guess = np.where(deals.is_caller[0], is_partner, 1 - is_partner)
    return np.where(is_masked, guess, deals.friendship > 0)


def medium_scores(deals: CalledDeals) -> Floats:
    """The points that a card is likely to win or lose now, less what it is worth if kept."""
    cards, friendly = deals.cards, trust(deals)
    points, taken = POINTS[cards], takes(cards, deals.best)
    stake, best = deals.pot + points, np.where(taken, cards, deals.best)
    chance = np.where(taken, 1, friendly[deals.best_seat, np.arange(len(deals))])
    keenness = np.where(stake >= HEAVY, 1, KEENNESS_ON_A_POOR_TRICK)
    later = range(1, deals.seats - deals.position)
    for row in later:
        overtakes = keenness * _chance_to_beat(deals, best, row)
        chance += overtakes * (friendly[row] - chance)
    kept = np.where(
        cards >= FIRST_TRUMP,
        TRUMP_WORTH + TRUMP_WORTH_BY_STRENGTH * STRENGTH[cards] + points,
        PLAIN_POINTS_KEPT * points + 0.01 * STRENGTH[cards],
    )
    scores: Floats = (2 * chance - 1) * (stake + POINTS_TO_COME * len(later)) - kept
    return scores


def _chance_to_beat(deals: CalledDeals, best: Ints, row: int) -> Floats:
    plain = count(HIGHER_IN_SUIT[best] & deals.unseen & PLAIN)
    trumps = count(BEATEN_BY[best] & deals.unseen & ~PLAIN)
    threats = plain + trumps * np.where(deals.is_caller[row], CALLERS_SHARE_OF_TRUMPS, 0.7)
    chance: Floats = 1 - (1 - np.minimum(threats / count(deals.unseen), 1)) ** len(deals.cards)
    return chance


def sensible(deals: CalledDeals) -> Bools:
    """Playing last, no blank trump on a friend's trick, nor an ace or a three on a foe's."""
    cards, friendship = deals.cards, deals.winners_friendship * deals.is_last_to_play
    wasted = (cards >= FIRST_TRUMP) & (POINTS[cards] == 0) & (deals.held[0] & PLAIN != 0)
    thrown = (
        (POINTS[cards] >= HEAVY) & ~takes(cards, deals.best) & (deals.held[0] & PLAIN_BLANKS != 0)
    )
    blunders: Bools = (friendship > 0) & wasted | (friendship < 0) & thrown
    return ~blunders
