from datetime import UTC, datetime, timedelta

from django.conf import settings

from accounts.tasks import clear_sessions
from brisca_site.hosting.job_records import job_statuses
from brisca_site.models import JobRecord
from leaderboard.models import Par
from leaderboard.tasks import play_pars
from learning.tasks import judge_old_matches, stock_puzzles
from tests.support.people import client_of, new_member
from tests.support.processes import wait_until
from tests.support.puzzles import fill_the_stock

JOBS_PAGE = "/admin/brisca_site/jobrecord/"


def succeeded():
    return set(JobRecord.objects.exclude(succeeded_at=None).values_list("task", flat=True))


def test_beat_sends_every_job_when_it_starts_and_the_costly_ones_have_their_own_worker(site):
    clear_sessions.delay()
    site.worker()
    assert wait_until(succeeded) == {clear_sessions.name}

    fill_the_stock()
    site.beat()
    costly = {stock_puzzles.name, play_pars.name, judge_old_matches.name}
    wait_until(lambda: succeeded() >= set(settings.JOBS) - costly, "the quick jobs")
    assert not succeeded() & costly
    assert not Par.objects.exists()

    site.worker("analysis")
    wait_until(lambda: succeeded() >= costly, "the costly jobs")
    assert not any(job.is_late or job.is_failing for job in job_statuses())


def test_staff_see_which_jobs_are_on_time_late_or_failing(db, time_machine):
    now = datetime(2026, 3, 14, 12, tzinfo=UTC)
    time_machine.move_to(now, tick=False)
    on_time, failing, late, *never_run = settings.JOBS
    JobRecord.objects.create(task=on_time, succeeded_at=now, failed_at=now - timedelta(days=1))
    JobRecord.objects.create(task=failing, succeeded_at=now - timedelta(seconds=1), failed_at=now)
    JobRecord.objects.create(task=late, succeeded_at=now - timedelta(days=2))

    page = client_of(new_member("staff", is_staff=True)).get(JOBS_PAGE).text

    assert f"{now:%Y-%m-%d %H:%M:%S}" in page
    assert page.count("On time") == page.count("Failing") == 1
    assert page.count("Late") == 1 + len(never_run)


def test_only_staff_see_the_jobs(member):
    page = client_of(member).get(JOBS_PAGE, follow=True)
    assert page.redirect_chain[-1] == ("/", 302)
    assert "That page is for staff." in page.text
