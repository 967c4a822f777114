"""A match is its decks and its moves. Every other column is a term of play or a cache."""

import uuid
from functools import cache, cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.formats.json_fields import parse_call
from games.names import GAME_NAMES, LEVEL_NAMES
from games.rules import (
    STOCK_GAMES,
    AnyHand,
    Call,
    Card,
    Game,
    Score,
    Standing,
    Variant,
    parse_any_move,
)
from games.rules.score import match_score
from games.rules.shuffle import fingerprint
from games.rules.variant import OPTIONS

ALL_GAME_CHOICES = [(game.value, name) for game, name in GAME_NAMES.items()]
GAME_CHOICES = [(game.value, GAME_NAMES[game]) for game in STOCK_GAMES]
LEVEL_CHOICES = [(level.value, name) for level, name in LEVEL_NAMES.items()]
NICKNAME_LENGTH = 20
DAYS_TO_A_MOVE = (1, 3, 7)

_shared_variant = cache(Variant.wished)  # So that no move checks its rules afresh.


class Occasion(models.TextChoices):
    """What a match is called. What it allows, and what follows from it, is in its other terms."""

    CASUAL = "casual", _("Against the computer")
    FRIENDS = "friends", _("With friends")
    STRANGERS = "online", _("Online match")
    DAILY = "daily", _("Daily challenge")
    LINK = "link", _("Challenge by link")
    PRACTICE = "practice", _("Practice")
    RETRY = "retry", _("Second try")
    TOURNAMENT = "tourney", _("Tournament")


class TimeControl(models.TextChoices):
    """What sets a match's deadline: see `matches.time_limits`."""

    NONE = "none"
    LIVE = "live"  # A clock for each move. Only this makes a player busy.
    PATIENT = "patient"  # It is abandoned after a week without a move.
    DAYS = "days"  # Each move is allowed `Match.days`.
    BY_DATE = "date"  # It must be finished by the deadline that it began with.


class Leaving(models.TextChoices):
    """How a person gave up their seat for good."""

    RESIGNED = "resigned"
    OUT_OF_TIME = "time"
    ERASED = "erased"


class Ending(models.TextChoices):
    PLAYED_OUT = "played"
    RESIGNED = "resigned"
    OUT_OF_TIME = "time"
    ABORTED = "aborted"  # Called off, so nobody wins.


class VariantModel(models.Model):
    """The columns of a `Variant`."""

    game = models.CharField(max_length=8, choices=ALL_GAME_CHOICES)
    players = models.PositiveSmallIntegerField()
    length = models.PositiveSmallIntegerField()
    trick_before_swap = models.BooleanField()
    signs = models.BooleanField(default=False)
    plays_all = models.BooleanField(default=False)
    no_swap = models.BooleanField(default=False)
    no_talk = models.BooleanField(default=False)
    doubling = models.BooleanField(default=False)
    throwing_in = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @cached_property
    def variant(self) -> Variant:
        # An invitation keeps its wishes while it has a size at which they do not apply.
        wishes = tuple(name for name in OPTIONS if getattr(self, name))
        return _shared_variant(Game(self.game), self.players, self.length, wishes)

    @property
    def game_name(self) -> str:
        return GAME_NAMES[Game(self.game)]


class Match(VariantModel):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES, blank=True)  # Of its computers.

    # Its terms: see `matches.starting.Terms`.
    occasion = models.CharField(max_length=8, choices=Occasion)
    seed = models.CharField(max_length=64, editable=False)
    book = models.CharField(max_length=40, blank=True)
    help_allowed = models.BooleanField()
    counts = models.BooleanField(default=True)
    scored = models.BooleanField(default=False)
    rated = models.BooleanField(default=False)
    among_strangers = models.BooleanField(default=False)
    on_profiles = models.BooleanField(default=True)
    since_profiles = models.BooleanField(default=True)  # False if begun before there were any.
    time_control = models.CharField(max_length=8, choices=TimeControl, default=TimeControl.NONE)
    days = models.PositiveSmallIntegerField(null=True, blank=True)  # To a move.
    panel = models.CharField(max_length=16, blank=True)
    original = models.UUIDField(null=True, blank=True)  # No foreign key: it may be deleted first.
    series = models.UUIDField(null=True, blank=True)  # The first match, if this is its rematch.
    private_until = models.DateTimeField(null=True, blank=True)

    ply = models.PositiveIntegerField(default=0)  # Moves and deals so far.
    version = models.PositiveIntegerField(default=0)  # Counts every write, a phrase too.
    points = models.JSONField(default=list)  # The result of each hand played out, by side.
    resigned = models.PositiveSmallIntegerField(null=True, blank=True)  # A side.
    withdrawn = models.JSONField(default=list, blank=True)  # Sides that left the others to play on.
    reserves = models.JSONField(null=True, blank=True)  # Seconds by seat, from its first move on.
    started_at = models.DateTimeField(default=timezone.now)
    moved_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True, blank=True)
    days_granted = models.PositiveSmallIntegerField(default=0)  # By the others, for this move.
    remind_at = models.DateTimeField(null=True, blank=True)  # Of the deadline, until that is done.
    ended_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(max_length=8, choices=Ending, blank=True)

    class Meta:
        verbose_name_plural = "matches"
        # None names a column that a move against the computer changes, so it writes to no index.
        indexes = [
            models.Index(
                fields=["started_at"], condition=models.Q(ended_at=None), name="match_in_play"
            ),
            models.Index(
                fields=["time_control", "deadline"],
                condition=models.Q(ended_at=None, deadline__isnull=False),
                name="match_deadline",
            ),
            models.Index(
                fields=["remind_at"],
                condition=models.Q(ended_at=None, remind_at__isnull=False),
                name="match_reminder",
            ),
            models.Index(fields=["series"], condition=~models.Q(series=None), name="match_series"),
        ]

    def __str__(self) -> str:
        return f"{self.game_name} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("matches:table", args=[self.pk])

    @property
    def standing(self) -> Standing:
        return self.variant.standing(self.points, self.resigned, self.withdrawn)

    @property
    def reserves_by_seat(self) -> list[float | None]:
        return self.reserves or [None] * self.players

    def has_moved(self, seat: int) -> bool:
        """Known only under a clock."""
        return self.reserves_by_seat[seat] is not None

    def score_of(self, side: int) -> Score | None:
        """None until it is over, and for a match that earns no score."""
        has_result = self.is_over and not self.is_aborted
        has_score = has_result and (self.scored or self.variant.is_scored)
        return match_score(self.standing, side) if has_score else None

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def is_aborted(self) -> bool:
        return self.ending == Ending.ABORTED

    @property
    def is_live(self) -> bool:
        return self.time_control == TimeControl.LIVE

    @property
    def is_in_days(self) -> bool:
        return self.time_control == TimeControl.DAYS

    @property
    def is_in_tournament(self) -> bool:
        """Others arranged it, so it has no rematch, and they say what follows from it."""
        return self.occasion == Occasion.TOURNAMENT

    @property
    def is_past_deadline(self) -> bool:
        return self.deadline is not None and self.deadline <= timezone.now() and not self.is_over

    @property
    def is_overdue(self) -> bool:
        """Too late for any move. One that is timed by the move may still be owed an outage."""
        return self.is_past_deadline and not (self.is_live or self.is_in_days)

    @property
    def is_private(self) -> bool:
        return self.private_until is not None and timezone.now() < self.private_until

    @property
    def is_public(self) -> bool:
        """Whether anyone with the link may look."""
        return self.is_over and not self.is_private

    @property
    def can_be_played_again(self) -> bool:
        """A match with a closing time is one attempt. Its cards are free once they are public."""
        return self.time_control != TimeControl.BY_DATE or not (self.counts or self.is_private)


class Seat(models.Model):
    """A computer if it has a level; else a person, whose `player` is null once they have left."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="seats", db_index=False
    )
    nickname = models.CharField(max_length=NICKNAME_LENGTH, blank=True)
    level = models.CharField(max_length=8, choices=LEVEL_CHOICES, blank=True)
    won = models.BooleanField(null=True, blank=True)  # For a person, once it is over for them.

    # At a table with other people:
    ready = models.BooleanField(default=False)  # For the next hand, or at the end for a rematch.
    stand_in = models.BooleanField(default=False)  # The computer is playing it.
    left = models.CharField(max_length=8, choices=Leaving, blank=True)
    declines_rematch = models.BooleanField(default=False)
    wants_days = models.BooleanField(default=False)  # To a move, in a match that has no clock.
    seen_at = models.DateTimeField(default=timezone.now)
    phrase = models.CharField(max_length=64, blank=True)  # The last few, joined by spaces.
    phrase_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_seat_per_number")
        ]
        indexes = [
            models.Index(fields=["player", "-id"], name="seat_history"),
            models.Index(
                fields=["player", "-id"],
                condition=models.Q(won__isnull=True, player__isnull=False),
                name="seat_in_play",
            ),
        ]

    def __str__(self) -> str:
        return f"seat {self.number} of {self.match_id}"

    @property
    def side(self) -> int:
        return self.match.variant.side_of(self.number)

    @property
    def is_person(self) -> bool:
        return not self.level

    @property
    def is_played_by_computer(self) -> bool:
        return not self.is_person or self.stand_in

    @property
    def has_resigned(self) -> bool:
        return self.left == Leaving.RESIGNED

    @property
    def has_forfeited(self) -> bool:
        return self.left == Leaving.OUT_OF_TIME

    @property
    def name(self) -> str:
        """Needs `player__user` selected."""
        return person_name(self.player, self.nickname) if self.is_person else gettext("Computer")


def person_name(player: Player | None, nickname: str) -> str:
    """A nickname always says that it is a guest's."""
    if player is None:
        return gettext("Former player")
    if player.user is not None:
        return player.user.username
    if not nickname:
        return gettext("Guest")
    return gettext("%(nickname)s (guest)") % {"nickname": nickname}


def days_in_words(days: int) -> str:
    return ngettext("%(count)d day", "%(count)d days", days) % {"count": days}


class Assist(models.TextChoices):
    """Why a move from a person's seat was not their own unaided choice."""

    HINT = "hint", _("hinted")
    AUTO = "auto", _("played by the computer")
    GIVEN = "given", _("from the original match")


class StoredHand(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveIntegerField()  # From 1.
    leader = models.PositiveSmallIntegerField()
    deck = models.CharField(max_length=119)  # Card codes joined by spaces, like `moves`.
    salt = models.CharField(max_length=32)
    doubled = models.BooleanField(default=False)  # By an earlier deal that was thrown in.
    moves = models.TextField(blank=True)
    calls = models.JSONField(default=list, blank=True)  # As the match record lists them.
    assists = models.JSONField(default=dict, blank=True)  # Index of a move, as text: an Assist.
    hint = models.CharField(max_length=8, blank=True)  # The move advised for the coming turn.

    class Meta:
        verbose_name = "hand"
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_hand_per_number")
        ]

    def __str__(self) -> str:
        return f"hand {self.number} of {self.match_id}"

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(map(Card, self.deck.split()))

    @property
    def calls_made(self) -> list[Call]:
        return [parse_call(call) for call in self.calls]

    @property
    def given(self) -> int:
        """How many of its first moves were made before the match began."""
        return sum(assist == Assist.GIVEN for assist in self.assists.values())

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.salt, self.deck.split())

    def replay(self, variant: Variant) -> list[AnyHand]:
        """The position as dealt, then the one after each move."""
        dealt = variant.deal(self.cards, self.leader, doubled=self.doubled)
        return [*dealt.follow(map(parse_any_move, self.moves.split()), self.calls_made)]
