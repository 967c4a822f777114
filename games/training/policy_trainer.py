"""Teaching the policy, and the critic that judges its cards."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Final

import numpy as np

from games.bots.bitboards import Floats, Ints
from games.bots.learned.card_features import card_features
from games.bots.learned.position_features import critic_features
from games.bots.learned.trained_networks import sample_deal
from games.training.optimiser import Optimiser, new_network
from games.training.selfplay import Examples, Schedule, SelfPlay, policy_errors

BATCH: Final = 2048  # Of positions. The decisions are shared out over as many steps.
POLICY_LAYERS: Final = (192, 96, 64)
CRITIC_LAYERS: Final = (256, 128, 48)


class PolicyTrainer:
    def __init__(self, seats: int, seed: int) -> None:
        self.seats, self.rng = seats, np.random.default_rng(seed)
        deal = sample_deal(seats)
        policy = new_network((card_features(deal).shape[-1], *POLICY_LAYERS, 1), self.rng)
        critic = new_network((critic_features(deal).shape[-1], *CRITIC_LAYERS, 2), self.rng)
        self.policy, self.critic = Optimiser(policy), Optimiser(critic)

    def round(self, hands: int, progress: float) -> Callable[[], Examples]:
        policy, critic = deepcopy((self.policy.network, self.critic.network))
        self_play = SelfPlay(policy, critic, Schedule.at(progress), self.rng.spawn(1)[0])
        return partial(self_play.play, self.seats, hands)

    def learn(self, examples: Examples, progress: float, rate: float) -> None:
        steps = max(1, len(examples.positions) // BATCH)
        for batch in self._batches(len(examples.positions), steps):
            activations = self.critic.network.activations(examples.positions[batch])
            errors = critic_errors(activations[-1], examples.position_values[batch])
            self.critic.step(activations, errors, rate)
        for batch in self._batches(len(examples.weights), steps):
            activations = self.policy.network.activations(examples.card_features[batch])
            errors = examples.weights[batch] * policy_errors(
                activations[-1].reshape(len(batch), -1).T,
                examples.allowed[batch].T,
                examples.card_values[batch].T,
                Schedule.at(progress).entropy_weight,
            )
            self.policy.step(activations, errors.T.reshape(-1, 1), rate)

    def _batches(self, size: int, steps: int) -> list[Ints]:
        return [batch for batch in np.array_split(self.rng.permutation(size), steps) if len(batch)]


def critic_errors(outputs: Floats, targets: Floats) -> Floats:
    """The gradient of a cross-entropy on the result and a squared error on the points."""
    errors: Floats = outputs - targets
    errors[:, 0] = np.tanh(outputs[:, 0]) - targets[:, 0]
    return errors
