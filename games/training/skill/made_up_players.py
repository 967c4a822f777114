"""Players drawn at random, on whom the judging is fitted. The benchmark has others."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import FIRST_TRUMP, HEAVY, POINTS, STRENGTH, Floats
from games.bots.heuristics import grabs
from games.training.skill.players import (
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
)

TRAITS: Final = 14
SHARE_OF_TRAITS: Final = 0.3
# How strong a player's quirks and its wavering may be, in logits or card points.
QUIRKS: Final = (0, 3, 6, 12)
WAVERING: Final = (0, 0, 1, 3, 6)
SWAPS_FOR: Final = (0, 0, 0, 2, HEAVY, 2 * HEAVY)


def made_up(stranger: Liking, rng: Rng) -> Player:
    """One with quirks, or two such who share the cards by chance, by trick or by place in it."""
    first, second = (_with_quirks(stranger, rng) for _ in range(2))
    by_trick, by_place = rng.random(5) < 0.5, rng.permutation(4) < 2
    likings = [
        first,
        first,
        either(first, second, by_chance(rng.random())),
        either(first, second, lambda deals, _rng: by_trick[deals.played // 8]),
        either(first, second, lambda deals, _rng: by_place[deals.position]),
    ]
    return Player(likings[rng.integers(len(likings))], int(rng.choice(SWAPS_FOR)))


def _with_quirks(stranger: Liking, rng: Rng) -> Liking:
    bases = [*[as_hard] * 3, *[as_medium] * 2, *[stranger] * 2, _firmly_as_easy, at_random]
    base, wavering = bases[rng.integers(len(bases))], rng.choice(WAVERING)
    quirks = rng.normal(0, rng.choice(QUIRKS), TRAITS) * (rng.random(TRAITS) < SHARE_OF_TRAITS)

    def liking(deals: Deals, rng: Rng) -> Floats:
        whims = wavering * rng.gumbel(size=deals.cards.shape)
        liked: Floats = base(deals, rng) + _traits(deals) @ quirks + whims
        return liked

    return counting(liking) if rng.random() < 0.25 else liking


def _firmly_as_easy(deals: Deals, rng: Rng) -> Floats:
    return 5 * as_easy(deals, rng)


def _traits(deals: Deals) -> Floats:
    """What a player may like too much or too little in a card, as [cards, deals, traits]."""
    cards, taking, leads = deals.cards, grabs(deals), deals.position == 0
    trump, points, strength = cards >= FIRST_TRUMP, POINTS[cards] / HEAVY, STRENGTH[cards] / 9
    traits = [
        *(trump, points, strength, taking),
        *(trump * leads, points * leads, (points > 0) * leads, trump * strength),
        *(taking * trump, taking * points, taking * (deals.pot == 0), taking * deals.pot / HEAVY),
        *(points * ~taking, points * deals.partner_winning),
    ]
    return np.stack(traits, axis=-1)
