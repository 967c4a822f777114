"""The habits that cost a player most in their latest matches, with examples from those matches."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse

from games.habit_words import HABIT_ADVICE, HABIT_NAMES
from games.looks import Look
from games.rules import Game
from games.skill.habits import Finding, Habit, Tally, Trend, costliest, trend
from learning.models import Example, Performance
from learning.puzzles.drills import drill_url
from learning.strength.recent import Recent
from matches.models import Match

MATCHES = 30
EXAMPLES = 3


@dataclass(frozen=True)
class ExampleShown:
    match: Match
    example: Example

    @property
    def look(self) -> Look:
        return Look.of(self.match.game)

    @property
    def url(self) -> str:
        place = self.match.pk, self.example.hand, self.example.position
        return reverse("review:position", args=place)


@dataclass(frozen=True)
class HabitShown:
    finding: Finding
    trend: Trend
    examples: list[ExampleShown]
    drill_url: str

    @property
    def name(self) -> str:
        return str(HABIT_NAMES[self.finding.habit])

    @property
    def advice(self) -> str:
        return str(HABIT_ADVICE[self.finding.habit])

    @property
    def cost(self) -> int:
        return max(1, round(self.finding.cost))


def habits_in(recent: Recent) -> list[HabitShown]:
    matches = recent.matches[:MATCHES]
    middle, game = len(matches) // 2, Game(matches[0].seat.match.game)
    later, earlier = _tally(matches[:middle]), _tally(matches[middle:])
    return [
        HabitShown(
            finding,
            trend(finding.habit, earlier, later),
            _examples(finding.habit, matches),
            drill_url(finding.habit, game),
        )
        for finding in costliest(earlier + later)
    ]


def _tally(matches: Sequence[Performance]) -> Tally:
    return sum((match.of_habits for match in matches), Tally())


def _examples(habit: Habit, matches: Sequence[Performance]) -> list[ExampleShown]:
    """The costliest, and of equals the newest."""
    shown = [
        ExampleShown(performance.seat.match, example)
        for performance in matches
        for example in performance.examples
        if example.habit == habit
    ]
    return sorted(shown, key=lambda each: -each.example.cost)[:EXAMPLES]
