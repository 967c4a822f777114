"""Kinds of player that had no part in fitting the scale, or in choosing its method."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import FIRST_TRUMP, HEAVY, POINTS, STRENGTH, WHOLE_PACK, Floats
from games.bots.heuristics import grabs
from games.bots.learned.imagined_deals import shuffled
from games.training.skill.players import (
    UNTHINKABLE,
    Player,
    Rng,
    as_easy,
    as_hard,
    as_medium,
    at_random,
    by_chance,
    either,
    self_taught,
)

NEVER: Final = 2 * HEAVY
IMAGINED_DEALS: Final = 6


def kinds(seats: int) -> dict[str, Player]:
    """Once a change of method has been chosen with an eye on these, replace them."""
    stranger = self_taught(seats, hands=8192, seed=78)
    return {
        "careless: Hard, 1 in 4 at random": Player(either(at_random, as_hard, by_chance(1 / 4))),
        "careless: Medium, 1 in 8 at random": Player(
            either(at_random, as_medium, by_chance(1 / 8))
        ),
        "careless: self-taught, 1 in 3 as Easy": Player(
            either(as_easy, stranger, by_chance(1 / 3))
        ),
        "careless: Hard, never swaps or counts": Player(_forgetful, swaps_for=NEVER),
        "timid: Medium, hoarding trumps": Player(_hoarding),
        "timid: never risks a point": Player(_cautious, swaps_for=HEAVY),
        "good early, Medium late": Player(either(as_hard, as_medium, _before(16))),
        "good early, careless late": Player(either(as_hard, _half_asleep, _before(24))),
        "greedy early, good late": Player(either(_greedy, as_hard, _before(12))),
        "unlike Hard: greedy": Player(_greedy),
        "unlike Hard: self-taught": Player(stranger),
        "unlike Hard: self-taught, and searches": Player(either(stranger, _searching, _before(28))),
    }


_half_asleep: Final = either(at_random, as_medium, by_chance(1 / 2))


def _before(cards: int) -> Callable[[Deals, Rng], bool]:
    return lambda deals, _rng: deals.played < cards


def _forgetful(deals: Deals, rng: Rng) -> Floats:
    """It takes every card that it cannot see to be still in play."""
    if not len(deals.stock):
        return as_medium(deals, rng)
    return as_hard(replace(deals, live=np.full(len(deals), WHOLE_PACK)), rng)


def _hoarding(deals: Deals, rng: Rng) -> Floats:
    is_kept = (deals.cards >= FIRST_TRUMP) & (len(deals.stock) > 0)
    return as_medium(deals, rng) - 2 * HEAVY * is_kept


def _cautious(deals: Deals, rng: Rng) -> Floats:
    return as_hard(deals, rng) - HEAVY * POINTS[deals.cards] * (not deals.is_last_to_play)


def _greedy(deals: Deals, _rng: Rng) -> Floats:
    """It wins any trick as cheaply as it can, loads its partner's, and else plays its lowest."""
    is_trump = deals.cards >= FIRST_TRUMP
    is_loading = deals.partner_winning & deals.is_last_to_play
    strength = STRENGTH[deals.cards] * np.where(is_loading & ~is_trump, -1, 1)
    liking: Floats = UNTHINKABLE * grabs(deals) - strength - HEAVY * is_trump
    return liking


def _searching(deals: Deals, rng: Rng) -> Floats:
    """It tries each card on imagined deals, which Medium plays out."""
    imagined = shuffled(deals.repeat(IMAGINED_DEALS), rng)
    tried = imagined.repeat(len(deals.cards))
    seat, tried = tried.turn, tried.play(imagined.cards.ravel())
    while tried.tricks_left:
        tried = tried.swap_all()
        tried = tried.play(tried.cards_at(as_medium(tried, rng).argmax(axis=0)))
    leads = tried.lead_of(seat).reshape(-1, IMAGINED_DEALS, len(deals))
    worth: Floats = np.tanh(leads / 10).mean(axis=1)
    return worth
