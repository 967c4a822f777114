"""Teaching the policy, and the critic that judges its cards."""

from collections.abc import Callable
from copy import deepcopy
from typing import Final

import numpy as np

from games.bots.bitboards import Floats, Ints
from games.bots.either_kind import for_critic, for_policy, sample_deal
from games.bots.learned.critic import rows_judged
from games.training.optimiser import Optimiser, new_network
from games.training.selfplay import Examples, Schedule, SelfPlay, policy_errors
from games.training.tables import random_tables

BATCH: Final = 2048  # Of positions. The decisions are shared out over as many steps.
# Two and four, the tables most played, have the larger networks. All must fit in 4 MB.
LARGE_LAYERS: Final = {"policy": (192, 96, 64), "critic": (256, 128, 48)}
SMALL_LAYERS: Final = {"policy": (128, 64, 48), "critic": (160, 64, 48)}


class PolicyTrainer:
    def __init__(self, seats: int, seed: int) -> None:
        self.seats, self.rng = seats, np.random.default_rng(seed)
        deal, layers = sample_deal(seats), LARGE_LAYERS if seats in (2, 4) else SMALL_LAYERS
        policy = new_network((for_policy(deal).shape[-1], *layers["policy"], 1), self.rng)
        sizes = (for_critic(deal).shape[-1], *layers["critic"], 2 * rows_judged(deal).size)
        critic = new_network(sizes, self.rng)
        self.policy, self.critic = Optimiser(policy), Optimiser(critic)

    def round(self, hands: int, progress: float) -> Callable[[], Examples]:
        self_play = self.self_play(progress)
        return lambda: self_play.play(random_tables(self.seats, hands, self_play.rng))

    def self_play(self, progress: float) -> SelfPlay:
        """With copies of the networks, which later learning does not disturb."""
        policy, critic = deepcopy((self.policy.network, self.critic.network))
        return SelfPlay(policy, critic, Schedule.at(progress), self.rng.spawn(1)[0])

    def learn(self, examples: Examples, progress: float, rate: float) -> None:
        steps = max(1, len(examples.positions) // BATCH)
        for batch in self.batches(len(examples.positions), steps):
            activations = self.critic.network.activations(examples.positions[batch])
            errors = critic_errors(activations[-1], examples.position_values[batch])
            self.critic.step(activations, errors, rate)
        for batch in self.batches(len(examples.weights), steps):
            activations = self.policy.network.activations(examples.card_features[batch])
            errors = examples.weights[batch] * policy_errors(
                activations[-1].reshape(len(batch), -1).T,
                examples.allowed[batch].T,
                examples.card_values[batch].T,
                Schedule.at(progress).entropy_weight,
            )
            self.policy.step(activations, errors.T.reshape(-1, 1), rate)

    def batches(self, size: int, steps: int) -> list[Ints]:
        return [batch for batch in np.array_split(self.rng.permutation(size), steps) if len(batch)]


def critic_errors(outputs: Floats, targets: Floats) -> Floats:
    """The gradient of a cross-entropy on each result and a squared error on each lead."""
    errors: Floats = outputs - targets
    errors[:, ::2] = np.tanh(outputs[:, ::2]) - targets[:, ::2]
    return errors
