"""The geometry of the charts, as whole numbers so that no locale puts a comma in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from games.analysis.verdicts import EVEN
from games.rules import SWAP, Variant
from matches.review.notes import Note

T = TypeVar("T")

# The plot inside review/_axes.html, whose viewBox is 0 0 360 150.
LEFT, RIGHT, TOP, BOTTOM = 40, 350, 10, 130


@dataclass(frozen=True)
class Point(Generic[T]):
    x: int
    y: int
    item: T


def x_of(share: float) -> int:
    return round(LEFT + share * (RIGHT - LEFT))


def y_of(percent: float) -> int:
    return round(BOTTOM - min(max(percent, 0), 100) / 100 * (BOTTOM - TOP))


@dataclass(frozen=True)
class Line(Generic[T]):
    points: Sequence[Point[T]]

    @property
    def path(self) -> str:
        return " ".join(f"{point.x},{point.y}" for point in self.points)

    @property
    def area(self) -> str:
        """The outline of what lies between the line and an even chance."""
        return f"{self.points[0].x},{y_of(50)} {self.path} {self.points[-1].x},{y_of(50)}"


@dataclass(frozen=True)
class ChanceChart:
    """A seat's chance of winning after each of its moves, ending at the hand's result."""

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

        def height(chance: float) -> int:
            """Chiamata's plot reaches twice as far, to a caller's two game points."""
            return y_of((EVEN + chance) / 2 if variant.is_chiamata else chance)

        points: list[Point[Note | None]] = []
        drops = []
        for note, verdict in judged.items():
            x, y = (
                x_after(len(note.after.played) + (note.move == SWAP), variant),
                height(verdict.chance),
            )
            points.append(Point(x, y, note))
            if note.is_error:
                drops.append(Point(x, y, height(verdict.chance + verdict.loss.mean)))
        players, tricks = variant.players, range(1, variant.tricks_in_hand + 1)
        return cls(
            Line([*points, Point(RIGHT, height(result), None)]),
            drops,
            [
                Point(x_after(n * players, variant), BOTTOM, n)
                for n in tricks
                if n * players % 4 == 0
            ],
            lowest=min(judged, key=lambda note: judged[note].chance),
            highest=max(judged, key=lambda note: judged[note].chance),
        )


def x_after(cards_played: int, variant: Variant) -> int:
    return x_of(cards_played / len(variant.pack))
