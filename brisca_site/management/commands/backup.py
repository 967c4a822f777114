from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from brisca_site.hosting.backups import back_up, what_else_to_keep
from brisca_site.hosting.processes import preflight


class Command(BaseCommand):
    help = "Write everything the site knows to one file. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write, such as brisca.jsonl.gz")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        preflight.require_database()
        with preflight.writing(file):
            counts = back_up(file)
        accounts, matches = counts["accounts.User"], counts["matches.Match"]
        self.stdout.write(f"Saved {accounts} accounts and {matches} matches in {file}")
        self.stdout.write(what_else_to_keep())
