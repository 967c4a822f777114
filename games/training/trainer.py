"""The training loop: play a round, then improve the policy, the critic and the belief."""

from dataclasses import dataclass
from typing import Final, Self

import numpy as np

from games.bots.bitboards import Bools, Floats, Ints
from games.bots.features import card_features
from games.bots.model import Model, sample_deal
from games.bots.positions import position_features
from games.training.critic import critic_errors, critic_features
from games.training.optimiser import Optimiser, new_network
from games.training.selfplay import Lessons, SelfPlay, softmax

HANDS_PER_ROUND: Final = 512
BATCH: Final = 1536
POLICY_LAYERS: Final = (160, 96, 48)
CRITIC_LAYERS: Final = (192, 96, 48)
BELIEF_LAYERS: Final = (64, 32)
PEAK_RATE: Final = 2e-3


@dataclass(frozen=True)
class Schedule:
    rate: float
    entropy_weight: float
    exploration: float
    points_weight: float  # Against a weight of 1 on the result.

    @classmethod
    def at(cls, progress: float) -> Self:
        """The settings when this share of the training is done."""
        return cls(
            rate=PEAK_RATE * (1.005 - progress),
            entropy_weight=0.03 * (0.1**progress),
            exploration=0.06 - 0.04 * progress,
            points_weight=0.08 + 0.6 * (1 - progress) ** 3,
        )


class Trainer:
    def __init__(self, seats: int, seed: int, hands_per_round: int = HANDS_PER_ROUND) -> None:
        self.rng = rng = np.random.default_rng(seed)
        deal = sample_deal(seats)
        policy = new_network((card_features(deal).shape[-1], *POLICY_LAYERS, 1), rng)
        critic = new_network((critic_features(deal, deal.tells).shape[-1], *CRITIC_LAYERS, 2), rng)
        belief = new_network((position_features(deal).shape[-1], *BELIEF_LAYERS, 1), rng)
        self.model = Model(policy, belief)
        self.policy, self.critic, self.belief = map(Optimiser, (policy, critic, belief))
        self.self_play = SelfPlay(policy, critic, seats, hands_per_round, rng)

    def train_round(self, progress: float) -> None:
        schedule = Schedule.at(progress)
        lessons = self.self_play.play(schedule.exploration, schedule.points_weight)
        for batch in self._batches(len(lessons.positions)):
            self._teach_critic(lessons, batch, schedule)
            self._teach_policy(lessons, batch, schedule)
        for batch in self._batches(len(lessons.true_deals)):
            self._teach_belief(lessons, batch, schedule)

    def _batches(self, size: int) -> list[Ints]:
        return np.array_split(self.rng.permutation(size), max(1, size // BATCH))

    def _teach_critic(self, lessons: Lessons, batch: Ints, schedule: Schedule) -> None:
        activations = self.critic.network.activations(lessons.positions[batch])
        errors = critic_errors(activations[-1], lessons.position_values[batch])
        self.critic.step(activations, errors, schedule.rate)

    def _teach_policy(self, lessons: Lessons, batch: Ints, schedule: Schedule) -> None:
        activations = self.policy.network.activations(lessons.card_features[batch])
        errors = policy_errors(
            activations[-1].reshape(len(batch), -1).T,
            lessons.allowed[batch].T,
            lessons.card_values[batch].T,
            schedule.entropy_weight,
        )
        self.policy.step(activations, errors.T.reshape(-1, 1), schedule.rate)

    def _teach_belief(self, lessons: Lessons, batch: Ints, schedule: Schedule) -> None:
        """Pick the true deal from two with the same view; the logit is then a likelihood ratio."""
        pairs = np.concatenate([lessons.true_deals[batch], lessons.false_deals[batch]])
        activations = self.belief.network.activations(pairs)
        true, false = np.split(activations[-1], 2)
        fooled = (1 - np.tanh((true - false) / 2)) / 2
        self.belief.step(activations, np.concatenate([-fooled, fooled]), schedule.rate)


def policy_errors(logits: Floats, allowed: Bools, values: Floats, entropy_weight: float) -> Floats:
    """The gradient that raises the policy's expected value plus its entropy: [cards, decisions]."""
    chances = softmax(logits, allowed)
    gains = values - entropy_weight * np.log(chances + 1e-12)
    errors: Floats = chances * ((chances * gains).sum(axis=0) - gains)
    errors[np.abs(errors) < 1e-10] = 0  # Denormal numbers would slow the products that follow.
    return errors
