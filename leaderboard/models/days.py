"""A day, its three challenges, and the attempts at them."""

from datetime import datetime

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.rules import Game, Standing, Variant, briscola_score
from games.rules.shuffle import new_seed
from matches.models import LEVEL_CHOICES, Match

VARIANT = Variant(Game.BRISCOLA)
BOOK_PREFIX = "daily-"
FAULT_LENGTH = 200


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


class Challenge(models.Model):
    day = models.ForeignKey(Day, models.CASCADE, related_name="challenges", db_index=False)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES)
    # Decides the first lead and the deck of every hand, however many are tied.
    seed = models.CharField(max_length=64, default=new_seed, unique=True, editable=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "level"], name="one_challenge_per_level")
        ]

    def __str__(self) -> str:
        return f"{self.day_id} {self.level}"

    @property
    def book(self) -> str:
        """The name under which the computer's replies are stored. Names sort by date."""
        return f"{BOOK_PREFIX}{self.day_id}-{self.level}"


class Attempt(models.Model):
    challenge = models.ForeignKey(
        Challenge, models.PROTECT, related_name="attempts", db_index=False
    )
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    match = models.OneToOneField(Match, models.CASCADE, related_name="attempt")
    ranked = models.BooleanField(help_text="It belonged to an account before its day closed.")

    score = models.PositiveSmallIntegerField(default=0)
    points = models.JSONField(default=list)  # The player's card points in each hand played out.
    finished_at = models.DateTimeField(null=True, blank=True)

    settled = models.BooleanField(default=False, help_text="Replayed when its day closed.")
    fault = models.CharField(
        max_length=FAULT_LENGTH,
        blank=True,
        help_text="Why it could not be replayed, and is on no board.",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "challenge"], name="one_attempt_each")
        ]
        indexes = [
            models.Index(
                fields=["challenge", "id"],
                condition=models.Q(finished_at__isnull=True),
                name="attempts_in_play",
            ),
            models.Index(
                fields=["challenge", "id"],
                condition=models.Q(settled=False),
                name="attempts_to_settle",
            ),
        ]

    def __str__(self) -> str:
        return f"attempt {self.pk}"

    @property
    def is_finished(self) -> bool:
        return self.finished_at is not None

    @property
    def points_per_hand(self) -> float:
        return float(sum(self.points)) / max(len(self.points), 1)

    def set_result(self, standing: Standing, finished_at: datetime | None) -> None:
        self.score = score_of(standing)
        self.points = [points[0] for points in standing.points]
        self.finished_at = finished_at


def score_of(standing: Standing) -> int:
    score = briscola_score(standing)
    if score is None:
        raise ValueError("not a two-handed Briscola match to two hands")
    return score.total
