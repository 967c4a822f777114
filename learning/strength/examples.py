from typing import NamedTuple


class Example(NamedTuple):
    """A move that showed a habit, as `Performance.lapses` keeps it."""

    habit: str
    hand: int
    step: int  # Its index among the hand's moves, and so its position in the replay.
    move: str
    cost: float
