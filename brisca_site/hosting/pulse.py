"""The thread by which a web process records that it is up."""

import threading
import time
from contextlib import closing
from functools import cache

from django.db import Error, connection


@cache
def start_pulse() -> None:
    threading.Thread(target=_beat_for_ever, name="pulse", daemon=True).start()


def _beat_for_ever() -> None:
    from matches import uptime  # This module is imported before the models can be.

    span = None
    while True:
        try:
            with closing(connection):  # Between beats the pool has it back.
                span = uptime.beat(span)
        except Error:
            span = None  # Requests fail too, and say why.
        time.sleep(uptime.BEAT.total_seconds())
