"""The chart of a seat's chance of winning after each of its moves, up to the hand's result."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from games.analysis.verdicts import EVEN, GAME_POINT, stakes_of
from games.rules import SWAP, Variant
from matches.charts import ACROSS, UP, Line, Point
from matches.review.notes import Note


@dataclass(frozen=True)
class ChanceChart:
    line: Line[Note | None]
    drops: list[Point[int]]  # At each error, with the height from which the chance fell.
    ticks: list[Point[int]]  # Trick numbers.
    lowest: Note
    highest: Note

    @classmethod
    def of(cls, notes: Sequence[Note], result: float) -> Self | None:
        judged = {note: note.verdict for note in notes if note.verdict}
        if not judged:
            return None
        variant = notes[0].before.variant
        reach = GAME_POINT * stakes_of(variant).reach
        up = UP.over(EVEN - reach, EVEN + reach)
        points: list[Point[Note | None]] = []
        drops = []
        for note, verdict in judged.items():
            x = x_after(len(note.after.played) + (note.move == SWAP), variant)
            points.append(Point(x, up.at(verdict.chance), note))
            if note.is_error:
                drops.append(Point(x, points[-1].y, up.at(verdict.chance + verdict.loss.mean)))
        players = variant.players
        tricks = [n for n in range(1, variant.tricks_in_hand + 1) if n * players % 4 == 0]
        return cls(
            Line([*points, Point(ACROSS.end, up.at(result), None)]),
            drops,
            [Point(x_after(n * players, variant), UP.start, n) for n in tricks],
            lowest=min(judged, key=lambda note: judged[note].chance),
            highest=max(judged, key=lambda note: judged[note].chance),
        )

    @property
    def area(self) -> str:
        """The outline of what lies between the line and an even chance."""
        even = UP.at(EVEN)
        return f"{self.line.points[0].x},{even} {self.line.path} {ACROSS.end},{even}"


def x_after(cards_played: int, variant: Variant) -> int:
    return ACROSS.over(0, len(variant.pack)).at(cards_played)
