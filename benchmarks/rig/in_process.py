"""The site in this process, on an empty PostgreSQL database that is dropped afterwards.

The database is made on the server of DATABASE_URL, whose user must be a superuser,
or else on a PostgreSQL started for the run.
"""

import logging
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import django
import psycopg
from django.db import connection

from benchmarks.rig.servers import Postgres


@contextmanager
def site_in_process() -> Iterator[None]:
    with ExitStack() as stack:
        url = os.environ.get("DATABASE_URL") or stack.enter_context(Postgres()).url
        server = stack.enter_context(psycopg.connect(url, autocommit=True))
        name = f"benchmark_{secrets.token_hex(4)}"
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
        yield
