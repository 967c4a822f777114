"""When the jobs run, and how they last fared."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from celery import Task, signals
from django.conf import settings
from django.utils import timezone

from brisca_site.models import JobRecord

LATENESS_ALLOWED = timedelta(minutes=10)


@dataclass(frozen=True)
class JobStatus:
    task: str
    every: timedelta | None  # None for a task that runs when a player asks.
    succeeded_at: datetime | None
    failed_at: datetime | None

    @property
    def is_failing(self) -> bool:
        if self.failed_at is None:
            return False
        return self.succeeded_at is None or self.succeeded_at < self.failed_at

    @property
    def is_late(self) -> bool:
        if self.every is None:
            return False
        oldest = timezone.now() - self.every - LATENESS_ALLOWED
        return self.succeeded_at is None or self.succeeded_at < oldest


def job_statuses() -> list[JobStatus]:
    records = {task: JobRecord(task) for task in settings.JOBS} | JobRecord.objects.in_bulk()
    return [
        JobStatus(task, settings.JOBS.get(task), record.succeeded_at, record.failed_at)
        for task, record in records.items()
    ]


def record_outcomes() -> None:
    signals.task_success.connect(_note_success)
    signals.task_failure.connect(_note_failure)


def _note_success(sender: "Task[..., Any]", **details: Any) -> None:
    JobRecord.objects.update_or_create(task=sender.name, defaults={"succeeded_at": timezone.now()})


def _note_failure(sender: "Task[..., Any]", **details: Any) -> None:
    JobRecord.objects.update_or_create(task=sender.name, defaults={"failed_at": timezone.now()})
