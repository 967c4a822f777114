"""Kinds of player that had no part in fitting the scale, or in choosing its method."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import FIRST_TRUMP, HEAVY, POINTS, STRENGTH, Floats
from games.bots.heuristics import grabs
from games.bots.learned.imagined_deals import shuffled
from games.training.skill.players import (
    UNTHINKABLE,
    Liking,
    Player,
    Rng,
    as_easy,
    as_hard,
    as_medium,
    at_random,
    by_chance,
    counting,
    either,
    self_taught,
)

NEVER: Final = 2 * HEAVY
IMAGINED_DEALS: Final = 6
SEARCHED_TRICKS: Final = 4


def kinds(seats: int) -> dict[str, Player]:
    stranger = counting(self_taught(seats, hands=16_384, seed=77))
    return {
        "careless: Hard, 1 card in 6 at random": Player(
            either(at_random, as_hard, by_chance(1 / 6))
        ),
        "careless: Medium, 1 in 3 at random": Player(
            either(at_random, as_medium, by_chance(1 / 3))
        ),
        "careless: Hard's second choice, 1 in 3": Player(
            either(_second, as_hard, by_chance(1 / 3))
        ),
        "timid: trumps only an ace or a three": Player(_hoarding(as_hard)),
        "timid: always its cheapest card": Player(_cheapest, swaps_for=NEVER),
        "good early, Easy late": Player(either(as_hard, as_easy, _is_early)),
        "good early, at random late": Player(either(stranger, at_random, _is_early)),
        "Easy early, good late": Player(either(as_easy, as_hard, _is_early)),
        "rash: leads its strongest card": Player(either(_strongest, as_medium, _leads)),
        "unlike Hard: wins cheaply or ducks": Player(_thrifty),
        "unlike Hard: Medium, with a late search": Player(counting(_searching)),
        "unlike Hard: self-taught": Player(stranger),
    }


def _is_early(deals: Deals, _rng: Rng) -> bool:
    return deals.played < len(deals.variant.pack) // 2


def _leads(deals: Deals, _rng: Rng) -> bool:
    return deals.position == 0


def _second(deals: Deals, rng: Rng) -> Floats:
    liking = as_hard(deals, rng)
    return np.where(liking == liking.max(axis=0), -np.inf, liking)


def _hoarding(liking: Liking) -> Liking:
    def hoarding(deals: Deals, rng: Rng) -> Floats:
        is_kept = (deals.cards >= FIRST_TRUMP) & (deals.pot < HEAVY)
        return liking(deals, rng) - UNTHINKABLE * is_kept

    return hoarding


def _cheapest(deals: Deals, _rng: Rng) -> Floats:
    return -1.0 * STRENGTH[deals.cards] - 7.5 * (deals.cards >= FIRST_TRUMP)


def _strongest(deals: Deals, rng: Rng) -> Floats:
    return -_cheapest(deals, rng)


def _thrifty(deals: Deals, rng: Rng) -> Floats:
    is_loading = deals.partner_winning & deals.is_last_to_play & (deals.cards < FIRST_TRUMP)
    loaded = 2 * POINTS[deals.cards] * is_loading
    return _cheapest(deals, rng) + UNTHINKABLE * grabs(deals) * (deals.pot > 0) + loaded


def _searching(deals: Deals, rng: Rng) -> Floats:
    """Late in the hand it tries each card on imagined deals, which Medium plays out."""
    if deals.tricks_left > SEARCHED_TRICKS:
        return as_medium(deals, rng)
    imagined = shuffled(deals.repeat(IMAGINED_DEALS), rng)
    tried = imagined.repeat(len(deals.cards))
    seat, tried = tried.turn, tried.play(imagined.cards.ravel())
    while tried.tricks_left:
        tried = tried.swap_all()
        tried = tried.play(tried.cards_at(as_medium(tried, rng).argmax(axis=0)))
    leads = tried.lead_of(seat).reshape(-1, IMAGINED_DEALS, len(deals))
    worth: Floats = np.tanh(leads / 10).mean(axis=1)
    return worth
