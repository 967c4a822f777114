"""The site under granian."""

import ipaddress
import os
from argparse import ArgumentParser
from functools import partial

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import get_internal_wsgi_application
from django.urls import reverse
from granian.constants import Interfaces

from brisca_site.hosting.addresses import hosts_on_the_network
from brisca_site.hosting.processes import listening

THREADS = 8  # So that some are free for quick moves while others wait their turn to search.
CONNECTIONS = 4096  # For each process. Idle ones count, and a player keeps one open.
MOST_PROCESSES_BY_DEFAULT = 4


def add_arguments(parser: ArgumentParser) -> None:
    on_sqlite = "sqlite" in str(settings.DATABASES["default"]["ENGINE"])
    processes = 1 if on_sqlite else min(os.cpu_count() or 1, MOST_PROCESSES_BY_DEFAULT)
    listening.add_arguments(parser, port=8000)
    parser.add_argument(
        "--processes",
        type=listening.up_to(64),
        default=processes,
        help="web processes (%(default)s)",
    )


def run(address: str, port: int, processes: int) -> None:
    listening.allow_open_files(2 * CONNECTIONS)
    listening.serve(
        partial(_load_application, address, port),
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=processes,
        blocking_threads=THREADS,
        backlog=CONNECTIONS * processes,
    )


def _load_application(address: str, port: int) -> WSGIHandler:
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
