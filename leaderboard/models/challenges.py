"""A challenge is a set of secret deals. It belongs to a day, or else to a link."""

import uuid
from datetime import datetime
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.rules import Game
from games.rules.shuffle import new_seed
from leaderboard.contests import Contest
from matches.models import GAME_CHOICES, LEVEL_CHOICES

DAILY_BOOKS, LINK_BOOKS = "daily-", "link-"


class ContestModel(models.Model):
    """The columns of a `Contest`."""

    game = models.CharField(max_length=8, choices=GAME_CHOICES)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES)

    class Meta:
        abstract = True

    @cached_property
    def contest(self) -> Contest:
        return Contest.of(self.game, self.level)


class Day(models.Model):
    """Its times are fixed as it begins, so a change of zone moves no day under way."""

    date = models.DateField(primary_key=True)
    begun = models.BooleanField(default=False)
    ends_at = models.DateTimeField()  # No attempt starts after this,
    closes_at = models.DateTimeField()  # and none goes on after this.
    settled_at = models.DateTimeField(null=True, blank=True)  # All replayed and in the totals.

    def __str__(self) -> str:
        return self.date.isoformat()

    @property
    def is_closed(self) -> bool:
        return self.closes_at <= timezone.now()

    @property
    def has_ended(self) -> bool:
        return self.ends_at <= timezone.now()

    def board_url(self, contest: Contest) -> str:
        return f"{reverse('leaderboard:board')}?{contest.query}&date={self.date}"


class Challenge(ContestModel):
    day = models.ForeignKey(
        Day, models.CASCADE, null=True, related_name="challenges", db_index=False
    )
    # Decides the first lead and the deck of every hand, however many are tied.
    seed = models.CharField(max_length=64, default=new_seed, unique=True, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["day", "game", "level"], name="one_challenge_per_contest"
            )
        ]

    def __str__(self) -> str:
        return f"{self.day_id or 'by link'} {self.game} {self.level}"

    def get_absolute_url(self) -> str:
        """Its board."""
        return self.day.board_url(self.contest) if self.day else self.link.get_absolute_url()

    @property
    def closes_at(self) -> datetime:
        return (self.day or self.link).closes_at

    @property
    def is_closed(self) -> bool:
        return self.closes_at <= timezone.now()

    @property
    def book(self) -> str:
        """The name under which the computer's replies are stored. Names sort by date."""
        if self.day_id is None:
            # Not our own id, which a restored database can give out again.
            return f"{LINK_BOOKS}{self.closes_at.date()}-{self.link.pk.hex[:24]}"
        # Briscola's books are stored without their game.
        game = "" if self.game == Game.BRISCOLA else f"-{self.game}"
        return f"{DAILY_BOOKS}{self.day_id}-{self.level}{game}"


class Link(models.Model):
    """What makes a challenge private: only those who are sent its id can find it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    challenge = models.OneToOneField(Challenge, models.CASCADE, related_name="link")
    # Its maker's attempt, which changes hands at sign-in and goes when they do.
    opener = models.OneToOneField("Attempt", models.SET_NULL, null=True, related_name="opened")
    return_of = models.ForeignKey("self", models.SET_NULL, null=True, related_name="returns")
    closes_at = models.DateTimeField()
    settled = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["closes_at"], condition=models.Q(settled=False), name="links_to_settle"
            )
        ]

    def __str__(self) -> str:
        return f"link to challenge {self.challenge_id}"

    def get_absolute_url(self) -> str:
        return reverse("leaderboard:link", args=[self.pk])
