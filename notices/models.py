from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import Player, User


class Notice(models.Model):
    """Something that has happened. It holds no words and no card: its app words it when shown."""

    class Kind(models.TextChoices):
        OUT_OF_TIME = "time"
        CALLED_OFF = "called_off"
        FINISHED = "finished"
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
        ALERTS = "alerts"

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


class Topic(models.TextChoices):
    """What an alert is about. Each is also the name of its switch, but for the reminder."""

    TURN = "turn"
    REMINDER = "reminder"
    INVITATION = "invitation"
    OPPONENT = "opponent"
    TABLE = "table"
    ANSWER = "answer"
    DAILY = "daily"

    @property
    def switch(self) -> str:
        return Topic.TURN.value if self == Topic.REMINDER else self.value


class Wishes(models.Model):
    """What a player wants to be told while away, and how. Without this row they are not told."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="wishes")
    turn = models.BooleanField(default=True)
    invitation = models.BooleanField(default=True)
    opponent = models.BooleanField(default=True)
    table = models.BooleanField(default=True)
    answer = models.BooleanField(default=True)
    daily = models.BooleanField(default=False)
    by_mail = models.BooleanField(default=True)
    is_quiet_at_night = models.BooleanField(default=True)
    quiet_from = models.PositiveSmallIntegerField(default=23)  # Hours, in their zone.
    quiet_until = models.PositiveSmallIntegerField(default=8)
    zone = models.CharField(max_length=64, blank=True)  # No hour is quiet until it is known.
    # As they last used the site, since a job has no request.
    language = models.CharField(max_length=8)
    origin = models.TextField()
    unsubscribe_key = models.UUIDField(default=uuid4, unique=True)
    mailed_at = models.DateTimeField(null=True, blank=True)
    told_of_day = models.DateField(null=True, blank=True)  # The last daily.

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["told_of_day"], condition=models.Q(daily=True), name="wants_daily")
        ]

    def __str__(self) -> str:
        return f"the wishes of player {self.pk}"

    @property
    def site(self) -> str:
        """The origin of their links: the public address, even if it is newer than this row."""
        url = settings.SITE_URL
        return f"{url.scheme}://{url.netloc}" if url else self.origin


class Subscription(models.Model):
    """A browser that takes pushes, for as long as the session that asked is this player's."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="subscriptions")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    session = models.CharField(max_length=40, db_index=True)  # Its row's key, not its cookie.
    password_mark = models.CharField(max_length=64, blank=True)  # A new password ends a session.
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"subscription {self.pk}"


class Alert(models.Model):
    """Word that is yet to be sent to somebody who may have left. It is worded as it leaves."""

    # No constraint, as for a notice.
    reader = models.ForeignKey(
        Player, models.CASCADE, related_name="alerts", db_index=False, db_constraint=False
    )
    topic = models.CharField(max_length=16, choices=Topic)
    subject = models.UUIDField()
    due_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["reader", "topic", "subject"], name="one_alert")
        ]

    def __str__(self) -> str:
        return f"{self.topic} {self.pk}"


class Dispatch(models.Model):
    """An alert on its way to one browser or, with no subscription, by mail."""

    reader = models.ForeignKey(
        Player, models.CASCADE, related_name="dispatches", db_constraint=False
    )
    topic = models.CharField(max_length=16, choices=Topic)
    subject = models.UUIDField()
    # One that outlives its subscription is sent another way, if there is one.
    subscription = models.ForeignKey(
        Subscription, models.DO_NOTHING, null=True, blank=True, db_constraint=False
    )
    mail = models.ForeignKey(Mail, models.CASCADE, null=True, blank=True, related_name="dispatches")
    since = models.DateTimeField()  # When it could first have left.
    due_at = models.DateTimeField(db_index=True)  # Put off while somebody is sending it.

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.topic} {self.pk}"
