from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from brisca_site.hosting.processes import events, listening, preflight


class Command(BaseCommand):
    help = "Run the server of event streams, which tell open pages of a change at once."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        listening.add_arguments(parser, port=settings.EVENTS_PORT or events.DEFAULT_PORT)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not (settings.REDIS_URL or settings.EVENTS_PORT):
            raise CommandError("set REDIS_URL or BRISCA_EVENTS_PORT, for `web` to reach this by")
        address = preflight.require_free_port(host, port)
        events.require_free_datagram_port(settings.EVENTS_PORT)
        events.run(address, port)
