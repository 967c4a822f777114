"""Teaching chiamata's bidder along with its card play, each on what the other has learned so far.

The bidder learns what an option is worth in game points. The critic, which sees all five hands,
puts a value on the contract that each auction ends in, so the luck of the play adds no noise.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Final

import numpy as np

from games.bots.batched_rules import Style
from games.bots.bitboards import BIT, NO_CARD, Floats, Ints
from games.bots.chiamata.auctions import HIGHEST_LEVEL, PASSING, Auctions
from games.bots.chiamata.called_deals import CalledDeals
from games.bots.chiamata.features import bid_features
from games.bots.chiamata.heuristics import BEGINNERS_WHIM, bid_scores
from games.bots.either_kind import for_critic, sample_auction
from games.bots.learned.critic import judge
from games.bots.learned.network import Network
from games.rules.variant import CHIAMATA_SEATS
from games.training.optimiser import Optimiser, new_network
from games.training.policy_trainer import BATCH, PolicyTrainer
from games.training.selfplay import Examples
from games.training.tables import drawn_by, random_styles, softmax

LAYERS: Final = (96, 48)
AUCTIONS_PER_HAND: Final = 2  # An auction costs far less than its play.
# In game points: by how much a worse option may trail and still be tried, at first and at last.
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.4, 0.04
# By style: how much a stranger overrates its cards, and how widely that varies.
BOLDNESS: Final = np.array([0, 0, 1.5, 0])
WHIMS: Final = np.array([0, 0.7, 1.5, BEGINNERS_WHIM])
JUMP_SHARE: Final = 0.03  # Of strangers' bids, which go further than they need, as people's do.


@dataclass(frozen=True)
class Lessons:
    bid_features: Floats  # [bids, inputs]
    game_points: Floats  # [bids]
    cards: Examples


@dataclass
class Bidding:
    """Holds auctions, and keeps what Hard chose in them."""

    bidder: Network
    rng: np.random.Generator
    temperature: float = LAST_TEMPERATURE
    chosen: list[tuple[Floats, Ints, Ints]] = field(default_factory=list)  # Features, seat, place.

    def contracts(self, size: int) -> tuple[CalledDeals, Ints]:
        """Of so many auctions, at least one of which somebody wins."""
        while True:
            self.chosen.clear()
            decks = self.rng.permuted(np.tile(BIT[:NO_CARD, None], size), axis=0)
            auctions = Auctions.opening(decks.reshape(CHIAMATA_SEATS, -1, size).sum(axis=1))
            auctions = replace(auctions, styles=random_styles(CHIAMATA_SEATS, size, self.rng))
            deals, places = auctions.finished(self._speak).contracts()
            if len(deals):
                return deals, places

    def _speak(self, auctions: Auctions, places: Ints) -> tuple[Ints, Ints]:
        rng, styles = self.rng, auctions.from_the_player(auctions.styles)[0]
        logits = 10 * bid_scores(auctions, rng.normal(BOLDNESS[styles], WHIMS[styles]))
        hard = np.flatnonzero(styles == Style.HARD)
        features = bid_features(auctions.select(hard))
        logits[:, hard] = self.bidder(features)[..., 0] / self.temperature
        options = drawn_by(softmax(logits, auctions.allowed), rng)
        taken = features[options[hard], np.arange(len(hard))]
        self.chosen.append((taken, auctions.turn[hard], places[hard]))
        levels = auctions.level_of(options)
        jumps = (
            (rng.random(len(levels)) < JUMP_SHARE) & (styles != Style.HARD) & (options != PASSING)
        )
        return levels + jumps * rng.integers(HIGHEST_LEVEL // 2, size=len(levels)), options


class AuctionTrainer:
    def __init__(self, cards: PolicyTrainer) -> None:
        self.cards = cards
        inputs = bid_features(sample_auction()).shape[-1]
        self.bidder = Optimiser(new_network((inputs, *LAYERS, 1), cards.rng))

    def deal(self, hands: int, rng: np.random.Generator) -> CalledDeals:
        return Bidding(self.bidder.network, rng).contracts(hands)[0]

    def round(self, hands: int, progress: float) -> Callable[[], Lessons]:
        self_play, size = self.cards.self_play(progress), AUCTIONS_PER_HAND * hands
        temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** progress
        bidding = Bidding(deepcopy(self.bidder.network), self_play.rng, temperature)

        def play() -> Lessons:
            deals, places = bidding.contracts(size)
            values = np.zeros((CHIAMATA_SEATS, size), np.float32)
            results = judge(self_play.critic, deals, for_critic(deals))[..., 0]
            values[:, places] = results.T * deals.stakes
            features, seats, auctions = map(np.concatenate, zip(*bidding.chosen, strict=True))
            played = self_play.play(deals.select(np.arange(min(hands, len(deals)))))
            return Lessons(features, values[seats, auctions], played)

        return play

    def learn(self, lessons: Lessons, progress: float, rate: float) -> None:
        self.cards.learn(lessons.cards, progress, rate)
        size = len(lessons.game_points)
        for batch in self.cards.batches(size, max(1, size // BATCH)):
            activations = self.bidder.network.activations(lessons.bid_features[batch])
            self.bidder.step(activations, activations[-1] - lessons.game_points[batch, None], rate)
