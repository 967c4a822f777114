"""Advice for a person: what Hard would play, and why."""

from dataclasses import dataclass

from games.bots.levels import Level, choose
from games.bots.reasons import Reason, explain
from games.rules import AnyMove, AnyView


@dataclass(frozen=True, slots=True)
class Hint:
    move: AnyMove
    reason: Reason


def hint(view: AnyView, seed: int = 0) -> Hint:
    move = choose(view, Level.HARD, seed)
    return Hint(move, explain(view, move))
