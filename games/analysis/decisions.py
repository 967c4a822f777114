"""Weighing one move against its alternatives, on deals imagined from the mover's view."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, cast

import numpy as np
from numpy.typing import NDArray

from games.analysis.verdicts import EVEN, GAME_POINT, Estimate, Verdict, outcome, stakes_of
from games.bots.bitboards import Ints
from games.bots.chiamata.imagined_auctions import bids_worth_a_look
from games.bots.exact_ending import can_count, exact_points
from games.bots.learned.playouts import policy_move
from games.bots.reasons import explain_instead
from games.rules import AnyMove, AnyView, ChiamataView, hand_winner
from games.rules.cards import PACK_POINTS

Samples = NDArray[np.float64]

# The policy's move is usually the best, so another must beat it by this many standard errors.
HEAD_START: Final = 1.5
# Card points are a steadier sign than wins, and help to choose a rival from few samples.
CHANCE_PER_POINT_OF_LEAD: Final = 0.125
# Imagined deals are resampled from one pool, so they vary more than independent ones would.
NOISE_OF_RESAMPLING: Final = 1.1


@dataclass(frozen=True)
class Decision:
    """A move, and all that was known when it was made. The hidden cards are not here."""

    view: AnyView
    played: AnyMove

    @cached_property
    def usual(self) -> AnyMove:
        """What Hard's policy would have played."""
        return policy_move(self.view)

    @cached_property
    def choices(self) -> Sequence[AnyMove]:
        """Every legal move, but of the many bids only the one made and the least for each suit."""
        if self.view.public.trump:
            return self.view.legal
        return list(dict.fromkeys([*bids_worth_a_look(cast(ChiamataView, self.view)), self.played]))

    @property
    def cards_left(self) -> int:
        return len(self.view.public.variant.pack) - len(self.view.public.played)

    @property
    def needs_sampling(self) -> bool:
        public = self.view.public
        is_settled = (
            stakes_of(public.variant).end_with_a_win and hand_winner(public.points) is not None
        )
        return not (is_settled or can_count(self.view))

    def verdict(self, chance: float, mattered: bool) -> Verdict:
        return Verdict(
            index=len(self.view.public.moves),
            seat=self.view.seat,
            played=self.played,
            chance=chance,
            mattered=mattered,
        )


@dataclass(frozen=True)
class Survey:
    """A first look at every legal move. It picks a rival, and so cannot also measure it."""

    chance: float
    samples: int
    mattered: bool
    rival: AnyMove | None
    suspected_loss: float
    losses: dict[AnyMove, Estimate]  # What the move played gave up to each of the others.


@dataclass(frozen=True)
class Measurement:
    chance: float
    samples: int
    losses: dict[AnyMove, Estimate]  # What the move played gave up to each rival.


def settle(decision: Decision) -> Verdict:
    """The verdict on a decision that needs no sampling."""
    view, variant = decision.view, decision.view.public.variant
    if not can_count(view):
        chance = outcome(variant, view.public.points, variant.side_of(view.seat))
        return decision.verdict(chance, mattered=False)
    points: dict[AnyMove, int] = dict(exact_points(view).items())
    chances = {
        move: outcome(variant, (total, PACK_POINTS - total), 0) for move, total in points.items()
    }
    best, played = max(points, key=points.__getitem__), decision.played
    verdict = decision.verdict(chances[played], mattered=len(set(chances.values())) > 1)
    verdict = replace(verdict, exact=True, points_lost=points[best] - points[played])
    losses = {move: Estimate(chances[move] - chances[played]) for move in points if move != played}
    return _with_losses(decision, verdict, best if verdict.points_lost else None, losses)


def survey(decision: Decision, outcomes: Ints) -> Survey:
    """From the outcomes of all its choices."""
    moves, played, usual = decision.choices, decision.played, decision.usual
    results, leads = outcomes
    wins = win_chances(results)
    chances = dict(zip(moves, wins.mean(axis=1).tolist(), strict=True))
    won = dict(zip(moves, wins, strict=True))
    worth = dict(zip(moves, wins + CHANCE_PER_POINT_OF_LEAD * leads, strict=True))

    def promise(move: AnyMove) -> tuple[float, bool]:
        gain = paired_gain(worth[move], worth[usual])
        return gain.mean - HEAD_START * gain.noise, move == usual

    favourites = (max(moves, key=promise), usual)
    rival = next((move for move in favourites if move != played), None)
    return Survey(
        chances[played],
        samples=wins.shape[1],
        mattered=bool((wins != wins[0]).any()),
        rival=rival,
        suspected_loss=chances[rival or played] - chances[played],
        losses={move: paired_gain(won[move], won[played]) for move in moves if move != played},
    )


def measure(rivals: Sequence[AnyMove], outcomes: Ints) -> Measurement:
    """From the outcomes of the move played and then of its rivals, on the same fresh deals."""
    results, _leads = outcomes
    played, *others = win_chances(results)
    losses = {rival: paired_gain(wins, played) for rival, wins in zip(rivals, others, strict=True)}
    return Measurement(float(played.mean()), len(played), losses)


def conclude(decision: Decision, first: Survey, second: Measurement) -> Verdict:
    """The chance may pool both looks, but the loss must come from the second alone."""
    wins = first.chance * first.samples + second.chance * second.samples
    differs = any(loss != Estimate() for loss in second.losses.values())
    verdict = decision.verdict(wins / (first.samples + second.samples), first.mattered or differs)
    return _with_losses(decision, verdict, first.rival, first.losses | second.losses)


def _with_losses(
    decision: Decision, verdict: Verdict, rival: AnyMove | None, losses: dict[AnyMove, Estimate]
) -> Verdict:
    others = tuple((move, loss) for move, loss in losses.items() if move != rival)
    verdict = replace(verdict, other_losses=others)
    if rival is None:
        return verdict
    reason = explain_instead(decision.view, rival, decision.played)
    return replace(verdict, better=rival, loss=losses[rival], reason=reason)


def paired_gain(these: Samples, those: Samples) -> Estimate:
    gains = these - those
    noise = NOISE_OF_RESAMPLING * float(gains.std(ddof=1)) / math.sqrt(len(gains))
    return Estimate(float(gains.mean()), noise)


def win_chances(results: Ints) -> Samples:
    wins: Samples = EVEN + GAME_POINT * results.astype(np.float64)
    return wins
