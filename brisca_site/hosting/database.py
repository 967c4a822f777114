"""A deadline on every wait for PostgreSQL during a request or a task.

It has to be kept here: a frozen server enforces no `statement_timeout`, and its kernel still
answers keepalives. Commands such as `migrate` and `backup` wait for as long as it takes.
"""

from contextvars import ContextVar
from typing import Any

import psycopg
from celery.signals import task_postrun, task_prerun
from django.core.signals import request_finished, request_started
from django.db import connection
from django.dispatch import receiver
from psycopg.pq import TransactionStatus

REQUEST_SECONDS = 4  # A request may meet it twice, after queueing behind another that did once.
TASK_SECONDS = 120

_patience: ContextVar[float | None] = ContextVar("patience", default=None)


class ImpatientConnection(psycopg.Connection[Any]):
    def wait(self, *args: Any, **kwargs: Any) -> Any:
        """Every query, commit and health check passes through here."""
        kwargs.setdefault("timeout", _patience.get())
        try:
            return super().wait(*args, **kwargs)
        except psycopg.OperationalError as error:
            is_unanswered = self.info.transaction_status == TransactionStatus.ACTIVE
            if is_unanswered or self.broken:
                self.close()
                # The rest are no better, and the pool would pause for seconds between them.
                connection.pool.drain()  # type: ignore[attr-defined]
            if is_unanswered:
                raise psycopg.OperationalError("the database did not answer in time") from error
            raise


@receiver(request_started)
def _begin_request(**details: Any) -> None:
    _patience.set(REQUEST_SECONDS)


@task_prerun.connect
def _begin_task(**details: Any) -> None:
    _patience.set(TASK_SECONDS)


@receiver(request_finished)
@task_postrun.connect
def _end(**details: Any) -> None:
    _patience.set(None)
