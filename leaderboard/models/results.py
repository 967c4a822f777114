"""What a challenge's deals were played to: by a person, and by Hard."""

from datetime import datetime

from django.db import models

from accounts.models import Player
from games.rules import Standing
from games.rules.score import match_score
from games.rules.standing import HALF_THE_POINTS
from games.rules.variant import USUAL_LENGTH
from leaderboard.marks import Mark
from leaderboard.models.challenges import Challenge
from matches.models import Match

FAULT_LENGTH = 200


class Result(models.Model):
    score = models.PositiveSmallIntegerField(default=0)
    points = models.JSONField(default=list)  # Seat 0's card points in each hand played out.

    class Meta:
        abstract = True

    @property
    def conceded(self) -> int:
        """Hands given up by resigning. They count as no points, or resigning would win a tie."""
        lost = sum(points < HALF_THE_POINTS for points in self.points)
        return 0 if self.is_won else USUAL_LENGTH - lost

    @property
    def hands(self) -> int:
        return len(self.points) + self.conceded

    @property
    def mark(self) -> Mark:
        return Mark.of(self.score, sum(self.points), self.hands)

    @property
    def is_won(self) -> bool:
        return len([points for points in self.points if points > HALF_THE_POINTS]) == USUAL_LENGTH

    def set_standing(self, standing: Standing) -> None:
        """An unfinished match counts as resigned."""
        self.score = match_score(standing).total
        self.points = [points[0] for points in standing.points]


class Par(Result):
    """Hard's match from the player's seat. It ranks nowhere."""

    challenge = models.OneToOneField(
        Challenge, models.CASCADE, primary_key=True, related_name="par"
    )
    moves = models.JSONField(default=list)  # Of each hand, as a `StoredHand` keeps them.

    def __str__(self) -> str:
        return f"par of challenge {self.pk}"


class Attempt(Result):
    challenge = models.ForeignKey(
        Challenge, models.PROTECT, related_name="attempts", db_index=False
    )
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    match = models.OneToOneField(Match, models.CASCADE, related_name="attempt")
    ranked = models.BooleanField(help_text="It belonged to an account before its day closed.")
    finished_at = models.DateTimeField(null=True, blank=True)
    # At a link, and only there: when its player last opened its page.
    looked_at = models.DateTimeField(null=True, blank=True)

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
            models.Index(
                fields=["player", "looked_at"],
                condition=models.Q(looked_at__isnull=False),
                name="attempts_at_links",
            ),
        ]

    def __str__(self) -> str:
        return f"attempt {self.pk}"

    @property
    def is_finished(self) -> bool:
        return self.finished_at is not None

    def set_result(self, standing: Standing, finished_at: datetime | None) -> None:
        self.set_standing(standing)
        self.finished_at = finished_at
