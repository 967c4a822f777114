"""Advice for a person: what Hard would play, and why."""

from dataclasses import dataclass

from games.bots.levels import Level, choose
from games.bots.reasons import Reason, explain
from games.rules import Move, View


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Reason


def hint(view: View, seed: int = 0) -> Hint:
    move = choose(view, Level.HARD, seed)
    return Hint(move, explain(view, move))
