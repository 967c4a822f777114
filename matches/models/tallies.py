from django.db import models

from accounts.models import Player
from games.names import GAME_NAMES
from games.rules import Game
from matches.models.matches import ALL_GAME_CHOICES, LEVEL_CHOICES


class Tally(models.Model):
    """A player's results in one kind of match, kept so that a profile need not count them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tallies", db_index=False)
    game = models.CharField(max_length=8, choices=ALL_GAME_CHOICES)
    players = models.PositiveSmallIntegerField()
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES, blank=True)  # Blank: friends.
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    best_score = models.PositiveSmallIntegerField(default=0)

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game", "players", "level"], name="one_tally_per_kind"
            )
        ]

    def __str__(self) -> str:
        return f"{self.won} of {self.played} in {self.game}"

    @property
    def game_name(self) -> str:
        return GAME_NAMES[Game(self.game)]
