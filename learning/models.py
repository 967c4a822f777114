import json
import uuid
from functools import cached_property
from typing import Any, cast

from django.db import models
from django.urls import reverse

from accounts.models import Player
from games.formats.bot_protocol import dump_view, parse_view
from games.puzzles.posing import Position
from games.puzzles.themes import theme_of
from games.rules import Card, View
from matches.models import GAME_CHOICES, Match


class Puzzle(models.Model):
    """It keeps a view and no deck, so there is no hidden card for a page to let slip."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    view = models.JSONField(default=dict)  # As the `bot` command reads one.
    exact = models.BooleanField(default=False)
    # See `Position`. Empty for a blunder that is no puzzle.
    figures = models.JSONField(default=dict)
    theme = models.CharField(max_length=16, blank=True)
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
