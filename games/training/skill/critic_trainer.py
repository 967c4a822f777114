"""Teaching a critic how Hard's policy fares against Medium. In pairs, Hard's own knows that."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals, Style
from games.bots.bitboards import Ints
from games.bots.either_kind import for_critic, sample_deal
from games.bots.learned.trained_networks import networks_for
from games.training.optimiser import Optimiser, new_network
from games.training.policy_trainer import BATCH, critic_errors
from games.training.selfplay import Examples, Schedule, SelfPlay
from games.training.tables import random_tables

LAYERS: Final = (192, 96, 48)
# It has to know what poor cards lead to, so it sees many more of them than Hard's critic did.
SCHEDULE: Final = Schedule(entropy_weight=0, exploration=0.15, points_weight=0)


def against_medium(deals: Deals, side: Ints) -> Deals:
    """With Hard in the seats of this side, which is counted from the seat to play."""
    is_hard = np.arange(deals.seats)[:, None] % 2 == side
    return replace(deals, styles=np.where(is_hard, Style.HARD, Style.MEDIUM))


class CriticTrainer:
    def __init__(self, seats: int, seed: int) -> None:
        self.seats, self.rng = seats, np.random.default_rng(seed)
        sizes = (for_critic(sample_deal(seats)).shape[-1], *LAYERS, 2)
        self.critic = Optimiser(new_network(sizes, self.rng))

    def round(self, hands: int, progress: float) -> Callable[[], Examples]:
        policy, rng = networks_for(self.seats).policy, self.rng.spawn(1)[0]
        self_play = SelfPlay(policy, deepcopy(self.critic.network), SCHEDULE, rng)
        deals = against_medium(random_tables(self.seats, hands, rng), np.arange(hands) % 2)
        return lambda: self_play.play(deals)

    def learn(self, examples: Examples, progress: float, rate: float) -> None:
        order = self.rng.permutation(len(examples.positions))
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            activations = self.critic.network.activations(examples.positions[batch])
            errors = critic_errors(activations[-1], examples.position_values[batch])
            self.critic.step(activations, errors, rate)
