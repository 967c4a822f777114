from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from brisca_site.hosting.processes import preflight, web
from brisca_site.hosting.static_files import collect_if_changed


class Command(BaseCommand):
    help = "Run the web server alone."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        web.add_arguments(parser)
        preflight.add_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, processes: int, **options: Any) -> None:
        address = preflight.require_free_port(host, port)
        if options["check_database"]:
            preflight.require_migrated_database()
        preflight.require_weights()
        preflight.release_database()
        if settings.STATIC_ROOT:
            collect_if_changed()
        web.run(address, port, processes)
