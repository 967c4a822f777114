"""What is waiting for a worker or for staff, a line for each."""

from datetime import datetime
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince

from matches.review.models import Analysis
from moderation.reports import open_reports
from notices.models import Alert, Dispatch, Mail

MOST_READ = 1000  # So that a queue out of hand does not slow the page that tells of it.


class Line(NamedTuple):
    label: str
    value: int | str
    url: str = ""


def queue_lines() -> list[Line]:
    return [*_reports(), *_reviews(), *_notifications()]


def _reports() -> list[Line]:
    made = list(open_reports().values_list("made_at", flat=True)[:MOST_READ])
    or_more = " or more" if len(made) == MOST_READ else ""
    return [
        Line(
            "Open reports", f"{len(made)}{or_more}", reverse("admin:moderation_report_changelist")
        ),
        Line("Longest wait for an answer", _longest_wait(made)),
    ]


def _reviews() -> list[Line]:
    unfinished = Analysis.objects.filter(finished_at__isnull=True).order_by("turn_at")
    read = list(unfinished.only("failures", "asked_at", "worked_at", "finished_at")[:MOST_READ])
    waiting = [each for each in read if not (each.is_running or each.has_failed)]
    or_more = " or more" if len(read) == MOST_READ else ""
    return [
        Line("Reviews waiting", f"{len(waiting)}{or_more}"),
        Line("Longest wait for a review", _longest_wait([each.asked_at for each in waiting])),
        Line("Reviews being worked on", sum(each.is_running for each in read)),
        Line("Reviews given up", sum(each.has_failed for each in read)),
    ]


def _notifications() -> list[Line]:
    """Not those that wait on purpose, as in quiet hours."""
    now = timezone.now()
    unsorted = Alert.objects.filter(due_at__lte=now).values_list("due_at", flat=True)
    pushes = Dispatch.objects.filter(since__lte=now).exclude(subscription=None)
    mails = Mail.objects.exclude(state=Mail.State.FAILED)
    return [
        Line(
            "Longest wait for a push",
            _longest_wait(
                [*unsorted[:MOST_READ], *pushes.values_list("since", flat=True)[:MOST_READ]]
            ),
        ),
        Line(
            "Longest wait for a mail",
            _longest_wait(list(mails.values_list("asked_at", flat=True)[:MOST_READ])),
        ),
    ]


def _longest_wait(asked: list[datetime]) -> str:
    return timesince(min(asked), timezone.now()) if asked else "none"
