from django.db import models
from django.utils import timezone

from accounts.models import Player, User


class Notice(models.Model):
    """Something that has happened. It holds no words and no card: its app words it when shown."""

    class Kind(models.TextChoices):
        OUT_OF_TIME = "time"
        CALLED_OFF = "called_off"
        REFUSED = "refused"
        SEAT_FREED = "seat_freed"
        ANSWERED = "answered"
        RETURNED = "returned"
        LINE_OPENED = "line_opened"
        TABLE_READY = "table_ready"
        HELD_UP = "held_up"

    # No constraint, so that telling somebody needs no lock on them. The sweep takes any orphan.
    reader = models.ForeignKey(
        Player, models.CASCADE, related_name="notices", db_index=False, db_constraint=False
    )
    kind = models.CharField(max_length=16, choices=Kind)
    subject = models.UUIDField()  # The match, invitation, link or tournament that it is about.
    # Whose doing it was, and under what name. The notice is erased with them.
    player = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, related_name="notices_caused"
    )
    nickname = models.CharField(max_length=20, blank=True)
    data = models.JSONField(default=dict, blank=True)
    due_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(db_index=True)
    is_read = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["reader", "subject"], name="notices_of_a_reader")]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class Mail(models.Model):
    """A mail that is yet to leave. It is written as it goes, so no row ever holds a link's key."""

    class Kind(models.TextChoices):
        CONFIRMATION = "confirmation"
        RESET = "reset"

    class State(models.TextChoices):
        WAITING = "waiting"
        DELAYED = "delayed"  # A try has failed, and another will follow.
        FAILED = "failed"

    kind = models.CharField(max_length=16, choices=Kind)
    address = models.EmailField(db_index=True)
    user = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="mails")
    language = models.CharField(max_length=8)
    origin = models.TextField()  # Of its links.
    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    asked_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now)  # Put off while somebody is sending it.
    ticket = models.CharField(max_length=32, blank=True, db_index=True)  # In the asker's session.
    is_told = models.BooleanField(default=False)  # Of its present state.

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"
