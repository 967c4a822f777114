"""Which way an alert goes, when, and in what words. Push is preferred, and mail is not added."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation

from accounts.addresses import holder_of
from accounts.higher_apps import steps
from notices.models import Alert, Dispatch, Subscription, Topic, Wishes
from notices.push.subscriptions import live_subscriptions
from notices.quiet_hours import quiet_until
from notices.rows import Row

CLAIM = timedelta(seconds=30)  # After which its sender is taken for dead.
TIME_TO_ACT = timedelta(hours=1)  # Nothing is held until less than this is left.
GATHERING = timedelta(minutes=1)  # Before a mail, in which they may come back by themselves.
BETWEEN_MAILS = timedelta(hours=4)
AWAITED = (Topic.OPPONENT, Topic.TABLE)  # They asked to play now, and others are waiting.
PRESSING = (*AWAITED, Topic.REMINDER)


def due() -> QuerySet[Dispatch]:
    return Dispatch.objects.filter(due_at__lte=timezone.now(), mail=None)


@transaction.atomic
def route(alert_id: int) -> None:
    """It takes the place of any like it that has yet to leave."""
    now = timezone.now()
    alert = Alert.objects.select_for_update().filter(pk=alert_id, due_at__lte=now).first()
    if alert is None:
        return
    alike = {"reader_id": alert.reader_id, "topic": alert.topic, "subject": alert.subject}
    alert.delete()
    Dispatch.objects.filter(mail=None, **alike).delete()
    ways: list[Subscription | None] = [*live_subscriptions(alert.reader_id)] or [None]
    Dispatch.objects.bulk_create(
        Dispatch(subscription=way, since=now, due_at=now, **alike) for way in ways
    )


def take(dispatch_id: int) -> tuple[Dispatch, Wishes, Row] | None:
    """Claims one that is to leave now. One that is not is dropped, or put off."""
    row, now = Dispatch.objects.filter(pk=dispatch_id), timezone.now()
    if not due().filter(pk=dispatch_id).update(due_at=now + CLAIM) or not (dispatch := row.first()):
        return None
    wishes = wishes_of(dispatch.reader_id)
    has_a_way = wishes and (dispatch.subscription_id or _may_mail(dispatch, wishes))
    if not (wishes and has_a_way and (words := words_for(dispatch, wishes))):
        row.delete()
        return None
    if (later := _earliest(dispatch, wishes, now)) > now and _can_wait(dispatch, words, later):
        row.update(due_at=later, since=later if dispatch.subscription_id else dispatch.since)
        return None
    return dispatch, wishes, words


def wishes_of(player_id: int) -> Wishes | None:
    """A suspended member is told nothing."""
    active = Wishes.objects.exclude(player__user__is_active=False)
    return active.select_related("player__user").filter(pk=player_id).first()


def words_for(dispatch: Dispatch, wishes: Wishes) -> Row | None:
    topic = Topic(dispatch.topic)
    if not getattr(wishes, topic.switch):
        return None
    with translation.override(wishes.language):
        return steps.ALERTS[topic](wishes.player, dispatch.subject)


def address_of(wishes: Wishes) -> str:
    """Empty unless they take mail, at an address that they have confirmed."""
    user = wishes.player.user
    if settings.EMAIL_ENABLED and wishes.by_mail and user and holder_of(user.email) == user:
        return user.email
    return ""


def _may_mail(dispatch: Dispatch, wishes: Wishes) -> bool:
    """An opponent would be gone before a mail was read."""
    return dispatch.topic != Topic.OPPONENT and bool(address_of(wishes))


def _earliest(dispatch: Dispatch, wishes: Wishes, now: datetime) -> datetime:
    moment = now
    if dispatch.subscription_id is None and dispatch.topic not in PRESSING:
        rested_at = wishes.mailed_at + BETWEEN_MAILS if wishes.mailed_at else now
        moment = max(now, dispatch.since + GATHERING, rested_at)
    return quiet_until(wishes, moment) or moment


def _can_wait(dispatch: Dispatch, words: Row, until: datetime) -> bool:
    if words.ends_at is None:
        return dispatch.topic not in PRESSING
    return until + TIME_TO_ACT <= words.ends_at
