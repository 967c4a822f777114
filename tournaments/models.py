"""A tournament's rows. `tournaments.state` reads them into a plain `Competition`."""

import secrets
import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from matches.models import NICKNAME_LENGTH, Match, VariantModel, person_name
from tournaments.competition import Fixture, Format, Plan, Stage
from tournaments.draws.schedule import Ending

NAME_LENGTH = 60  # Of a tournament.
ENTRY_NAME_LENGTH = 40  # Of a team, a person or a club.
USUAL_WAIT_MINUTES = 10


def new_key() -> str:
    """For a link that lets its holder do something."""
    return secrets.token_urlsafe(16)


class Tournament(VariantModel):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)

    # Its plan: see `Plan`.
    format = models.CharField(max_length=8, choices=[(each.value,) * 2 for each in Format])
    online = models.BooleanField(default=False)  # Where a fixture is played, unless it is moved.
    planned_rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    home_and_away = models.BooleanField(default=False)
    groups = models.PositiveSmallIntegerField(null=True, blank=True)
    through = models.PositiveSmallIntegerField(default=2)
    third_place = models.BooleanField(default=False)
    final_table = models.BooleanField(default=False)

    starts_at = models.DateTimeField(null=True, blank=True)
    runs_itself = models.BooleanField(default=False)  # From `starts_at`, if it is online.
    wait_minutes = models.PositiveIntegerField(default=USUAL_WAIT_MINUTES)  # Before a forfeit.
    days = models.PositiveSmallIntegerField(null=True, blank=True)  # To a move, or else a clock.
    is_listed = models.BooleanField(default=False)
    entry_key = models.CharField(max_length=32, blank=True, default=new_key)  # Blank: closed.
    helper_key = models.CharField(max_length=32, default=new_key)

    chosen = models.JSONField(default=list, blank=True)
    version = models.PositiveIntegerField(default=0)  # Counts every write.
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    draws_at = models.DateTimeField(null=True, blank=True)  # Its next round, if it runs itself.
    due_at = models.DateTimeField(null=True, blank=True)  # When it must next act by itself.
    ended_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(
        max_length=8, choices=[(each.value,) * 2 for each in Ending], blank=True
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=~models.Q(due_at=None), name="tournament_due"
            ),
            models.Index(
                fields=["-changed_at"], condition=models.Q(is_listed=True), name="tournament_listed"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:tournament", args=[self.pk])

    @property
    def plan(self) -> Plan:
        return Plan(
            Format(self.format),
            self.variant,
            online=self.online,
            rounds=self.planned_rounds,
            home_and_away=self.home_and_away,
            groups=self.groups,
            through=self.through,
            third_place=self.third_place,
            final_table=self.final_table,
        )

    @property
    def entry_size(self) -> int:
        """How many people make one entry."""
        return len(self.variant.seats_of(0))

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def draws_itself(self) -> bool:
        return self.runs_itself and self.online and not self.is_over


class Official(models.Model):
    """The organiser, or a helper. A helper may be a guest."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="officials", db_index=False
    )
    player = models.ForeignKey(Player, models.CASCADE, related_name="offices")
    nickname = models.CharField(max_length=NICKNAME_LENGTH, blank=True)
    is_organiser = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_office_each"),
            models.UniqueConstraint(
                fields=["tournament"], condition=models.Q(is_organiser=True), name="one_organiser"
            ),
        ]

    def __str__(self) -> str:
        """Needs `player__user` selected."""
        return person_name(self.player, self.nickname)


class StoredEntry(models.Model):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    number = models.PositiveSmallIntegerField()  # From 1.
    team = models.CharField(max_length=ENTRY_NAME_LENGTH, blank=True)  # Blank: its players' names.
    club = models.CharField(max_length=ENTRY_NAME_LENGTH, blank=True)
    is_withdrawn = models.BooleanField(default=False)
    # Who typed its names, and so answers for them.
    author = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="entries_named"
    )
    place = models.PositiveSmallIntegerField(
        null=True, blank=True
    )  # For profiles, once it is over.

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_entry_per_number")
        ]

    def __str__(self) -> str:
        return f"entry {self.number} of {self.tournament_id}"

    @property
    def lineup(self) -> list["Entrant"]:
        """Needs `entrants` prefetched, as do the names."""
        playing = (each for each in self.entrants.all() if not each.is_replaced)
        return sorted(playing, key=lambda each: each.position)

    @property
    def player_names(self) -> list[str]:
        """A team need not name its players. Otherwise a blank one has been erased."""
        if self.team:
            return [each.name for each in self.lineup if each.name]
        return [each.name or gettext("Former player") for each in self.lineup]

    @property
    def name(self) -> str:
        return self.team or " / ".join(self.player_names)


class Entrant(models.Model):
    """One of an entry's people, named or not. Each has a private link."""

    entry = models.ForeignKey(StoredEntry, models.CASCADE, related_name="entrants")
    position = models.PositiveSmallIntegerField()  # From 0.
    name = models.CharField(max_length=ENTRY_NAME_LENGTH, blank=True)
    key = models.CharField(max_length=32, default=new_key, unique=True)
    # Whoever has said, on that link's page, that it is theirs.
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="entrants"
    )
    is_replaced = models.BooleanField(default=False)  # By a substitute. Its link is then dead.
    seen_at = models.DateTimeField(null=True, blank=True)  # Last found waiting to play online.

    is_unavailable: bool  # Only as `tournaments.online.beginning.players_of` reads it.

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"player {self.position} of entry {self.entry_id}"

    def get_absolute_url(self) -> str:
        return reverse("tournaments:own", args=[self.key])


class StoredRound(models.Model):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="rounds", db_index=False
    )
    number = models.PositiveSmallIntegerField()  # From 1.
    stage = models.CharField(max_length=8, choices=[(each.value,) * 2 for each in Stage])
    drawn_at = models.DateTimeField(default=timezone.now)
    # It may have one of these, which everybody is shown. Neither decides anything.
    ends_at = models.DateTimeField(null=True, blank=True)
    play_by = models.DateField(null=True, blank=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_round_per_number")
        ]

    def __str__(self) -> str:
        return f"round {self.number} of {self.tournament_id}"


class StoredFixture(models.Model):
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="fixtures", db_index=False
    )
    number = models.PositiveIntegerField()  # From 1, through the whole tournament.
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField(null=True, blank=True)  # In its round. A bye has none.

    # The columns of a `Fixture`.
    entries = models.JSONField()
    scores = models.JSONField(null=True, blank=True)
    forfeited = models.JSONField(default=list, blank=True)
    computers = models.JSONField(default=list, blank=True)
    group = models.PositiveSmallIntegerField(null=True, blank=True)
    slot = models.PositiveSmallIntegerField(default=0)
    is_for_third = models.BooleanField(default=False)

    # A result that one entry has sent, and another is to confirm. See also `is_disputed`.
    proposal = models.JSONField(null=True, blank=True)
    proposed_by = models.PositiveSmallIntegerField(null=True, blank=True)

    is_online = models.BooleanField(default=False)
    opened_at = models.DateTimeField(default=timezone.now)  # When its wait for players began.
    grace_until = models.DateTimeField(null=True, blank=True)  # If that wait has been lengthened.
    owed_until = models.DateTimeField(null=True, blank=True)  # And if an outage took some of it.
    is_held = models.BooleanField(default=False)  # All came and could not be seated. No forfeit.
    false_starts = models.JSONField(default=list, blank=True)  # Entries that made no first move.
    match = models.OneToOneField(
        Match, models.SET_NULL, null=True, blank=True, related_name="fixture"
    )

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_fixture_per_number")
        ]

    def __str__(self) -> str:
        return f"fixture {self.number} of {self.tournament_id}"

    @property
    def value(self) -> Fixture:
        return Fixture(
            tuple(self.entries),
            None if self.scores is None else tuple(self.scores),
            tuple(self.forfeited),
            tuple(self.computers),
            self.group,
            self.slot,
            self.is_for_third,
        )

    @property
    def is_being_played_online(self) -> bool:
        return self.match_id is not None and self.scores is None

    @property
    def awaits_players(self) -> bool:
        """For a match online, which begins once they are all there."""
        is_open = self.scores is None and len(self.entries) > 1
        return is_open and self.is_online and self.match_id is None

    @property
    def expected(self) -> list[int]:
        """The entries that have not forfeited."""
        return [entry for entry in self.entries if entry not in self.forfeited]

    def open_afresh(self) -> None:
        self.match = self.grace_until = self.owed_until = None
        self.opened_at, self.is_held, self.false_starts = timezone.now(), False, []

    @property
    def is_disputed(self) -> bool:
        """An entry sent a result, and another struck it out."""
        return self.proposed_by is not None and self.proposal is None


class LogLine(models.Model):
    """Who changed what. It holds numbers and no names, so an erased name is gone from it too."""

    class Kind(models.TextChoices):
        """Each comment names what its `facts` hold."""

        SET_UP = "set_up"
        SETTINGS_CHANGED = "settings"
        HELPER_JOINED = "helper_joined"
        HELPER_LEFT = "helper_left"
        HANDED_OVER = "handed_over"
        ENTERED = "entered"  # entries
        RENAMED = "renamed"  # entries
        SUBSTITUTED = "substituted"  # entries, and the ids of the entrants who `left` and `came`
        REMOVED = "removed"  # entries
        JOINING = "joining"  # is_open: the link was made anew, or closed
        DRAWN = "drawn"  # round
        DRAW_TAKEN_BACK = "undrawn"  # round
        RESULT = "result"  # round, table, entries, scores, forfeited, computers, and any `was`
        PROPOSED = "proposed"  # round, table, entries, scores, by
        DISPUTED = "disputed"  # round, table, by
        TIMED = "timed"  # round, and minutes or day unless its time was cleared
        SWAPPED = "swapped"  # round, entries
        WITHDRAWN = "withdrawn"  # entries
        REINSTATED = "reinstated"  # entries
        CHOSEN = "chosen"  # entries
        STOPPED = "stopped"
        RESUMED = "resumed"
        MOVED = "moved"  # round, table, is_online
        LINK_FREED = "link_freed"  # entries
        NOT_STARTED = "not_started"

    class Source(models.TextChoices):
        OFFICIAL = "official"
        PLAYERS = "players"  # By their private links.
        SITE = "site"  # A match that was played online, or a set time.

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="log")
    kind = models.CharField(max_length=16)
    facts = models.JSONField(default=dict, blank=True)
    source = models.CharField(max_length=8, choices=Source)
    official = models.ForeignKey(Official, models.SET_NULL, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.kind} in {self.tournament_id}"
