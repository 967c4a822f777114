from django.db import models
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from accounts.models import Player, User
from matches.models import Match

NOTE_LENGTH = 300
SHOWN_NAME_LENGTH = 60  # A nickname, and what says that it is a guest's.


class Reason(models.TextChoices):
    NAME = "name", _("An offensive or misleading name")
    STALLING = "stalling", _("Stalling or leaving")
    CHEATING = "cheating", _("Cheating")
    NOTES = "notes", _("An offensive note")


class Report(models.Model):
    reporter = models.ForeignKey(Player, models.CASCADE, related_name="reports_made")
    subject = models.ForeignKey(Player, models.CASCADE, related_name="reports_against")
    name = models.CharField(max_length=SHOWN_NAME_LENGTH)  # The subject's, as it was seen.
    reason = models.CharField(max_length=8, choices=Reason)
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="reports")
    # Set if the name is one that the subject typed there, rather than their own.
    tournament = models.UUIDField(null=True, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    closed_by = models.ForeignKey(
        "Action", models.SET_NULL, null=True, blank=True, related_name="reports"
    )

    class Meta:
        default_permissions = ("view",)
        indexes = [
            models.Index(fields=["id"], condition=models.Q(closed_by=None), name="report_open")
        ]

    def __str__(self) -> str:
        return f"{self.name}: {self.reason}"


class Action(models.Model):
    """What staff did about a report. Undoing it marks the row, which stays as the log."""

    class Kind(models.TextChoices):
        DISMISS = "dismiss", "Dismiss"
        RENAME = "rename", "Force a rename"
        TAKE_DOWN = "takedown", "Take the notes down"
        HIDE = "hide", "Hide from boards and the ladder"
        SUSPEND = "suspend", "Suspend"

    player = models.ForeignKey(Player, models.CASCADE, related_name="actions")
    kind = models.CharField(max_length=8, choices=Kind)
    reason = models.CharField(max_length=8, choices=Reason)
    explanation = models.CharField(max_length=NOTE_LENGTH, blank=True)  # For the player.
    until = models.DateTimeField(null=True, blank=True)  # The end of a suspension.
    old_name = models.CharField(max_length=SHOWN_NAME_LENGTH, blank=True)
    old_skeleton = models.TextField(blank=True, db_index=True)  # So that nobody takes it up again.
    renamed = models.JSONField(null=True, blank=True)  # The name given, or a guest's seats.
    taken_off = models.JSONField(default=list, blank=True)  # Notes, or rows that had the name.
    taken_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    taken_at = models.DateTimeField(default=timezone.now)
    undone_by = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    undone_at = models.DateTimeField(null=True, blank=True)
    is_served = models.BooleanField(default=False)  # A suspension that has run out and been lifted.
    is_read = models.BooleanField(default=False)  # By the player.

    class Meta:
        default_permissions = ("view", "add", "change")

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.player}"


class BarredWord(models.Model):
    """Refused in new names, beside the words that the site ships with."""

    word = models.CharField(max_length=40, unique=True)
    anywhere = models.BooleanField(
        "inside other words too",
        default=False,
        help_text="Only if no innocent name could contain these letters.",
    )

    def __str__(self) -> str:
        return self.word


class Announcement(models.Model):
    text_en = models.CharField("English", max_length=NOTE_LENGTH, blank=True)
    text_es = models.CharField("Spanish", max_length=NOTE_LENGTH, blank=True)
    text_it = models.CharField("Italian", max_length=NOTE_LENGTH, blank=True)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return next(iter(self.texts.values()), "")

    @property
    def texts(self) -> dict[str, str]:
        texts = {"en": self.text_en, "es": self.text_es, "it": self.text_it}
        return {language: text for language, text in texts.items() if text}

    @property
    def language(self) -> str:
        """The reader's, or else the first in which it is written."""
        return get_language() if get_language() in self.texts else next(iter(self.texts), "en")

    @property
    def text(self) -> str:
        return self.texts.get(self.language, "")
