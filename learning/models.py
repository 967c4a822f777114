import json
import uuid
from functools import cached_property
from typing import Any, NamedTuple, cast

from django.db import models
from django.urls import reverse

from accounts.models import Player
from games.formats.bot_protocol import dump_view, parse_view
from games.puzzles.posing import Position
from games.puzzles.themes import theme_of
from games.rules import Card, View
from games.skill import Evidence
from games.skill.habits import Habit, Tally
from matches.models import GAME_CHOICES, Match, Seat


class Puzzle(models.Model):
    """It keeps a view and no deck, so there is no hidden card for a page to let slip."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    view = models.JSONField(default=dict)  # As the `bot` command reads one.
    exact = models.BooleanField(default=False)
    # See `Position`. Empty for a blunder that is no puzzle.
    figures = models.JSONField(default=dict)
    theme = models.CharField(max_length=16, blank=True)  # A `Theme`, or in a drill its `Habit`.
    rating = models.IntegerField(default=0)
    tries = models.PositiveIntegerField(default=0)
    day = models.DateField(null=True, blank=True, unique=True)  # Of a puzzle of the day.

    # Of a private one: whose blunder it was, and where.
    owner = models.ForeignKey(Player, models.CASCADE, null=True, related_name="puzzles")
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+", db_index=False)
    hand = models.PositiveIntegerField(null=True, blank=True)
    step = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "hand", "step"], name="one_puzzle_per_blunder")
        ]
        indexes = [
            models.Index(
                fields=["game", "rating"],
                condition=models.Q(owner__isnull=True, day__isnull=True),
                name="puzzles_in_stock",
            )
        ]

    def __str__(self) -> str:
        return f"puzzle {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("learning:puzzle", args=[self.pk])

    @staticmethod
    def fields_of(position: Position) -> dict[str, Any]:
        return {
            "game": position.view.public.variant.game,
            "view": dump_view(position.view),
            "exact": position.exact,
            "figures": position.figures,
            "theme": theme_of(position.view, position.solution, position.exact),
            "rating": position.difficulty,
        }

    @property
    def habit(self) -> Habit | None:
        """The one that it drills."""
        return next((habit for habit in Habit if habit == self.theme), None)

    @cached_property
    def position(self) -> Position:
        view = cast(View, parse_view(json.dumps(self.view)))
        return Position(view, self.exact, {card: self.figures[card] for card in view.hand})


class Solving(models.Model):
    """A player's go at a puzzle. They may play it again, but the first result stands."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="solvings", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="solvings")
    moves = models.CharField(max_length=16, blank=True)  # Their own cards, in the latest go.
    is_repeat = models.BooleanField(default=False)

    solved = models.BooleanField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    rating = models.IntegerField(null=True, blank=True)  # Theirs afterwards, if it counts.
    change = models.SmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_solving_each")
        ]
        indexes = [models.Index(fields=["player", "-finished_at"], name="solvings_in_order")]

    def __str__(self) -> str:
        return f"player {self.player_id} at puzzle {self.puzzle_id}"

    @property
    def cards(self) -> list[Card]:
        return [Card(code) for code in self.moves.split()]


class Record(models.TextChoices):
    """What a match may be announced for."""

    FIRST_CAPOTE = "capote"
    LONGEST_RUN = "run"
    BEST_HAND = "hand"


class Example(NamedTuple):
    """A move that showed a habit."""

    habit: str
    hand: int
    position: int  # In the replay, just after the move.
    move: str
    cost: float


class Performance(models.Model):
    """One person's play in one match, from the end of its first hand."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="performance")
    player = models.ForeignKey(Player, models.CASCADE, related_name="performances", db_index=False)
    players = models.PositiveSmallIntegerField()  # At the table.

    hands_judged = models.PositiveIntegerField(default=0)
    hands_with_choices = models.PositiveIntegerField(default=0)
    evidence = models.JSONField(default=dict)
    habits = models.JSONField(default=dict)
    lapses = models.JSONField(default=list)  # Each is an `Example`.
    judge_at = models.DateTimeField(null=True, blank=True)  # While an ended match awaits it.

    # From the end of the match:
    ended_at = models.DateTimeField(null=True, blank=True)
    counts = models.BooleanField(default=False)  # It is in its player's `Totals`.
    won = models.BooleanField(default=False)
    record = models.CharField(max_length=8, choices=Record, blank=True)
    record_figure = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["player", "ended_at"], name="performances_in_order"),
            models.Index(
                fields=["player", "players", "-ended_at", "-seat"],
                condition=models.Q(counts=True, hands_with_choices__gt=0),
                name="performances_judged",
            ),
            models.Index(
                fields=["judge_at"],
                condition=models.Q(judge_at__isnull=False),
                name="performances_to_judge",
            ),
        ]

    def __str__(self) -> str:
        return f"play from seat {self.pk}"

    @cached_property
    def of_strength(self) -> Evidence:
        return Evidence.parse(self.evidence)

    @cached_property
    def of_habits(self) -> Tally:
        return Tally.parse(self.habits)

    @property
    def examples(self) -> list[Example]:
        """None while others may still play these cards, since each says that a move was wrong."""
        return [] if self.seat.match.is_private else [*map(Example._make, self.lapses)]


class Totals(models.Model):
    """A player's everyday figures. Change them only with the player locked."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="totals")
    matches = models.PositiveIntegerField(default=0)
    run = models.PositiveIntegerField(default=0)  # Of matches won, up to the latest.
    longest_run = models.PositiveIntegerField(default=0)
    characters = models.JSONField(default=dict)  # By name: the matches won and lost against them.

    # Of hands in which two sides shared the 120 points:
    hands = models.PositiveIntegerField(default=0)
    points = models.PositiveIntegerField(default=0)
    best_hand = models.PositiveSmallIntegerField(default=0)
    capotes = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "totals"

    def __str__(self) -> str:
        return f"totals of player {self.pk}"

    @property
    def average_points(self) -> float:
        return self.points / self.hands


class Backlog(models.Model):
    """A player whose matches from before there were `Totals` have yet to be gone through."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="backlog")
    below = models.BigIntegerField(db_index=True)  # Their seats with a lower id are left.

    def __str__(self) -> str:
        return f"backlog of player {self.pk}"
