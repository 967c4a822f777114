from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from brisca_site.hosting.backups import what_else_to_keep
from brisca_site.hosting.dumps import dump, secret_beside
from brisca_site.hosting.processes import preflight


class Command(BaseCommand):
    help = "Back up a PostgreSQL site with pg_dump, which suits a large one. It may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write, such as brisca.dump")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        preflight.require_database()
        with preflight.writing(file):
            dump(file)
        secret = secret_beside(file)
        also = f", and the secret in {secret}" if secret.exists() else ""
        self.stdout.write(f"Saved the database in {file}{also}")
        self.stdout.write(what_else_to_keep())
