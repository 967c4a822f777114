from django.db import models
from django.utils import timezone

from accounts.models import Player
from matches.models import Match

NOTE_LENGTH = 140


class Note(models.Model):
    """A few words that came with a card.

    Nothing refers to one, so erasing its author deletes even a note that is written meanwhile.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="notes", db_index=False)
    ply = models.PositiveIntegerField()  # The one that its card answered.
    seat = models.PositiveSmallIntegerField()
    author = models.ForeignKey(Player, models.CASCADE, related_name="notes")
    card = models.CharField(max_length=2)
    text = models.CharField(max_length=NOTE_LENGTH)
    written_at = models.DateTimeField(default=timezone.now)
    is_taken_down = models.BooleanField(default=False)  # By staff.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "ply"], name="one_note_per_card")]

    def __str__(self) -> str:
        return f"note {self.ply} of {self.match_id}"


class RunningScore(models.Model):
    """All the matches of some people in one line-up, kept so that nobody need count them."""

    people = models.CharField(max_length=128, db_index=True)  # See `line_ups`.
    line_up = models.CharField(max_length=128, unique=True)
    played = models.PositiveIntegerField(default=0)
    wins = models.JSONField(default=list)  # By side, in the order of the line-up.
    last_match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.line_up


class Regular(models.Model):
    """One of the people in a running score, by which theirs are found."""

    score = models.ForeignKey(RunningScore, models.CASCADE, related_name="regulars", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    met_again_at = models.DateTimeField(null=True)  # The last match's end, unless it is the first.

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["score", "player"], name="one_regular_per_player")
        ]
        indexes = [models.Index(fields=["player", "met_again_at"], name="regulars_latest")]

    def __str__(self) -> str:
        return f"player {self.player_id} in score {self.score_id}"
