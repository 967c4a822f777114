"""What must hold before a process starts. Each failure is one line that names its cause."""

import socket
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import redis
from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from games.bots import WeightsError, check_weights
from games.skill.fitted import TABLE_SIZES, fitted_for


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--no-database-check",
        dest="check_database",
        action="store_false",
        help="start even while the database is away",
    )


def require_free_port(host: str, port: int) -> str:
    """The address to listen on. Granian shares ports, so it would not notice a second site."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise CommandError(f"cannot listen on {host} port {port}: {cause}") from None
    return str(address[0])


def require_database() -> None:
    """Connects past the pool, which would hide the cause behind a time-out."""
    direct = connection.copy()
    direct.settings_dict["OPTIONS"].pop("pool", None)
    try:
        direct.introspection.table_names()
    except DatabaseError as error:
        name, cause = direct.settings_dict["NAME"], " ".join(str(error).splitlines()[0].split())
        raise CommandError(f"cannot reach the database {name}: {cause}") from None
    finally:
        direct.close()


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def require_migrated_database() -> None:
    require_database()
    if not is_migrated():
        raise CommandError("the database is not up to date: run `brisca migrate` first")


def require_weights() -> None:
    try:
        check_weights()
        for players in TABLE_SIZES:
            fitted_for(players)
    except WeightsError as error:
        raise CommandError(error) from None


def redis_trouble() -> str | None:
    """Only worth a warning: play goes on without Redis."""
    if not settings.REDIS_URL:
        return None
    try:
        with redis.Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS) as client:
            client.ping()
    except redis.RedisError as error:
        return f"Cannot reach Redis at REDIS_URL, so jobs will wait for it: {error}"
    return None


def release_database() -> None:
    """A pool's connections and threads must not cross a fork, nor idle in a supervisor."""
    connection.close()
    if close_pool := getattr(connection, "close_pool", None):
        close_pool()


@contextmanager
def writing(file: Path) -> Iterator[None]:
    if file.exists() and not file.is_file():
        raise CommandError(f"cannot write {file}: it is not a regular file")
    try:
        yield
    except OSError as error:
        raise CommandError(f"cannot write {file}: {error.strerror}") from None
