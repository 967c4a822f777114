from django.db import models
from django.utils import timezone

from accounts.models import User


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
