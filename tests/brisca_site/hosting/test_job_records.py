import time
from datetime import timedelta

import pytest
from django.conf import settings
from django.core.cache import caches
from django.db import connection
from django.utils import timezone
from kombu.exceptions import OperationalError

from accounts.tasks import clear_sessions
from brisca_site.hosting.job_records import job_statuses
from brisca_site.models import JobRecord
from brisca_site.tasks import clear_cache
from tests.support.people import client_of, new_member
from tests.support.processes import wait_until

JOBS_PAGE = "/admin/brisca_site/jobrecord/"


def succeeded():
    return set(JobRecord.objects.exclude(succeeded_at=None).values_list("task", flat=True))


def test_a_task_waits_for_a_worker_and_beat_sends_every_job_when_it_starts(site):
    clear_sessions.delay()
    site.worker()
    assert wait_until(succeeded) == {clear_sessions.name}

    site.beat()
    wait_until(lambda: succeeded() == set(settings.JOBS), seconds=30)
    assert not any(job.is_late or job.is_failing for job in job_statuses())


@pytest.mark.parametrize("broker", ["redis"])
def test_publishing_fails_at_once_without_the_broker_and_works_when_it_is_back(site, redis_server):
    clear_sessions.delay()
    redis_server.stop()
    started = time.monotonic()
    for _ in range(3):
        with pytest.raises(OperationalError):
            clear_sessions.delay()
    assert time.monotonic() - started < 6  # Celery's own retries take that for each one.

    redis_server.start()
    clear_sessions.delay()


def test_staff_see_which_jobs_are_on_time_late_or_failing(db):
    now = timezone.now()
    on_time, failing, late, *never_run = settings.JOBS
    JobRecord.objects.create(task=on_time, succeeded_at=now, failed_at=now - timedelta(days=1))
    JobRecord.objects.create(task=failing, succeeded_at=now - timedelta(seconds=1), failed_at=now)
    JobRecord.objects.create(task=late, succeeded_at=now - timedelta(days=2))

    page = client_of(new_member("staff", is_staff=True)).get(JOBS_PAGE).text

    assert f"{now:%Y-%m-%d %H:%M:%S}" in page
    assert page.count("On time") == page.count("Failing") == 1
    assert page.count("Late") == 1 + len(never_run)


def test_expired_rate_limit_counts_are_deleted(db):
    caches["database"].set("expired", 1, timeout=-5)
    caches["database"].set("current", 1, timeout=60)
    clear_cache()
    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM brisca_cache")
        assert cursor.fetchall() == [(":1:current",)]


def test_only_staff_see_the_jobs(member):
    assert client_of(member).get(JOBS_PAGE, follow=True).status_code == 403
