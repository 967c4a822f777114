import zlib
from argparse import ArgumentParser
from gzip import BadGzipFile
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from accounts import second_factor_keys
from accounts.models import User
from brisca_site.hosting import backups, dumps
from brisca_site.hosting.processes import preflight
from matches.models import Match


class Command(BaseCommand):
    help = "Load a backup into an empty database, SQLite or PostgreSQL, and migrate it."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file written by `brisca backup` or `dump`")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        preflight.require_database()
        try:
            if is_dump := dumps.is_dump(file):
                dumps.restore(file)
            else:
                backups.restore(file)
        except (BadGzipFile, EOFError, LookupError, ValueError, zlib.error):
            raise CommandError(f"{file} is damaged or is no backup: nothing was loaded") from None
        except OSError as error:
            raise CommandError(f"cannot read {file}: {error.strerror}") from None
        call_command("migrate", interactive=False, verbosity=0)
        accounts, matches = User.objects.count(), Match.objects.count()
        self.stdout.write(f"Restored {accounts} accounts and {matches} matches")
        if is_dump and backups.generated_secret() and not dumps.secret_beside(file).exists():
            self.stdout.write(
                f"There is no {dumps.secret_beside(file)}: without the old site's secret, "
                "members must sign in again"
            )
        if names := second_factor_keys.locked_out():
            self.stdout.write(
                f"This site lacks the key to the second factor of {', '.join(names)}, "
                f"who cannot sign in. {second_factor_keys.remedy()}"
            )
