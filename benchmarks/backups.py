"""Both kinds of backup and their restores, as commands, on one seeded PostgreSQL database."""

import os
import secrets
import tempfile
import time
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from django.core.management import call_command
from django.utils import timezone

from benchmarks.rig.in_process import site_in_process
from benchmarks.rig.site import Site

PLAYERS, DAYS = 5000, 3


def main() -> None:
    with site_in_process(), tempfile.TemporaryDirectory() as folder:
        from benchmarks.boards import seeding  # Needs the models loaded.

        call_command("migrate", verbosity=0)
        seeding.add_players(PLAYERS)
        for ago in range(DAYS):
            seeding.add_day(timezone.localdate() - timedelta(days=ago), PLAYERS, to_be_closed=True)
        url = os.environ["DATABASE_URL"]
        site = Site(Path(folder), DATABASE_URL=url)
        [(size,)] = seeding.run("SELECT pg_database_size(current_database())")
        print(f"{PLAYERS:,} accounts and {PLAYERS * DAYS:,} matches, in {size / 1e6:.0f} MB.")
        print(f"A command takes {_seconds(site, 'dump', '--help'):.1f} s to start.\n")
        print("| command | writing | file | restoring |\n| --- | --- | --- | --- |")
        for command in ("backup", "dump"):
            file, name = Path(folder, command), f"restored_{secrets.token_hex(4)}"
            writing = _seconds(site, command, str(file))
            empty = Site(Path(folder), DATABASE_URL=urlsplit(url)._replace(path=name).geturl())
            seeding.run(f"CREATE DATABASE {name}")
            try:
                restoring = _seconds(empty, "restore", str(file))
            finally:
                seeding.run(f"DROP DATABASE {name} WITH (FORCE)")
            megabytes = file.stat().st_size / 1e6
            print(f"| `{command}` | {writing:.1f} s | {megabytes:.1f} MB | {restoring:.1f} s |")


def _seconds(site: Site, *arguments: str) -> float:
    began = time.perf_counter()
    site.output_of(*arguments)
    return time.perf_counter() - began


if __name__ == "__main__":
    main()
