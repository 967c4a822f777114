import uuid
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from matches.models import NICKNAME_LENGTH, Match, VariantModel, person_name

OPEN_FOR = timedelta(days=1)


class Table(VariantModel):
    """An invitation. Whoever has its link may take a free place, until the match begins."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="hosted_tables")
    opened_at = models.DateTimeField(default=timezone.now, db_index=True)
    match = models.OneToOneField(Match, models.CASCADE, null=True, related_name="table")
    rematch_of = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="rematch")

    def __str__(self) -> str:
        return f"table {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("live:table", args=[self.pk])

    @property
    def expires_at(self) -> datetime:
        return self.opened_at + OPEN_FOR

    @property
    def is_expired(self) -> bool:
        return self.expires_at <= timezone.now()


class Place(models.Model):
    """A seat that somebody has taken while the table waits to begin."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="places", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="places")
    nickname = models.CharField(max_length=NICKNAME_LENGTH, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_player_per_place"),
            models.UniqueConstraint(fields=["table", "player"], name="one_place_per_player"),
        ]

    def __str__(self) -> str:
        return f"place {self.number} at {self.table_id}"

    @property
    def name(self) -> str:
        return person_name(self.player, self.nickname)
