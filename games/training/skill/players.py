"""Players that choose in many deals at once, and the hands that they play."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

import numpy as np

from games.bots import Level, exact_ending
from games.bots.batched_rules import Deals, Style
from games.bots.bitboards import HEAVY, POINTS, Bools, Floats, Ints
from games.bots.heuristics import easy_scores, medium_scores
from games.bots.learned.card_features import card_features
from games.bots.learned.network import Network
from games.bots.learned.trained_networks import networks_for
from games.bots.sensible_cards import sensible
from games.training.policy_trainer import PolicyTrainer
from games.training.tables import before_a_card, random_deals
from games.training.trainer import teach

Rng = np.random.Generator
Liking = Callable[[Deals, Rng], Floats]  # For each card held, as [cards, deals].

UNTHINKABLE: Final = 100.0


@dataclass(frozen=True)
class Player:
    liking: Liking
    swaps_for: int = 0  # The least points in a face-up card for which it thinks of the swap.


class Turn(NamedTuple):
    """One card played in every deal, after any swap."""

    deals: Deals
    cards: Ints


def sensibly(liking: Liking) -> Liking:
    return lambda deals, rng: liking(deals, rng) - UNTHINKABLE * ~sensible(deals)


def counting(liking: Liking) -> Liking:
    """With the exact ending, where there is one."""

    def counted(deals: Deals, rng: Rng) -> Floats:
        if exact_ending.is_exact(deals):
            return UNTHINKABLE * exact_ending.points_by_card(deals) + medium_scores(deals) / 10
        return liking(deals, rng)

    return counted


def by_policy(policy: Network) -> Liking:
    return sensibly(lambda deals, _rng: policy(card_features(deals))[..., 0])


def self_taught(seats: int, hands: int, seed: int) -> Liking:
    """A policy that has learned as Hard's did, but from so few hands, and knows nothing of it."""
    trainer = PolicyTrainer(seats, seed)
    teach(trainer, hands, "a self-taught player")
    return by_policy(trainer.policy.network)


def at_random(deals: Deals, rng: Rng) -> Floats:
    return rng.random(deals.cards.shape)


def either(first: Liking, second: Liking, is_first: Callable[[Deals, Rng], Bools | bool]) -> Liking:
    def liking(deals: Deals, rng: Rng) -> Floats:
        firsts = np.broadcast_to(is_first(deals, rng), len(deals))
        return _each_in_its_deals([second, first], firsts, deals, rng)

    return liking


def by_chance(share: float) -> Callable[[Deals, Rng], Bools]:
    return lambda deals, rng: rng.random(len(deals)) < share


as_easy: Final = sensibly(easy_scores)
as_medium: Final = sensibly(lambda deals, _rng: medium_scores(deals))
as_hard: Final = counting(
    sensibly(lambda deals, _rng: networks_for(deals.seats).card_scores(deals))
)
# Hard is without its search, which takes too long for so many hands.
LEVELS: Final = {
    Level.EASY: Player(as_easy, swaps_for=HEAVY),
    Level.MEDIUM: Player(as_medium),
    Level.HARD: Player(as_hard),
}


def new_deals(seats: int, hands: int, rng: Rng) -> Deals:
    """Of both games, with any seat leading, and in pairs with signs at every other table."""
    deals = random_deals(seats, hands, rng)
    signing = np.tile(rng.random(hands) < 0.5, (seats, 1)) & bool(deals.partner)
    # Here a style only says how often a seat calls.
    styles = np.full_like(deals.styles, Style.MEDIUM)
    return replace(deals, turn=rng.integers(seats, size=hands), signing=signing, styles=styles)


def turns(deals: Deals, players: Sequence[Player], seating: Ints, rng: Rng) -> Iterator[Turn]:
    """The deals played out. `seating` [seats, deals] says which of the players has each seat."""
    swaps_for = np.array([player.swaps_for for player in players])
    while deals.tricks_left:
        who = seating[deals.turn, np.arange(len(deals))]
        for _with_the_seven_and_the_two in range(2):
            deals = deals.swap(POINTS[deals.face_up] >= swaps_for[who])
        deals = replace(deals, asked=before_a_card(deals, rng).asked)
        cards = deals.cards[0]
        if deals.tricks_left > 1:
            likings = _each_in_its_deals([player.liking for player in players], who, deals, rng)
            cards = deals.cards_at(likings.argmax(axis=0))
        yield Turn(deals, cards)
        deals = deals.play(cards)


def real_scores(player: Player, deals: Deals, rng: Rng) -> Floats:
    """What a side of such players makes of each deal against Medium: 100, 50 or 0."""
    seating = np.tile(np.arange(deals.seats)[:, None] % 2, len(deals))
    for turn in turns(deals, [player, LEVELS[Level.MEDIUM]], seating, rng):
        deals, cards = turn
    return 50.0 * (1 + deals.play(cards).result_of(0))


def _each_in_its_deals(likings: Sequence[Liking], who: Ints, deals: Deals, rng: Rng) -> Floats:
    found = np.empty(deals.cards.shape)
    for number, liking in enumerate(likings):
        if len(which := np.flatnonzero(who == number)):
            found[:, which] = liking(deals.select(which), rng)
    return found
