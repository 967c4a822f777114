"""A good player, and the urges of people with a habit. None of it knows how habits are found."""

from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals
from games.bots.bitboards import FIRST_TRUMP, HEAVY, POINTS, Bools, Floats, Ints, takes
from games.bots.either_kind import best_cards
from games.bots.heuristics import easy_scores, grabs, medium_scores
from games.bots.learned.trained_networks import networks_for
from games.skill.habits import Habit

AS_MEDIUM: Final = 0.1  # The share of a good player's cards. The rest are by Hard's policy.


class Urge(NamedTuple):
    # The cards that it draws a player to, as [cards, deals], given the card that they had in mind.
    cards: Callable[[Deals, Ints], Bools]
    share: float  # How often they give in to it.


def good_cards(deals: Deals, urge: Urge | None, rng: np.random.Generator) -> Ints:
    """One who gives in to the urge still plays the best card that satisfies it."""
    is_careless, gives_in = rng.random((2, len(deals)))
    scores = np.where(is_careless < AS_MEDIUM, medium_scores(deals), _hards_scores(deals))
    meant = best_cards(deals, scores)
    if urge is None:
        return meant
    drawn_to = urge.cards(deals, meant) & (gives_in < urge.share)
    urged = deals.cards_at(np.where(drawn_to, scores, -np.inf).argmax(axis=0))
    return np.where(drawn_to.any(axis=0), urged, meant)


def _hards_scores(deals: Deals) -> Floats:
    if exact_ending.is_exact(deals):
        return exact_ending.points_by_card(deals) + medium_scores(deals) / 1000
    return networks_for(deals.seats).card_scores(deals)


def _is_plain(deals: Deals) -> Bools:
    return deals.cards < FIRST_TRUMP


def _cannot_let_a_trick_go(deals: Deals, _meant: Ints) -> Bools:
    return grabs(deals)


def _saves_trumps_for_the_end(deals: Deals, _meant: Ints) -> Bools:
    return _is_plain(deals) & (len(deals.stock) > 0)


def _leads_from_the_top(deals: Deals, _meant: Ints) -> Bools:
    return _is_plain(deals) & (POINTS[deals.cards] >= HEAVY) & (deals.position == 0)


def _throws_without_looking_at_the_points(deals: Deals, meant: Ints) -> Bools:
    gives_up = ~takes(meant, deals.best) & ~deals.partner_winning
    others: Bools = ~takes(deals.cards, deals.best) & (deals.cards != meant)
    return gives_up & _is_plain(deals) & others


def _clings_to_high_cards(deals: Deals, _meant: Ints) -> Bools:
    is_high = _is_plain(deals) & (POINTS[deals.cards] > 0)
    return ~is_high & (grabs(deals) & is_high).any(axis=0)


def _plays_low_after_the_partner(deals: Deals, _meant: Ints) -> Bools:
    points = POINTS[deals.cards]
    lowest: Bools = deals.partner_winning & (points == points.min(axis=0))
    return lowest


def _forgets_the_face_up_card(deals: Deals, _meant: Ints) -> Bools:
    """With the end in sight, they take what they can."""
    return grabs(deals) & (len(deals.stock) == deals.seats)


def _does_not_count(deals: Deals, _meant: Ints) -> Bools:
    """They play the last cards as a beginner would."""
    scores = easy_scores(deals, None)
    first_thought: Bools = (scores == scores.max(axis=0)) & (len(deals.stock) == 0)
    return first_thought


# An impulse wins half the time. What a player does not know, they never know.
URGES: Final = {
    Habit.WASTING_TRUMPS: Urge(_cannot_let_a_trick_go, 0.5),
    Habit.HOARDING_TRUMPS: Urge(_saves_trumps_for_the_end, 0.5),
    Habit.LEADING_POINTS: Urge(_leads_from_the_top, 0.5),
    Habit.FEEDING: Urge(_throws_without_looking_at_the_points, 0.5),
    Habit.NOT_BANKING: Urge(_clings_to_high_cards, 0.5),
    Habit.NOT_LOADING: Urge(_plays_low_after_the_partner, 0.5),
    Habit.LAST_DRAW: Urge(_forgets_the_face_up_card, 1),
    Habit.ENDING: Urge(_does_not_count, 1),
}
