import uuid
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.rules import Game
from matches.history import latest_in_series
from matches.models import ALL_GAME_CHOICES, NICKNAME_LENGTH, Match, VariantModel, person_name
from matches.table.presence import AWAY_AFTER

OPEN_FOR = timedelta(days=1)
OPEN_WITH_DAYS_FOR = timedelta(weeks=2)
REFERENCE_LENGTH = 12  # Hex digits of the id, which leaves 74 of its random bits secret.


class Invitation(VariantModel):
    """Whoever has its link may reserve a free seat, until the match begins."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="invitations")
    opened_at = models.DateTimeField(default=timezone.now, db_index=True)
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="invitation")
    rematch_of = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="rematch")
    invitee = models.ForeignKey(  # Asked by name. Anybody else with the link may still sit down.
        Player, models.SET_NULL, null=True, blank=True, related_name="invited_to"
    )
    # What it goes back to, if it is resized to a table at which its game is not played.
    other_game = models.CharField(
        max_length=8, choices=ALL_GAME_CHOICES, default=Game.BRISCOLA.value
    )
    other_length = models.PositiveSmallIntegerField(null=True, blank=True)
    clocked = models.BooleanField(default=False)
    days = models.PositiveSmallIntegerField(null=True, blank=True)  # To a move.
    public = models.BooleanField(default=False)  # Offered to all while its host waits there.

    def __str__(self) -> str:
        return f"table {self.reference}"

    def get_absolute_url(self) -> str:
        return reverse("invitations:invitation", args=[self.pk])

    @property
    def reference(self) -> str:
        """What staff know it by, since its id is its link."""
        return self.pk.hex[:REFERENCE_LENGTH]

    @property
    def onward(self) -> "Invitation | Match":
        """Where its link leads: to its match once that has begun, and then to each rematch."""
        return latest_in_series(self.match) if self.match else self

    @property
    def host_name(self) -> str:
        own = self.reservations.filter(player=self.host_id).first()
        return person_name(self.host, own.nickname if own else "")

    @property
    def timing(self) -> dict[str, bool]:
        """As `matches.admission` is asked about it."""
        return {"clocked": self.clocked, "in_days": bool(self.days)}

    @property
    def expires_at(self) -> datetime:
        return self.opened_at + (OPEN_WITH_DAYS_FOR if self.days else OPEN_FOR)

    @property
    def is_closed(self) -> bool:
        """Its host has left, or their account is suspended."""
        return self.host is None or (self.host.user is not None and not self.host.user.is_active)

    @property
    def is_expired(self) -> bool:
        return self.expires_at <= timezone.now()


class Reservation(models.Model):
    """A seat that somebody has taken in a match that has yet to begin."""

    invitation = models.ForeignKey(
        Invitation, models.CASCADE, related_name="reservations", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="reservations")
    nickname = models.CharField(max_length=NICKNAME_LENGTH, blank=True)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["invitation", "number"], name="one_player_per_seat"),
            models.UniqueConstraint(fields=["invitation", "player"], name="one_seat_per_player"),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} at {self.invitation}"

    @property
    def name(self) -> str:
        return person_name(self.player, self.nickname)

    @property
    def is_away(self) -> bool:
        """Nobody is, where nobody need be there."""
        return not self.invitation.days and timezone.now() - self.seen_at > AWAY_AFTER


def unexpired_at(moment: datetime) -> models.Q:
    with_days = models.Q(days__isnull=False, opened_at__gt=moment - OPEN_WITH_DAYS_FOR)
    return models.Q(opened_at__gt=moment - OPEN_FOR) | with_days
