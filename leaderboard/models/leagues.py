"""A league is a name and its members. Its tables are read from the public boards."""

import secrets
import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player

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
