"""Plays that no level makes, because a person at the table would take them for blunders."""

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import (
    BEATEN_BY,
    FIRST_TRUMP,
    HEAVY,
    PLAIN,
    PLAIN_BLANKS,
    POINTS,
    Bools,
    takes,
)
from games.bots.obeying_calls import asked_for, promised
from games.rules.standing import HALF_THE_POINTS


def sensible(deals: Deals) -> Bools:
    """Which of the cards held may be played, as [cards, deals]. There is always one."""
    allowed = np.ones(deals.cards.shape, bool)
    if deals.position:
        allowed = ~(_trumps_a_safe_trick(deals) | _throws_points_away(deals))
    if deals.asked.any():
        # Each overrules the one before, wherever it leaves a card.
        kept_word = promised(deals)
        for duty in (kept_word, kept_word & allowed, asked_for(deals)):
            allowed = np.where(duty.any(axis=0), duty, allowed)
    return allowed


def _trumps_a_safe_trick(deals: Deals) -> Bools:
    """A trump on the partner's safe trick, with a plain card at hand, unless only it wins now."""
    cards = deals.cards
    if not deals.partner_winning.any():
        return np.zeros(cards.shape, bool)
    safe = deals.partner_winning & (
        deals.is_last_to_play | (BEATEN_BY[deals.best] & deals.unseen == 0)
    )
    trump = cards >= FIRST_TRUMP
    wins = deals.points[0] + deals.pot + POINTS[cards] > HALF_THE_POINTS
    needed = wins & ~(wins & ~trump).any(axis=0)
    wasted: Bools = safe & trump & ~needed & (deals.held[0] & PLAIN != 0)
    return wasted


def _throws_points_away(deals: Deals) -> Bools:
    """An ace or a three under a lost trick, with a blank at hand."""
    cards, winners = deals.cards, BEATEN_BY[deals.best]
    lost = ~deals.partner_winning & ~takes(cards, deals.best)
    if deals.partner_plays_later:
        lost &= winners & deals.partner_may_hold == 0
    blanks = deals.held[0] & PLAIN_BLANKS
    if len(deals.stock) == deals.seats:
        blanks &= ~winners  # Losing this trick is the way to the face-up card.
    thrown: Bools = lost & (POINTS[cards] >= HEAVY) & (blanks != 0)
    return thrown
