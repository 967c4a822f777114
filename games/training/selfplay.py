"""One round of self-play, and the examples it leaves for the policy and the critic."""

from dataclasses import dataclass
from typing import Final, Self

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals, Style
from games.bots.bitboards import Bools, Floats, Ints
from games.bots.either_kind import for_critic, sensible
from games.bots.learned.critic import POINTS_SCALE, judge, leads_taken, rows_judged
from games.bots.learned.network import Network
from games.training.tables import before_a_card, drawn_by, logits_by_style, softmax

TRACE_DECAY: Final = 0.75
POINTS_WEIGHT_ONCE_SETTLED: Final = 0.5
# A stranger's card that is less likely than this is not worth the critic's time.
UNLIKELY: Final = 0.01
# Most decisions teach the policy next to nothing. One is kept in proportion to its gradient, as a
# share of this, and counts for more to make up. That saves a fifth of the training time.
TELLING_GRADIENT: Final = 0.012
LEAST_KEPT: Final = 0.1


@dataclass(frozen=True)
class Schedule:
    entropy_weight: float
    exploration: float
    points_weight: float  # Against a weight of 1 on the result.

    @classmethod
    def at(cls, progress: float) -> Self:
        """The settings when this share of the training is done."""
        return cls(
            entropy_weight=0.06 * 0.07**progress,
            exploration=0.06 - 0.04 * progress,
            points_weight=0.08 + 0.6 * (1 - progress) ** 3,
        )


@dataclass(frozen=True)
class Examples:
    """Every array has a row for each decision or position."""

    card_features: Floats  # [decisions, cards, inputs]
    allowed: Bools  # [decisions, cards]
    card_values: Floats  # [decisions, cards]
    weights: Floats  # [decisions]
    positions: Floats
    position_values: Floats


@dataclass(frozen=True)
class _Ply:
    """One card played in every deal. Values are [deals, sides, 2], from side 0 on."""

    decisions: tuple[Floats, Bools, Floats, Floats]  # The first four arrays of `Examples`.
    positions: Floats
    expected: Floats  # Of the position before, under the policy.
    chosen: Floats  # Of the position after.
    trace: Floats
    sides: Ints  # [deals, sides]: those that the critic judges afterwards, in its order.
    leads: Floats  # Theirs.


@dataclass(frozen=True)
class SelfPlay:
    policy: Network
    critic: Network
    schedule: Schedule
    rng: np.random.Generator

    def play(self, deals: Deals) -> Examples:
        history = []
        # Two players stop where the ending is exact, and more where no choice is left.
        while deals.tricks_left > 1 and not exact_ending.is_exact(deals):
            deals, ply = self._play_a_card(before_a_card(deals, self.rng))
            history.append(ply)
        features, allowed, values, weights = map(
            np.concatenate, zip(*(ply.decisions for ply in history), strict=True)
        )
        positions = np.concatenate([ply.positions for ply in history])
        targets = _retrace(history, _final_values(deals))
        return Examples(features, allowed, values, weights, positions, targets)

    def _play_a_card(self, deals: Deals) -> tuple[Deals, _Ply]:
        each, exploration = np.arange(len(deals)), self.schedule.exploration
        logits, features = logits_by_style(deals, self.policy, self.rng)
        allowed, is_learner = sensible(deals), deals.styles[0] == Style.HARD
        chances = softmax(logits, allowed)
        explored = (1 - exploration) * chances + exploration / len(chances)
        places = drawn_by(explored, self.rng)

        # The critic judges the cards before the draw, so luck cannot tell them apart.
        judged = allowed & (is_learner | (chances > UNLIKELY))
        judged[places, each] = True
        after = deals.select(judged.nonzero()[1]).put(deals.cards[judged])
        positions = for_critic(after)
        values = np.zeros((*judged.shape, deals.sides, 2))
        values[judged] = _from_side_0(judge(self.critic, after, positions), after)

        weight = np.where(deals.settled[0], POINTS_WEIGHT_ONCE_SETTLED, self.schedule.points_weight)
        own = values[:, each, deals.turn % deals.sides]
        worth = own[..., 0] + weight * own[..., 1]
        chosen = judged.cumsum().reshape(judged.shape)[places, each] - 1
        after = after.select(chosen)
        rows = rows_judged(after)
        return after.draw(), _Ply(
            decisions=self._telling(
                deals, features, logits[:, is_learner], allowed[:, is_learner], worth[:, is_learner]
            ),
            positions=positions[chosen],
            expected=np.einsum("cd,cdsv->dsv", softmax(logits, allowed & judged), values),
            chosen=values[places, each],
            trace=TRACE_DECAY * np.minimum(1, chances[places, each] / explored[places, each]),
            sides=(after.turn[:, None] + rows) % deals.sides,
            leads=np.take_along_axis(leads_taken(after), rows, axis=1),
        )

    def _telling(
        self, deals: Deals, features: Floats, logits: Floats, allowed: Bools, worth: Floats
    ) -> tuple[Floats, Bools, Floats, Floats]:
        """A sample of the learner's decisions, each padded to a full hand of cards."""
        errors = policy_errors(logits, allowed, worth, self.schedule.entropy_weight)
        share = np.clip(np.abs(errors).sum(axis=0) / TELLING_GRADIENT, LEAST_KEPT, 1)
        kept = (self.rng.random(len(share)) < share) & (allowed.sum(axis=0) > 1)
        padding = [(0, 0), (0, deals.variant.cards_held - len(logits))]
        return (
            np.pad(features[:, kept].swapaxes(0, 1), [*padding, (0, 0)]),
            np.pad(allowed.T[kept], padding),
            np.pad(worth.T[kept], padding),
            1 / share[kept],
        )


def policy_errors(logits: Floats, allowed: Bools, values: Floats, entropy_weight: float) -> Floats:
    """The gradient that raises the policy's expected value plus its entropy: [cards, decisions]."""
    chances = softmax(logits, allowed)
    gains = values - entropy_weight * np.log(chances + 1e-12)
    errors: Floats = chances * ((chances * gains).sum(axis=0) - gains)
    errors[np.abs(errors) < 1e-10] = 0  # Denormal numbers would slow the products that follow.
    return errors


def _from_side_0(values: Floats, deals: Deals) -> Floats:
    """Values [deals, sides, 2] that start with the side to play, in the rule book's order."""
    rows = np.stack([deals.row_of_side(side) for side in range(deals.sides)], axis=1)
    return np.take_along_axis(values, rows[..., None], axis=1)


def _final_values(deals: Deals) -> Floats:
    leads = np.stack([_final_lead(deals, side) for side in range(deals.sides)], axis=1)
    return np.stack([np.sign(leads), leads / POINTS_SCALE], axis=2)


def _final_lead(deals: Deals, side: int) -> Ints:
    if exact_ending.is_exact(deals):
        return exact_ending.final_lead(deals, side)
    while deals.tricks_left:
        deals = deals.play(deals.cards[0])
    return deals.lead_of(side)


def _retrace(history: list[_Ply], result: Floats) -> Floats:
    """The critic's target for the position after each ply: Retrace, from the result backwards."""
    targets = []
    for ply in reversed(history):
        target = np.take_along_axis(result, ply.sides[..., None], axis=1)
        target[..., 1] -= ply.leads
        targets.append(target.reshape(len(target), -1))
        result = ply.expected + ply.trace[:, None, None] * (result - ply.chosen)
    return np.concatenate(targets[::-1]).astype(np.float32)
