import os
import warnings
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from celery.exceptions import SecurityWarning
from django.core.management import BaseCommand

from brisca_site.celery import app
from brisca_site.hosting.job_records import record_outcomes
from brisca_site.hosting.processes import preflight

# A third of an ordinary process's share of a busy core. At 19 it would be a seventieth.
NICENESS = 5


class Command(BaseCommand):
    help = "Run one Celery worker, which does one task at a time and gives way to players."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--queue",
            choices=["jobs", "analysis"],
            default="jobs",
            help="what to work on (%(default)s)",
        )
        preflight.add_arguments(parser)

    def handle(self, *args: Any, queue: str, **options: Any) -> None:
        if options["check_database"]:
            preflight.require_database()
        preflight.require_weights()
        record_outcomes()
        # Celery objects to root at length. Whom the site runs as is the operator's choice.
        warnings.simplefilter("ignore", SecurityWarning)
        worker = app.Worker(
            hostname=f"{queue}-{os.getpid()}@%h",
            queues=[queue],
            pool_cls="solo",
            concurrency=1,
            quiet=True,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )
        _give_way()
        worker.start()
        raise SystemExit(worker.exitcode)


def _give_way() -> None:
    os.nice(NICENESS)
    # Linux may share the processor out by session first, and only then by niceness.
    if os.getsid(0) == os.getpid():
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(NICENESS))
