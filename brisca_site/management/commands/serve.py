import socket
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

from brisca_site.hosting.processes import preflight, web
from brisca_site.hosting.processes.supervisor import supervise


class Command(BaseCommand):
    help = "Migrate, then run the web server, both workers and beat until interrupted."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        web.add_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, processes: int, **options: Any) -> None:
        address = preflight.require_free_port(host, port)
        preflight.require_database()
        preflight.require_weights()
        if trouble := preflight.redis_trouble():
            self.stderr.write(trouble)
        if not preflight.is_migrated():
            self.stdout.write("Preparing the database")
            call_command("migrate", interactive=False, verbosity=0)
        preflight.release_database()

        commands = {
            "web": ["web", f"--host={address}", f"--port={port}", f"--processes={processes}"],
            "worker": ["worker"],
            "analysis worker": ["worker", "--queue=analysis"],
            "beat": ["beat"],
        }
        supervise(commands, partial(self._announce, address, port))

    def _announce(self, address: str, port: int) -> bool:
        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        try:
            socket.create_connection((address, port), timeout=1).close()
        except OSError:
            return False
        host = f"[{address}]" if ":" in address else address
        self.stdout.write(f"Playing at http://{host}:{port}/ with data in {settings.DATA_DIR}")
        self.stdout.write("Ctrl-C stops everything")
        self.stdout.flush()
        return True
