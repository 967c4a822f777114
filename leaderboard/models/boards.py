"""What the boards show. Only `leaderboard.boards.ranking` writes boards, entries and blocks."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from accounts.models import Player
from games.analysis.foresight import Foresight, recent
from leaderboard.marks import Mark
from leaderboard.models.challenges import ContestModel
from leaderboard.models.results import Attempt


class Span(models.TextChoices):
    DAY = "day", pgettext_lazy("board", "Day")
    WEEK = "week", pgettext_lazy("board", "Week")
    MONTH = "month", pgettext_lazy("board", "Month")
    ALL = "all", pgettext_lazy("board", "All time")


class Board(ContestModel):
    span = models.CharField(max_length=5, choices=Span)
    start = models.DateField()
    size = models.PositiveIntegerField(default=0)
    scores = models.JSONField(default=dict)  # Of a day's board: how many have each score.
    breaks_ties = models.BooleanField(default=False)  # Card points a hand rank equal scores.

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["span", "start", "game", "level"], name="one_board_per_contest"
            )
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.level}, {self.span} from {self.start}"


class Entry(models.Model):
    """A line of a board. On a finished board it outlives its player, so that no rank moves."""

    board = models.ForeignKey(Board, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="entries", db_index=False
    )
    attempt = models.OneToOneField(Attempt, models.SET_NULL, null=True, related_name="entry")
    score = models.PositiveIntegerField(default=0)
    points = models.PositiveIntegerField(default=0)
    hands = models.PositiveIntegerField(default=0)
    days = models.PositiveIntegerField(default=0)
    finished_at = models.DateTimeField()
    key = models.BinaryField(max_length=28)  # Its place in the order: see `boards.order`.

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_entry_each")]
        indexes = [models.Index(fields=["key"], name="entries_in_order")]

    def __str__(self) -> str:
        return f"{self.score} on board {self.board_id}"

    @property
    def mark(self) -> Mark:
        return Mark.of(self.score, self.points, self.hands)

    @property
    def name(self) -> str:
        """Needs `player__user` selected."""
        return str(self.player) if self.player else gettext("Former player")


class Block(models.Model):
    """How many of a board's entries lie from this key up to the next block's."""

    board = models.ForeignKey(Board, models.CASCADE, related_name="blocks", db_index=False)
    key = models.BinaryField(max_length=28)
    size = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "key"], name="one_block_per_key")]

    def __str__(self) -> str:
        return f"{self.size} entries of board {self.board_id}"


class HiddenPlayer(models.Model):
    """Kept off every board. Change it through `leaderboard.boards.hiding`."""

    AFTER_A_REPORT = "After a report"

    player = models.OneToOneField(Player, models.CASCADE, related_name="hidden")
    reason = models.CharField(max_length=200, blank=True)
    for_foresight = models.BooleanField(default=False, editable=False)  # Or else by staff.
    hidden_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return str(self.player)

    @property
    def staffs_words(self) -> str:
        """After a report they are in the moderator's notice, and the reason is only a label."""
        return "" if self.reason == self.AFTER_A_REPORT else self.reason


class RecentDraws(models.Model):
    """How the face-down draws went for a player, over their latest ranked attempts."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="draws")
    attempts = models.JSONField(default=list)  # A `Foresight` for each, the oldest first.
    z = models.FloatField(default=0, db_index=True)

    class Meta:
        verbose_name = verbose_name_plural = "foresight"

    def __str__(self) -> str:
        return str(self.player)

    def add(self, attempt: Foresight) -> None:
        self.attempts = recent([*map(Foresight._make, self.attempts), attempt])
        self.z = Foresight.total(self.attempts).z
