from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from brisca_site.hosting.backups import BackupError, back_up, what_else_to_keep
from brisca_site.hosting.processes import preflight
from brisca_site.hosting.schemas import SchemaError


class Command(BaseCommand):
    help = "Write everything the site knows to one file. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the file to write, such as brisca.jsonl.gz")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        preflight.require_database()
        if file.exists() and not file.is_file():
            raise CommandError(f"cannot write {file}: it is not a regular file")
        try:
            counts = back_up(file)
        except (BackupError, SchemaError) as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"cannot write {file}: {error.strerror}") from None
        accounts, matches = counts["accounts.User"], counts["matches.Match"]
        self.stdout.write(f"Saved {accounts} accounts and {matches} matches in {file}")
        self.stdout.write(what_else_to_keep())
