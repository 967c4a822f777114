"""The training loop: play a round of hands, then improve the critic and the policy."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Self

import numpy as np
from tqdm import tqdm

from games.bots.bitboards import Bools, Floats, Ints
from games.bots.learned.card_features import card_features
from games.bots.learned.trained_networks import TrainedNetworks, sample_deal
from games.training.belief_trainer import BeliefTrainer
from games.training.critic import critic_errors, critic_features
from games.training.optimiser import Optimiser, new_network
from games.training.selfplay import Examples, SelfPlay, softmax

SHIPPED_HANDS: Final = {2: 1_600_000, 4: 1_200_000}
HANDS_PER_ROUND: Final = 512
BELIEF_SHARE: Final = 0.125  # Of the number of hands that the policy gets.
BATCH: Final = 2048
POLICY_LAYERS: Final = (192, 96, 64)
CRITIC_LAYERS: Final = (256, 128, 48)
PEAK_RATE: Final = 4e-3


def train(seats: int, hands: int, seed: int, output: Path) -> None:
    """Train the policy on so many hands, then the belief, and save both."""
    per_round = min(hands, HANDS_PER_ROUND)
    trainer = Trainer(seats, seed, per_round)
    belief_trainer = BeliefTrainer(trainer.policy.network, seats, seed, per_round)
    networks = TrainedNetworks(trainer.policy.network, belief_trainer.belief.network)
    for name, learner, share in (("policy", trainer, 1), ("belief", belief_trainer, BELIEF_SHARE)):
        rounds = math.ceil(hands // per_round * share)
        for number in tqdm(range(rounds), name, unit=" hands", unit_scale=per_round):
            learner.train_round(number / rounds)
    networks.save(output)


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
            entropy_weight=0.06 * 0.07**progress,
            exploration=0.06 - 0.04 * progress,
            points_weight=0.08 + 0.6 * (1 - progress) ** 3,
        )


class Trainer:
    def __init__(self, seats: int, seed: int, hands_per_round: int = HANDS_PER_ROUND) -> None:
        self.rng = rng = np.random.default_rng(seed)
        deal = sample_deal(seats)
        policy = new_network((card_features(deal).shape[-1], *POLICY_LAYERS, 1), rng)
        critic = new_network((critic_features(deal, deal.tells).shape[-1], *CRITIC_LAYERS, 2), rng)
        self.policy, self.critic = Optimiser(policy), Optimiser(critic)
        self.self_play = SelfPlay(policy, critic, seats, hands_per_round, rng)

    def train_round(self, progress: float) -> None:
        schedule = Schedule.at(progress)
        examples = self.self_play.play(schedule.exploration, schedule.points_weight)
        for batch in self._batches(len(examples.positions)):
            self._teach_critic(examples, batch, schedule)
            self._teach_policy(examples, batch, schedule)

    def _batches(self, size: int) -> list[Ints]:
        return np.array_split(self.rng.permutation(size), max(1, size // BATCH))

    def _teach_critic(self, examples: Examples, batch: Ints, schedule: Schedule) -> None:
        activations = self.critic.network.activations(examples.positions[batch])
        errors = critic_errors(activations[-1], examples.position_values[batch])
        self.critic.step(activations, errors, schedule.rate)

    def _teach_policy(self, examples: Examples, batch: Ints, schedule: Schedule) -> None:
        activations = self.policy.network.activations(examples.card_features[batch])
        errors = policy_errors(
            activations[-1].reshape(len(batch), -1).T,
            examples.allowed[batch].T,
            examples.card_values[batch].T,
            schedule.entropy_weight,
        )
        self.policy.step(activations, errors.T.reshape(-1, 1), schedule.rate)


def policy_errors(logits: Floats, allowed: Bools, values: Floats, entropy_weight: float) -> Floats:
    """The gradient that raises the policy's expected value plus its entropy: [cards, decisions]."""
    chances = softmax(logits, allowed)
    gains = values - entropy_weight * np.log(chances + 1e-12)
    errors: Floats = chances * ((chances * gains).sum(axis=0) - gains)
    errors[np.abs(errors) < 1e-10] = 0  # Denormal numbers would slow the products that follow.
    return errors
