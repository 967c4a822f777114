"""One round of self-play, and the examples it leaves for each network."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Final

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals
from games.bots.batched_sides import same_side
from games.bots.bitboards import FIRST_TRUMP, NO_CARD, Bools, Floats, Ints
from games.bots.heuristics import easy_scores, medium_scores
from games.bots.learned.card_features import card_features
from games.bots.learned.network import Network
from games.bots.learned.trained_networks import sample_deal
from games.bots.sensible_cards import sensible
from games.rules import Game, Variant
from games.rules.standing import HALF_THE_POINTS
from games.training.critic import critic_features, final_values, judge, lead_of


class Style(IntEnum):
    """Who plays a seat. Strangers keep the learner from relying on a copy of itself."""

    LEARNER = 0
    MEDIUM = 1
    EASY = 2


STYLE_SHARES: Final = {2: (0.96, 0.03, 0.01), 4: (0.82, 0.13, 0.05)}
HOUSE_RULE_SHARE: Final = 0.1
TRACE_DECAY: Final = 0.75
POINTS_WEIGHT_ONCE_SETTLED: Final = 0.5


@dataclass(frozen=True)
class Examples:
    """Every array has a row for each example."""

    card_features: Floats  # [decisions, cards, inputs]
    allowed: Bools  # [decisions, cards]
    card_values: Floats  # [decisions, cards]
    positions: Floats
    position_values: Floats


@dataclass(frozen=True)
class _Ply:
    """One card played in every deal. Values are side 0's."""

    expected: Floats  # Of the position before, under the policy.
    chosen: Floats  # Of the position after.
    trace: Floats
    sign: Floats  # Turns side 0's value into that of the side to play afterwards.
    lead: Floats


def random_deals(seats: int, size: int, rng: np.random.Generator) -> Deals:
    """Brisca and Briscola, half and half."""
    decks = rng.permuted(np.tile(np.arange(NO_CARD)[:, None], size), axis=0)
    games = [Game.BRISCA if is_brisca else Game.BRISCOLA for is_brisca in rng.random(size) < 0.5]
    house_rules = (rng.random(size) < HOUSE_RULE_SHARE).tolist()
    variants = [
        Variant(game, seats, trick_before_swap=house_rule)
        for game, house_rule in zip(games, house_rules, strict=True)
    ]
    turned_suit = decks[variants[0].cards_held * seats] // 10 * 10
    decks = (decks + FIRST_TRUMP - turned_suit) % NO_CARD
    return Deals.deal(decks, variants)


def softmax(scores: Floats, allowed: Bools) -> Floats:
    """Over the first axis."""
    scores = np.where(allowed, scores, -np.inf)
    odds = np.exp(scores - scores.max(axis=0))
    chances: Floats = odds / odds.sum(axis=0)
    return chances


class SelfPlay:
    """Plays rounds of hands. A round's examples last until the next is played."""

    def __init__(
        self, policy: Network, critic: Network, seats: int, hands: int, rng: np.random.Generator
    ) -> None:
        self.policy, self.critic, self.rng = policy, critic, rng
        self.seats, self.hands = seats, hands
        variant = sample_deal(seats).variant
        held = variant.cards_held
        # Two players stop where the ending is exact, and four where no choice is left.
        self.plies = len(variant.pack) - seats * (1 if variant.has_partners else held)
        shape = (self.plies, hands)
        self.features = np.zeros((*shape, held, len(policy.layers[0]) - 1), np.float32)
        self.allowed = np.zeros((*shape, held), bool)
        self.values = np.zeros((*shape, held), np.float32)
        self.positions = np.zeros((*shape, len(critic.layers[0]) - 1), np.float32)

    def play(self, exploration: float, points_weight: float) -> Examples:
        deals = random_deals(self.seats, self.hands, self.rng)
        styles = self.rng.choice(len(Style), deals.held.shape, p=STYLE_SHARES[self.seats])
        history = []
        for _ in range(self.plies):
            deals = deals.swap_all()
            deals, ply = self._play_a_card(deals, styles, exploration, points_weight)
            history.append(ply)
        return Examples(
            self.features.reshape(-1, *self.features.shape[2:]),
            self.allowed.reshape(-1, deals.variant.cards_held),
            self.values.reshape(-1, deals.variant.cards_held),
            self.positions.reshape(-1, self.positions.shape[2]),
            _retrace(history, final_values(_finish(deals))),
        )

    def _play_a_card(
        self, deals: Deals, styles: Ints, exploration: float, points_weight: float
    ) -> tuple[Deals, _Ply]:
        ply, held, each = deals.played, len(deals.cards), np.arange(len(deals))
        features, allowed = card_features(deals), sensible(deals)
        chances = softmax(self._scores(deals, features, styles[deals.turn, each]), allowed)
        explored = (1 - exploration) * chances + exploration / held
        places = (explored.cumsum(axis=0)[:-1] < self.rng.random(len(deals))).sum(axis=0)

        # The critic judges every card before the draw, so luck cannot tell them apart.
        after = deals.repeat(held).put(deals.cards.ravel())
        positions = critic_features(after, np.tile(styles, held))
        signs = _sign(after)
        values = (judge(self.critic, after, positions) * signs).reshape(held, -1, 2)
        settled = deals.points.max(axis=0) > HALF_THE_POINTS
        weight = np.where(settled, POINTS_WEIGHT_ONCE_SETTLED, points_weight)
        worth = (values[..., 0] + weight * values[..., 1]) * _sign(deals)[:, 0]

        chosen = places * len(deals) + each
        self.features[ply, :, :held] = features.swapaxes(0, 1)
        self.allowed[ply, :, :held] = allowed.T
        self.values[ply, :, :held] = worth.T
        self.positions[ply] = positions[chosen]
        after = after.select(chosen)
        return after.draw(), _Ply(
            expected=(chances[..., None] * values).sum(axis=0),
            chosen=values[places, each],
            trace=TRACE_DECAY * np.minimum(1, chances[places, each] / explored[places, each]),
            sign=signs[chosen],
            lead=lead_of(after),
        )

    def _scores(self, deals: Deals, features: Floats, styles: Ints) -> Floats:
        """The learner's logits; a stranger's scores are scaled so that it seldom wavers."""
        scores = self.policy(features)[..., 0]
        scores = np.where(styles == Style.MEDIUM, 5 * medium_scores(deals), scores)
        return np.where(styles == Style.EASY, 20 * easy_scores(deals, self.rng), scores)


def _sign(deals: Deals) -> Floats:
    sign: Floats = np.where(same_side(deals.variant, deals.turn, 0), 1.0, -1.0)[:, None]
    return sign


def _finish(deals: Deals) -> Ints:
    """Side 0's final points."""
    if exact_ending.is_exact(deals):
        return exact_ending.final_points(deals, 0)
    while deals.tricks_left:
        deals = deals.play(deals.cards[0])
    return deals.points_of(0)


def _retrace(history: list[_Ply], result: Floats) -> Floats:
    """The critic's target for the position after each ply: Retrace, from the result backwards."""
    targets = []
    for ply in reversed(history):
        target = result * ply.sign
        target[:, 1] -= ply.lead
        targets.append(target)
        result = ply.expected + ply.trace[:, None] * (result - ply.chosen)
    return np.concatenate(targets[::-1]).astype(np.float32)
