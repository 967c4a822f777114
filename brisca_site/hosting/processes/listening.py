"""What `web` and `events` share as servers under granian."""

import multiprocessing
import os
import resource
import threading
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from granian import Granian
from granian.log import LogLevels

SHUTDOWN_SECONDS = 3


def add_arguments(parser: ArgumentParser, port: int) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    parser.add_argument("--port", type=up_to(65535), default=port, help="port (%(default)s)")


def up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise ArgumentTypeError(f"must be from 1 to {most}")
        return int(text)

    return number


def allow_open_files(wanted: int) -> int:
    """Returns how many of them the system allows."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted


def serve(load_application: Callable[[], Any], **options: Any) -> None:
    server = Granian(
        "brisca",
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=SHUTDOWN_SECONDS,
        log_dictconfig=settings.LOGGING,
        # It warns of our threads at every start, and at times of a worker that did stop.
        log_level=LogLevels.error,
        **options,
    )
    server.serve(target_loader=partial(_start_worker, load_application), wrap_loader=False)


def _start_worker(load_application: Callable[[], Any]) -> Any:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    return load_application()


def _exit_with_parent() -> None:
    """An orphan would keep the port, and go on serving old code beside its replacement."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
