"""The training loop: one core plays a round of hands while another learns from the last."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Final, Protocol, TypeVar

from tqdm import tqdm

from games.bots.learned.trained_networks import TrainedNetworks
from games.rules.variant import CHIAMATA_SEATS
from games.training.auction_trainer import AuctionTrainer
from games.training.belief_trainer import BeliefTrainer
from games.training.policy_trainer import PolicyTrainer
from games.training.tables import Dealer, random_tables

SHIPPED_HANDS: Final = {2: 1_600_000, 3: 800_000, 4: 3_200_000, 5: 1_000_000, 6: 800_000}
HANDS_PER_ROUND: Final = 512
BELIEF_SHARE: Final = 0.1  # Of the number of hands that the policy gets.
PEAK_RATE: Final = 4e-3

Lessons = TypeVar("Lessons")


class Learner(Protocol[Lessons]):
    def round(self, hands: int, progress: float) -> Callable[[], Lessons]:
        """A round to be played, which later learning does not disturb."""

    def learn(self, lessons: Lessons, progress: float, rate: float, /) -> None: ...


def train(seats: int, hands: int, seed: int, output: Path) -> None:
    """Train the policy and its critic on so many hands, then the belief, and save them."""
    trainer, bidder = PolicyTrainer(seats, seed), None
    dealer: Dealer = partial(random_tables, seats)
    if seats == CHIAMATA_SEATS:
        with_auction = AuctionTrainer(trainer)
        dealer, bidder = with_auction.deal, with_auction.bidder.network
        teach(with_auction, hands, "policy and bidder")
    else:
        teach(trainer, hands, "policy")
    policy = trainer.policy.network
    belief_trainer = BeliefTrainer(policy, dealer, seats, seed)
    teach(belief_trainer, math.ceil(hands * BELIEF_SHARE), "belief")
    # The two-handed search plays its deals to the end, and so has no use for the critic.
    critic = trainer.critic.network if seats > 2 else None
    TrainedNetworks(policy, belief_trainer.belief.network, critic, bidder).save(output)


def teach(
    learner: Learner[Lessons], hands: int, name: str, per_round: int = HANDS_PER_ROUND
) -> None:
    per_round = min(hands, per_round)
    rounds = hands // per_round
    with ThreadPoolExecutor(1) as player:
        playing = player.submit(learner.round(per_round, 0))
        for number in tqdm(range(rounds), name, unit=" hands", unit_scale=per_round):
            lessons, progress = playing.result(), number / rounds
            if number + 1 < rounds:
                playing = player.submit(learner.round(per_round, progress))
            learner.learn(lessons, progress, PEAK_RATE * (1.005 - progress))
