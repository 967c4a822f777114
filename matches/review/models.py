"""Caches, all of them: each could be worked out again from a match's decks and moves."""

from datetime import timedelta
from functools import cached_property

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import Player
from games.analysis.dealt import Count, Kind
from games.analysis.verdicts import HandAnalysis
from matches.models import Match, Seat
from matches.review import stored_format

# A worker that has reported nothing for this long is taken for dead.
LEASE = timedelta(seconds=30)
MOST_FAILURES = 5
KIND_NAMES = {
    Kind.TRUMPS: pgettext_lazy("cards dealt", "Trumps"),
    Kind.ACES: _("Aces"),
    Kind.THREES: _("Threes"),
}


class Analysis(models.Model):
    """It exists from when it is first asked for, and gains its hands one at a time."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="analysis")
    results = models.JSONField(default=list)  # One for each hand done: see `stored_format`.
    percent = models.PositiveSmallIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(default=0)  # Claims since a hand was last saved.
    asked_at = models.DateTimeField(default=timezone.now)
    turn_at = models.DateTimeField(default=timezone.now)  # Its place in the queue.
    queued_at = models.DateTimeField(null=True, blank=True)
    worked_at = models.DateTimeField(null=True, blank=True)  # A worker's last report.
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "analyses"
        indexes = [
            models.Index(
                fields=["turn_at"],
                condition=models.Q(finished_at__isnull=True),
                name="analysis_unfinished",
            )
        ]

    def __str__(self) -> str:
        return f"analysis of {self.match_id}"

    @cached_property
    def hands(self) -> list[HandAnalysis]:
        return [stored_format.parse(stored) for stored in self.results]

    @property
    def is_finished(self) -> bool:
        return self.finished_at is not None

    @property
    def is_running(self) -> bool:
        recent = self.worked_at is not None and timezone.now() - self.worked_at < LEASE
        return recent and not self.is_finished

    @property
    def has_failed(self) -> bool:
        return self.failures >= MOST_FAILURES and not self.is_running


class Accuracy(models.Model):
    """A seat's accuracy in an analysed match. It follows the seat, whoever comes to own that."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="accuracy")
    percent = models.FloatField()

    class Meta:
        verbose_name_plural = "accuracies"

    def __str__(self) -> str:
        return f"{self.percent:.0f}%"


class DealtTally(models.Model):
    """A player's running `Count` of one kind of card."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="dealt", db_index=False)
    kind = models.CharField(
        max_length=8, choices=[(kind.value, name) for kind, name in KIND_NAMES.items()]
    )
    hands = models.PositiveIntegerField(default=0)
    dealt = models.PositiveIntegerField(default=0)
    expected = models.FloatField(default=0)
    variance = models.FloatField(default=0)

    class Meta:
        verbose_name_plural = "dealt tallies"
        constraints = [
            models.UniqueConstraint(fields=["player", "kind"], name="one_dealt_tally_per_kind")
        ]

    def __str__(self) -> str:
        return f"{self.dealt} {self.kind} in {self.hands} hands"

    @property
    def count(self) -> Count:
        return Count(self.hands, self.dealt, self.expected, self.variance)
