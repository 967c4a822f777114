"""A league is a name, its members, and how each of its months ended."""

import secrets
import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from matches.models import LEVEL_CHOICES

NAME_LENGTH = 40


def new_invitation() -> str:
    return secrets.token_urlsafe(16)


class League(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)
    invitation = models.CharField(
        max_length=32, default=new_invitation, unique=True, editable=False
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("leaderboard:league", args=[self.pk])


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


class FinalScore(models.Model):
    """A member's total when a month was settled. It outlives their membership and account.

    Everybody's is kept, so that the month passes to the next best if staff hide its winner.
    """

    league = models.ForeignKey(League, models.CASCADE, related_name="final_scores", db_index=False)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES)
    month = models.DateField()  # Its first day.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="final_scores")
    score = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["league", "level", "month", "player"], name="one_final_score_each"
            )
        ]

    def __str__(self) -> str:
        return f"{self.score} in league {self.league_id}"

    @property
    def name(self) -> str:
        """Needs `player__user` selected."""
        return str(self.player) if self.player else gettext("Former player")
