"""A player's record at puzzles, for their profile."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from django.db.models import Count, Q, QuerySet

from accounts.models import Player
from games.habit_words import HABIT_NAMES
from learning.puzzles.explaining import THEME_NAMES
from learning.puzzles.ratings import FIRST_RATING, rated
from matches.charts import ACROSS, UP, Line, line_through

CHARTED = 40


class ByTheme(NamedTuple):
    name: str
    solved: int
    tried: int


@dataclass(frozen=True)
class Progress:
    themes: list[ByTheme]
    ratings: list[int]  # The oldest first, from the one before those charted.

    @classmethod
    def of(cls, player: Player) -> Self:
        finished = player.solvings.exclude(solved=None).values_list("puzzle__theme")
        counts = finished.annotate(right=Count("pk", filter=Q(solved=True)), tried=Count("pk"))
        names = dict([*THEME_NAMES.items(), *HABIT_NAMES.items()])
        themes = [
            ByTheme(str(names[theme]), right, tried)
            for theme, right, tried in counts.order_by("-tried", "puzzle__theme")
        ]
        latest = [(each.rating or 0, each.change) for each in rated(player)[:CHARTED]][::-1]
        first = latest[0][0] - latest[0][1] if latest else FIRST_RATING
        return cls(themes, [first, *(rating for rating, _change in latest)])

    @property
    def solved(self) -> int:
        return sum(theme.solved for theme in self.themes)

    @property
    def tried(self) -> int:
        return sum(theme.tried for theme in self.themes)

    @property
    def bounds(self) -> tuple[int, int]:
        return min(self.ratings) // 100 * 100, max(self.ratings) // 100 * 100 + 100

    @property
    def line(self) -> Line[float]:
        across = ACROSS.over(0, len(self.ratings) - 1)
        return line_through(self.ratings, across, UP.over(*self.bounds))


def hand_over(guest: Player, player: Player) -> None:
    """Where both tried a puzzle, the account's go stands. Of two ratings, the better tried does."""
    min(rated(guest), rated(player), key=QuerySet.count).update(rating=None, change=0)
    guest.solvings.exclude(puzzle__solvings__player=player).update(player=player)
    guest.puzzles.update(owner=player)
