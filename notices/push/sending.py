"""Pushes leave from threads of the worker, so that no job waits for a push service.

Each service has its own, and so has what is pressing. A crash at the last moment may send a push
twice, but never not.
"""

import logging
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.db import connections
from django.utils import timezone

from notices import alerts, dispatching
from notices.models import Dispatch, Subscription
from notices.push.request import GoneError, NotNowError, RejectedError, push
from notices.push.services import service_of
from notices.push.subscriptions import live_subscriptions

logger = logging.getLogger(__name__)

SENDERS = 4
SHORTEST_PAUSE, LONGEST_PAUSE = timedelta(seconds=5), timedelta(minutes=15)
TRIED_FOR = timedelta(hours=6)  # And then it goes by mail, if it can.

_lanes: defaultdict[tuple[str | None, bool], ThreadPoolExecutor] = defaultdict(
    lambda: ThreadPoolExecutor(SENDERS, thread_name_prefix="push")
)
_in_hand: set[int] = set()  # Dispatches that this process has queued or is sending.


def start_due() -> None:
    due = dispatching.due().exclude(subscription=None).order_by("due_at")
    for pk, topic, endpoint in due.values_list("pk", "topic", "subscription__endpoint"):
        if pk not in _in_hand:
            _in_hand.add(pk)
            lane = _lanes[service_of(endpoint or ""), topic in dispatching.PRESSING]
            lane.submit(_try, pk)


def _try(dispatch_id: int) -> None:
    try:
        _deliver(dispatch_id)
    except Exception:
        logger.exception("Left a push for the next run")
    finally:
        _in_hand.discard(dispatch_id)
        connections.close_all()  # This thread's.


def _deliver(dispatch_id: int) -> None:
    if not (taken := dispatching.take(dispatch_id)):
        return
    dispatch, wishes, words = taken
    live = {each.pk: each for each in live_subscriptions(dispatch.reader_id)}
    if dispatch.subscription_id not in live:
        _give_up(dispatch)
        return
    connections.close_all()  # A service that hangs must not hold one of the pool.
    try:
        push(live[dispatch.subscription_id], dispatch, wishes, words)
    except GoneError:
        Subscription.objects.filter(pk=dispatch.subscription_id).delete()
        _give_up(dispatch)
    except RejectedError:
        _give_up(dispatch)
    except NotNowError as error:
        _try_later(dispatch, error.asked_to_wait)
    else:
        dispatch.delete()


def _try_later(dispatch: Dispatch, asked_to_wait: timedelta) -> None:
    now = timezone.now()
    so_far = now - dispatch.since
    pause = max(min(max(so_far / 4, SHORTEST_PAUSE), LONGEST_PAUSE), asked_to_wait)
    if pause > TRIED_FOR - so_far:
        _give_up(dispatch)
        return
    Dispatch.objects.filter(pk=dispatch.pk).update(due_at=now + pause)
    if dispatch.topic in dispatching.AWAITED:
        alerts.wake_job(now + pause)


def _give_up(dispatch: Dispatch) -> None:
    """It goes by mail instead, unless they have another browser, which was sent its own."""
    row = Dispatch.objects.filter(pk=dispatch.pk)
    if any(each.pk != dispatch.subscription_id for each in live_subscriptions(dispatch.reader_id)):
        row.delete()
    else:
        row.update(subscription=None, due_at=timezone.now())
        alerts.wake_job(timezone.now())
