"""Teaching a network what the critic would say of each card, from the player's view alone."""

from collections.abc import Callable
from copy import deepcopy
from typing import Final, NamedTuple

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats
from games.bots.learned.card_features import card_features
from games.bots.learned.critic import judge
from games.bots.learned.network import Network
from games.bots.learned.position_features import critic_features
from games.bots.learned.trained_networks import networks_for
from games.training.optimiser import Optimiser, new_network
from games.training.skill.critic_trainer import against_medium
from games.training.skill.made_up_players import made_up
from games.training.skill.players import LEVELS, Liking, new_deals, turns

BATCH: Final = 1024
RATE_SHARE: Final = 0.5
LEAST_SLOPE: Final = 0.05  # Added to the slope of tanh, so that it cannot get stuck.
# How the cards differ matters far more than how good the position is.
WEIGHT_OF_THE_POSITION: Final = 0.03


class Lessons(NamedTuple):
    """Four rows a choice: the cards held, repeated to fill them, or last Hard's after a swap."""

    features: Floats  # [choices, 4, inputs]
    values: Floats  # [choices, 4, 2]


class ProspectsTrainer:
    def __init__(self, seats: int, critic: Network, stranger: Liking, seed: int) -> None:
        self.seats, self.critic, self.stranger = seats, critic, stranger
        self.rng = np.random.default_rng(seed)
        # Hard's policy has already learned what to look for.
        *hidden, last = deepcopy(networks_for(seats).policy.layers)
        head = new_network((len(last) - 1, 2), self.rng).layers[0] / 10
        self.optimiser = Optimiser(Network((*hidden, head)))

    def round(self, hands: int, progress: float) -> Callable[[], Lessons]:
        rng = self.rng.spawn(1)[0]
        return lambda: self._play(hands, rng)

    def learn(self, lessons: Lessons, progress: float, rate: float) -> None:
        order = self.rng.permutation(len(lessons.values))
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            activations = self.optimiser.network.activations(lessons.features[batch])
            outputs = activations[-1].reshape(len(batch), -1, 2).copy()
            outputs[..., 0] = np.tanh(outputs[..., 0])
            errors = outputs - lessons.values[batch]
            errors -= (1 - WEIGHT_OF_THE_POSITION) * errors.mean(axis=1, keepdims=True)
            errors[..., 0] *= 1 + LEAST_SLOPE - outputs[..., 0] ** 2
            self.optimiser.step(activations, errors.reshape(-1, 2), rate * RATE_SHARE)

    def _play(self, hands: int, rng: np.random.Generator) -> Lessons:
        players = [made_up(self.stranger, rng), *LEVELS.values()]
        seating = rng.choice(len(players), (self.seats, hands), p=[0.4, 0.1, 0.3, 0.2])
        lessons = []
        for deals, _cards in turns(new_deals(self.seats, hands, rng), players, seating, rng):
            if deals.tricks_left == 1 or exact_ending.is_exact(deals):
                break
            if len(is_open := np.flatnonzero(deals.settled[0] == 0)):
                lessons.append(self._lessons(deals.select(is_open)))
        return Lessons(*map(np.concatenate, zip(*lessons, strict=True)))

    def _lessons(self, deals: Deals) -> Lessons:
        features, values = self._cards(deals)
        rows = np.tile(np.arange(4)[:, None] % len(features), len(deals))
        each = np.arange(len(deals))
        features, values = features[rows, each], values[rows, each]
        swapped = deals.swap_all()
        if len(which := np.flatnonzero(swapped.held[0] != deals.held[0])):
            more_features, more_values = self._cards(swapped.select(which))
            best = networks_for(self.seats).policy(more_features)[..., 0].argmax(axis=0)
            hards = best, np.arange(len(which))
            features[-1, which], values[-1, which] = more_features[hards], more_values[hards]
        return Lessons(features.swapaxes(0, 1), values.swapaxes(0, 1))

    def _cards(self, deals: Deals) -> tuple[Floats, Floats]:
        """The features of each card, and the critic's values once it is played."""
        after = (
            against_medium(deals, np.zeros_like(deals.turn))
            .repeat(len(deals.cards))
            .put(deals.cards.ravel())
        )
        ours = after.row_of_side(np.tile(deals.turn, len(deals.cards)))
        values = judge(self.critic, after, critic_features(after))[np.arange(len(after)), ours]
        return card_features(deals), values.reshape(-1, len(deals), 2)
