"""Measure the boards in a throwaway database, and exit with 1 if a target is missed.

The database is made on the server of DATABASE_URL, whose user must be a superuser,
or else on a PostgreSQL started for the run.
"""

import logging
import os
import secrets
import sys
import tempfile
from contextlib import ExitStack
from urllib.parse import urlsplit

import django
import psycopg
from django.db import connection

from benchmarks.rig.servers import Postgres


def main() -> int:
    with ExitStack() as stack:
        url = os.environ.get("DATABASE_URL") or stack.enter_context(Postgres()).url
        server = stack.enter_context(psycopg.connect(url, autocommit=True))
        name = f"boards_{secrets.token_hex(4)}"
        server.execute(f"CREATE DATABASE {name}")
        stack.callback(server.execute, f"DROP DATABASE {name} WITH (FORCE)")
        os.environ |= {
            "DJANGO_SETTINGS_MODULE": "brisca_site.settings",
            "DATABASE_URL": urlsplit(url)._replace(path=f"/{name}").geturl(),
            "BRISCA_DATA_DIR": stack.enter_context(tempfile.TemporaryDirectory()),
        }
        django.setup()
        logging.disable(logging.INFO)  # A line for every request.
        stack.callback(connection.close)
        from benchmarks.boards.measuring import measure  # Needs the models loaded.

        is_met = measure()
    print("\nEvery target is met." if is_met else "\nA target is missed.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
