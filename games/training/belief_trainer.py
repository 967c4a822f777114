"""Teaching the belief network what the finished policy's play gives away."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import Floats, Ints
from games.bots.either_kind import for_belief, sample_deal, sensible
from games.bots.learned.imagined_deals import shuffled
from games.bots.learned.network import Network
from games.bots.player_kinds import companies
from games.training.optimiser import Optimiser, new_network
from games.training.tables import Dealer, before_a_card, drawn_by, logits_by_style, softmax

LAYERS: Final = {2: (96, 48), 3: (64, 32), 4: (128, 64), 5: (96, 48), 6: (64, 32)}
BATCH: Final = 1024
# Moves made at random, so that no play is ever thought impossible.
SLIPS: Final = 0.03
# The search needs the belief most late in a hand, so only a share of earlier positions is used.
LATE_TRICKS: Final = {2: 9, 3: 8, 4: 7, 5: 8, 6: 5}
EARLY_SHARE: Final = 0.25


@dataclass(frozen=True)
class Riddles:
    features: Floats  # [2, positions, inputs]: true deals, and the same with hidden cards shuffled.
    company: Ints  # The place among `companies` of those who really sat there.


class BeliefTrainer:
    """Learns to pick the true deal from two with the same view, and the company along with it.

    The logit that does so best is the log of how much likelier the play makes a deal in a company.
    """

    def __init__(self, policy: Network, dealer: Dealer, seats: int, seed: int) -> None:
        self.policy, self.dealer, self.seats = policy, dealer, seats
        self.rng = np.random.default_rng([seed, seats])
        inputs, outputs = for_belief(sample_deal(seats)).shape[-1], companies(seats).shape[1]
        self.belief = Optimiser(new_network((inputs, *LAYERS[seats], outputs), self.rng))

    def round(self, hands: int, progress: float) -> Callable[[], Riddles]:
        return partial(self._play, hands, self.rng.spawn(1)[0])

    def learn(self, riddles: Riddles, progress: float, rate: float) -> None:
        if not (size := len(riddles.company)):
            return
        for batch in np.array_split(self.rng.permutation(size), max(1, size // BATCH)):
            activations = self.belief.network.activations(riddles.features[:, batch])
            errors = softmax(np.hstack(np.split(activations[-1], 2)).T).T
            errors[np.arange(len(batch)), riddles.company[batch]] -= 1
            errors[np.abs(errors) < 1e-10] = 0  # As for the policy.
            self.belief.step(activations, np.vstack(np.hsplit(errors, 2)), rate)

    def _play(self, hands: int, rng: np.random.Generator) -> Riddles:
        deals, true, false, company = self.dealer(hands, rng), [], [], []
        while len(deals.stock) or (deals.has_company and deals.tricks_left > 1):
            deals = before_a_card(deals, rng)
            if deals.tricks_left <= LATE_TRICKS[self.seats] or rng.random() < EARLY_SHARE:
                known, places = self._in_known_company(deals)
                true.append(for_belief(known))
                false.append(for_belief(shuffled(known, rng)))
                company.append(places)
            chances = softmax(logits_by_style(deals, self.policy, rng)[0], sensible(deals))
            places = drawn_by((1 - SLIPS) * chances + SLIPS / len(chances), rng)
            deals = deals.play(deals.cards_at(places))
        features = np.array([np.concatenate(true), np.concatenate(false)])
        return Riddles(features, np.concatenate(company))

    def _in_known_company(self, deals: Deals) -> tuple[Deals, Ints]:
        matches = (deals.styles[..., None] == companies(self.seats)[:, None]).all(axis=0)
        which, places = matches.nonzero()
        return deals.select(which), places
