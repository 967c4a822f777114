import signal
import time
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone
from redis import Redis

from accounts.tasks import clear_sessions
from brisca_site.models import JobRecord
from brisca_site.tasks import clear_cache
from tests.support.processes import wait_until


@pytest.mark.alone
@pytest.mark.parametrize("broker", ["redis"])
def test_a_worker_takes_more_tasks_after_redis_died_during_one(site, redis_server):
    Session.objects.create(session_key="old", expire_date=timezone.now() - timedelta(days=1))
    site.worker()
    clear_cache.delay()
    wait_until(JobRecord.objects.exists, "the worker to start")
    with transaction.atomic():
        Session.objects.update(session_data="")  # Holds the next task up.
        clear_sessions.delay()
        wait_until(lambda: not Redis.from_url(redis_server.url).llen("jobs"))
        time.sleep(0.5)
        redis_server.stop(signal.SIGKILL)
    wait_until(lambda: JobRecord.objects.count() == 2, "that task to end")
    time.sleep(1)  # For the worker to acknowledge it.
    JobRecord.objects.all().delete()

    redis_server.start()
    clear_cache.delay()
    wait_until(JobRecord.objects.exists, "another task to run", seconds=20)
