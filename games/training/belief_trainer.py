"""Teaching the belief network what the finished policy's play gives away."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats
from games.bots.learned.card_features import card_features
from games.bots.learned.imagined_deals import shuffled
from games.bots.learned.network import Network
from games.bots.learned.position_features import position_features
from games.bots.learned.trained_networks import sample_deal
from games.bots.sensible_cards import sensible
from games.training.optimiser import Optimiser, new_network
from games.training.selfplay import random_deals, softmax

LAYERS: Final = (96, 48)
PEAK_RATE: Final = 4e-3
BATCH: Final = 1024
# Moves made at random, so that no play is ever thought impossible.
SLIPS: Final = 0.03
# The search needs the belief late in a hand, so only a share of the earlier positions is used.
LATE_TRICKS: Final = {2: 9, 4: 6}
EARLY_SHARE: Final = 0.25


class BeliefTrainer:
    """Learns to pick the true deal from two with the same view.

    The logit that does so best is the log of how much likelier the play makes a deal.
    """

    def __init__(self, policy: Network, seats: int, seed: int, hands_per_round: int) -> None:
        self.policy, self.seats, self.hands = policy, seats, hands_per_round
        self.rng = np.random.default_rng([seed, seats])
        inputs = position_features(sample_deal(seats)).shape[-1]
        self.belief = Optimiser(new_network((inputs, *LAYERS, 1), self.rng))

    def train_round(self, progress: float) -> float:
        """Play a round of hands and learn from it. Returns how often the true deal was picked."""
        pairs = self._pairs()
        size, picked = pairs.shape[1], 0
        for batch in np.array_split(self.rng.permutation(size), max(1, size // BATCH)):
            activations = self.belief.network.activations(pairs[:, batch])
            true, false = np.split(activations[-1], 2)
            fooled = (1 - np.tanh((true - false) / 2)) / 2
            errors = np.concatenate([-fooled, fooled])
            self.belief.step(activations, errors, PEAK_RATE * (1.005 - progress))
            picked += int((true > false).sum())
        return picked / int(size)

    def _pairs(self) -> Floats:
        """Features [2, positions, inputs]: true deals, and the same with hidden cards shuffled."""
        deals, true, false = random_deals(self.seats, self.hands, self.rng), [], []
        while len(deals.stock) or (deals.variant.has_partners and deals.tricks_left > 1):
            deals = deals.swap_all()
            if deals.tricks_left <= LATE_TRICKS[self.seats] or self.rng.random() < EARLY_SHARE:
                true.append(position_features(deals))
                false.append(position_features(shuffled(deals, self.rng)))
            deals = self._play_a_card(deals)
        return np.array([np.concatenate(true), np.concatenate(false)])

    def _play_a_card(self, deals: Deals) -> Deals:
        chances = softmax(self.policy(card_features(deals))[..., 0], sensible(deals))
        chances = (1 - SLIPS) * chances + SLIPS / len(chances)
        places = (chances.cumsum(axis=0)[:-1] < self.rng.random(len(deals))).sum(axis=0)
        return deals.play(deals.cards_at(places))
