"""Analysing a whole hand within a fixed count of work.

The first pass surveys every legal move of the seats asked about. The second measures, on fresh
deals, the rivals that the survey picked and every seat's departures from Hard's policy. Had the
same deals both picked and measured, whichever move was luckiest would have looked better.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from games.analysis.convoys import played_in_convoys
from games.analysis.decisions import Decision, Survey, conclude, measure, settle, survey
from games.analysis.verdicts import LEAST_LOSS, Estimate, Grade, HandAnalysis, Verdict
from games.bots.learned.playouts import Opening, opening_of
from games.rules import AnyHand, AnyMove

# Counted in cards played on imagined deals, whatever the number of people at the table.
WORK_PER_HAND: Final = 320_000
SHARE_OF_SURVEY: Final = 0.3
FEWEST_SAMPLES, MOST_SAMPLES = 2, 2048

# How the second pass shares out its samples.
WEIGHT_OF_UNGRADED, WEIGHT_OF_GRADED, WEIGHT_OF_SUSPECT = 1, 2, 5


@dataclass(frozen=True)
class _Trial:
    """A decision that the second pass has to measure."""

    decision: Decision
    survey: Survey | None

    @property
    def rivals(self) -> list[AnyMove]:
        wanted = dict.fromkeys([self.decision.usual, self.survey.rival if self.survey else None])
        return [move for move in wanted if move is not None and move != self.decision.played]

    @property
    def weight(self) -> int:
        if self.survey is None or self.survey.rival is None:
            return WEIGHT_OF_UNGRADED
        is_suspect = self.survey.suspected_loss >= LEAST_LOSS[Grade.INACCURACY]
        return WEIGHT_OF_SUSPECT if is_suspect else WEIGHT_OF_GRADED

    @property
    def cost(self) -> int:
        return self.weight * (1 + len(self.rivals)) * self.decision.cards_left

    def opening(self, work: int, cost_of_all: int, rng: np.random.Generator) -> Opening:
        samples = _affordable(self.weight * (1 - SHARE_OF_SURVEY) * work, cost_of_all)
        return opening_of(self.decision.view, [self.decision.played, *self.rivals], samples, rng)


def analyse_hand(
    positions: Sequence[AnyHand],
    seats: Collection[int],
    seed: int,
    on_progress: Callable[[float], None] = lambda share: None,
    work: int = WORK_PER_HAND,
    given: int = 0,
) -> HandAnalysis:
    """Verdicts for these seats, from every position of a hand that was played out.

    The first `given` moves were nobody's choice here: they are skipped, with their share of work.
    """
    public, rng = positions[-1].public, np.random.default_rng(seed)
    everything = decisions_of(positions)
    decisions = everything[given:]
    work = work * _cards_left(decisions) // _cards_left(everything)
    edges = [Estimate()] * public.variant.players
    verdicts: list[Verdict] = []
    # Among more sides, one's slip is not simply another's gain, so only one's own play is weighed.
    has_two_sides = len(public.variant.sides) == 2

    for decision in decisions:
        if not decision.needs_sampling:
            verdicts.append(settle(decision))
            edges[decision.view.seat] += -verdicts[-1].loss

    sampled = [decision for decision in decisions if decision.needs_sampling]
    asked = [decision for decision in sampled if decision.view.seat in seats]
    samples, trials = survey_samples(decisions, seats, work), []
    looks = played_in_convoys(opening_of(each.view, each.choices, samples, rng) for each in asked)
    for done, decision in enumerate(sampled):
        on_progress(SHARE_OF_SURVEY * done / len(sampled))
        if decision.view.seat in seats:
            trials.append(_Trial(decision, survey(decision, next(looks))))
        elif has_two_sides and decision.played != decision.usual:
            trials.append(_Trial(decision, None))

    cost, spent = sum(trial.cost for trial in trials), 0
    looks = played_in_convoys(trial.opening(work, cost, rng) for trial in trials)
    for trial in trials:
        on_progress(SHARE_OF_SURVEY + (1 - SHARE_OF_SURVEY) * spent / cost)
        decision, spent = trial.decision, spent + trial.cost
        measured = measure(trial.rivals, next(looks))
        edges[decision.view.seat] += -measured.losses.get(decision.usual, Estimate())
        if trial.survey:
            verdicts.append(conclude(decision, trial.survey, measured))

    wanted = sorted((each for each in verdicts if each.seat in seats), key=lambda each: each.index)
    return HandAnalysis(public.result, tuple(wanted), tuple(edges))


def decisions_of(positions: Sequence[AnyHand]) -> list[Decision]:
    """Here the hidden cards are left behind."""
    moves = positions[-1].public.moves
    return [
        Decision(position.view(position.public.turn), move)
        for position, move in zip(positions, moves, strict=False)
    ]


def survey_samples(decisions: Sequence[Decision], seats: Collection[int], work: int) -> int:
    surveyed = (each for each in decisions if each.needs_sampling and each.view.seat in seats)
    cost = sum(len(each.choices) * each.cards_left for each in surveyed)
    return _affordable(SHARE_OF_SURVEY * work, cost)


def _cards_left(decisions: Sequence[Decision]) -> int:
    return sum(decision.cards_left for decision in decisions)


def _affordable(work: float, cost_of_a_sample: int) -> int:
    return max(FEWEST_SAMPLES, min(int(work / max(1, cost_of_a_sample)), MOST_SAMPLES))
