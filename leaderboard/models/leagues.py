"""A league is a name, its members, and how each of its months ended."""

import secrets
import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Player
from games.rules import STOCK_GAMES, Game
from leaderboard.models.challenges import ContestModel
from matches.models import GAME_CHOICES

NAME_LENGTH = 40
BOTH = "both"
LEAGUE_GAMES = [*GAME_CHOICES, (BOTH, gettext_lazy("Both games"))]


def new_invitation() -> str:
    return secrets.token_urlsafe(16)


class League(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=8, choices=LEAGUE_GAMES, default=Game.BRISCOLA.value)
    invitation = models.CharField(
        max_length=32, default=new_invitation, unique=True, editable=False
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leaderboard:league", args=[self.pk])

    @property
    def games(self) -> list[Game]:
        return list(STOCK_GAMES) if self.game == BOTH else [Game(self.game)]


class Membership(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    is_owner = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "player"], name="one_membership_each"),
            models.UniqueConstraint(
                fields=["league"], condition=models.Q(is_owner=True), name="one_owner_per_league"
            ),
        ]

    def __str__(self) -> str:
        return f"player {self.player_id} in league {self.league_id}"


class FinalScore(ContestModel):
    """A member's total when a month was settled. It outlives their membership and account.

    Everybody's is kept, so that the month passes to the next best if staff hide its winner.
    """

    league = models.ForeignKey(League, models.CASCADE, related_name="final_scores", db_index=False)
    month = models.DateField()  # Its first day.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="final_scores")
    score = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["league", "game", "level", "month", "player"],
                name="one_final_score_per_contest",
            )
        ]

    def __str__(self) -> str:
        return f"{self.score} in league {self.league_id}"

    @property
    def name(self) -> str:
        """Needs `player__user` selected."""
        return str(self.player) if self.player else gettext("Former player")
