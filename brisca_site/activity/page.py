from datetime import timedelta
from typing import Any

from django.utils import timezone

from brisca_site.activity.charts import charts_up_to
from brisca_site.activity.counting import counted_until
from brisca_site.activity.queues import queue_lines
from brisca_site.hosting.job_records import job_statuses
from leaderboard.clock import date_at

SPANS = (30, 90, 365)  # Days. The first is the default.
BEHIND_AFTER = timedelta(minutes=15)


def activity_context(days_asked: str | None) -> dict[str, Any]:
    days = next((span for span in SPANS if str(span) == days_asked), SPANS[0])
    now, until = timezone.now(), counted_until()
    return {
        "days": days,
        "spans": SPANS,
        "charts": charts_up_to(date_at(now), days),
        "counted_until": until,
        "is_behind": until is not None and now - until > BEHIND_AFTER,
        "queues": queue_lines(),
        "jobs": job_statuses(),
    }
