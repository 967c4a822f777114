"""The site under granian."""

import ipaddress
import logging
import multiprocessing
import os
import resource
import threading
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import get_internal_wsgi_application
from django.urls import reverse
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from brisca_site.hosting.addresses import hosts_on_the_network

THREADS = 8  # So that some are free for quick moves while others wait their turn to search.
CONNECTIONS = 4096  # For each process. Idle ones count, and a player keeps one open.
SHUTDOWN_SECONDS = 3
MOST_PROCESSES_BY_DEFAULT = 4


def add_arguments(parser: ArgumentParser) -> None:
    on_sqlite = "sqlite" in str(settings.DATABASES["default"]["ENGINE"])
    processes = 1 if on_sqlite else min(os.cpu_count() or 1, MOST_PROCESSES_BY_DEFAULT)
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    parser.add_argument("--port", type=_up_to(65535), default=8000, help="port (%(default)s)")
    parser.add_argument(
        "--processes", type=_up_to(64), default=processes, help="web processes (%(default)s)"
    )


def run(address: str, port: int, processes: int) -> None:
    allow_open_files(2 * CONNECTIONS)
    server = Granian(
        "brisca",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=processes,
        blocking_threads=THREADS,
        backlog=CONNECTIONS * processes,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=SHUTDOWN_SECONDS,
        log_dictconfig=settings.LOGGING,
        log_level=LogLevels.warning,
    )
    logging.getLogger("_granian").addFilter(_is_not_about_threads)
    server.serve(target_loader=partial(_load_application, address, port), wrap_loader=False)


def allow_open_files(wanted: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _load_application(address: str, port: int) -> WSGIHandler:
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    application = get_internal_wsgi_application()
    if not (settings.SITE_URL or ipaddress.ip_address(address).is_loopback):
        _welcome_the_network(address, port)
    reverse("healthz")  # Imports every view now, and not during the first request.
    return application


def _welcome_the_network(address: str, port: int) -> None:
    hosts = hosts_on_the_network(address)
    if hosts:
        settings.LAN_URL = f"http://{hosts[0]}:{port}"
    # A household comes by whatever name its network gives us, which is safe if no mail repeats it.
    settings.ALLOWED_HOSTS += hosts if settings.EMAIL_ENABLED else ["*"]


def _is_not_about_threads(record: logging.LogRecord) -> bool:
    """On a small machine granian warns of THREADS at every start, and has no option not to."""
    return not record.getMessage().startswith("Configuration allows spawning")


def _exit_with_parent() -> None:
    """An orphan would keep the port, and go on serving old code beside its replacement."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise ArgumentTypeError(f"must be from 1 to {most}")
        return int(text)

    return number
