import os
import socket
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

from brisca_site.hosting.addresses import as_host, hosts_on_the_network
from brisca_site.hosting.processes import events, preflight, web
from brisca_site.hosting.processes.supervisor import supervise


class Command(BaseCommand):
    help = "Migrate, then run the web and event servers, both workers and beat until interrupted."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        web.add_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, processes: int, **options: Any) -> None:
        address = preflight.require_free_port(host, port)
        events_port = events.port_beside(address, port)
        preflight.require_database()
        preflight.require_weights()
        if trouble := preflight.redis_trouble():
            self.stderr.write(trouble)
        if not preflight.is_migrated():
            self.stdout.write("Preparing the database")
            call_command("migrate", interactive=False, verbosity=0)
        preflight.release_database()

        os.environ["BRISCA_EVENTS_PORT"] = str(events_port)  # For every child.
        # A child that is started again during an outage must live to see its end.
        web_options = [f"--host={address}", f"--port={port}", f"--processes={processes}"]
        commands = {
            "events": ["events", f"--host={address}"],
            "web": ["web", "--no-database-check", *web_options],
            "worker": ["worker", "--no-database-check"],
            "analysis worker": ["worker", "--no-database-check", "--queue=analysis"],
            "beat": ["beat"],
        }
        supervise(commands, partial(self._announce, address, port), optional={"events"})

    def _announce(self, address: str, port: int) -> bool:
        local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        try:
            socket.create_connection((local, port), timeout=1).close()
        except OSError:
            return False
        here = f"http://{as_host(local)}:{port}/"
        self.stdout.write(f"Playing at {here} with data in {settings.DATA_DIR}")
        if url := settings.SITE_URL:
            self.stdout.write(f"Others open {url.scheme}://{url.netloc}/")
        elif hosts := hosts_on_the_network(address):
            urls = " or ".join(f"http://{host}:{port}/" for host in hosts)
            self.stdout.write(f"Others on this network open {urls}")
        self.stdout.write("Ctrl-C stops everything")
        self.stdout.flush()
        return True
