"""A large site's backup: PostgreSQL's own archive, with the generated secret beside it."""

import os
import re
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from brisca_site.environment import SHORTEST_SECRET
from brisca_site.hosting import postgres_programs as programs
from brisca_site.hosting.backups import (
    BackupError,
    generated_secret,
    replacing,
    require_no_players,
)
from brisca_site.hosting.schemas import Schema

SIGNATURE = b"PGDMP"
MIGRATIONS_TABLE = MigrationRecorder.Migration._meta.db_table
CACHE_TABLE = str(settings.CACHES["database"]["LOCATION"])


def secret_beside(path: Path) -> Path:
    return path.with_name(f"{path.name}.secret")


def is_dump(path: Path) -> bool:
    if not path.is_file():  # Looking into a pipe would use up its first bytes.
        return False
    with path.open("rb") as file:
        return file.read(len(SIGNATURE)) == SIGNATURE


def dump(path: Path) -> None:
    """Write one moment's data while play goes on."""
    programs.require_postgres_itself()
    pg_dump, pg_restore = programs.find("pg_dump"), programs.find("pg_restore")
    if MIGRATIONS_TABLE not in connection.introspection.table_names():
        raise BackupError("the database is empty: check DATABASE_URL")
    with replacing(path) as draft:
        options = ["--format=custom", f"--exclude-table-data={CACHE_TABLE}", f"--file={draft}"]
        programs.run(pg_dump, *options, *programs.connecting())
        programs.run(pg_restore, f"--file={os.devnull}", str(draft))  # It must read back whole.
        if secret := generated_secret():
            with replacing(secret_beside(path)) as secret_draft:
                secret_draft.write_text(secret)
    if not secret:
        secret_beside(path).unlink(missing_ok=True)


def restore(path: Path) -> None:
    """Replace the tables of a database in which nobody has played: all of them or none."""
    programs.require_postgres_itself()
    pg_restore, psql = programs.find("pg_restore"), programs.find("psql")
    as_sql = [pg_restore, "--no-owner", "--no-privileges", "--no-comments", "--file=-"]
    archive = str(path.absolute())
    _require_known(_migrations_in(archive, as_sql))
    require_no_players()
    secret = secret_beside(path).read_text() if secret_beside(path).exists() else None
    if secret is not None and len(secret.strip()) < SHORTEST_SECRET:
        raise BackupError(f"{secret_beside(path)} is damaged: replace it, or delete it")
    _load(psql, [*as_sql, archive])
    if secret:
        with replacing(settings.SECRET_FILE) as draft:
            draft.write_text(secret)


def _migrations_in(archive: str, as_sql: list[str]) -> str:
    try:
        return programs.run(*as_sql, "--data-only", f"--table={MIGRATIONS_TABLE}", archive)
    except BackupError as error:
        if "unsupported version" not in str(error):
            raise
        remedy = "restore it into a PostgreSQL of that version, where `brisca backup` can copy it"
        raise BackupError(f"a newer pg_dump wrote that file: {remedy}") from None


def _require_known(migrations_sql: str) -> None:
    """Raises `SchemaError` for data that this release could not migrate."""
    rows = re.findall(r"^(\d+)\t(\w+)\t(\w+)\t", migrations_sql, re.MULTILINE)
    if not rows:
        raise BackupError("that is a dump of some other database")
    Schema.of_records([(app, name) for _, app, name in sorted(rows, key=lambda row: int(row[0]))])


def _load(psql: str, write_sql: list[str]) -> None:
    """Through psql, as pg_restore alone could not drop newer tables in the same transaction."""
    command = [psql, "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", *programs.connecting()]
    opening = f"BEGIN;\n{_dropping_the_sites_tables()}"
    with tempfile.TemporaryFile("w+", errors="replace") as said:
        session = subprocess.Popen(
            command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=said,
            env=programs.environment(),
        )
        assert session.stdin
        unread: BackupError | None = None
        with session, suppress(BrokenPipeError):  # Without the COMMIT, leaving undoes it all.
            session.stdin.write(opening.encode())
            try:
                programs.run(*write_sql, output=session.stdin.fileno())
            except BackupError as error:
                unread = error
            else:
                session.stdin.write(b"ANALYZE;\nCOMMIT;\n")
        said.seek(0)
        if session.returncode:  # Then pg_restore can only say that nobody was listening.
            raise programs.failure(psql, session.returncode, said.read())
        if unread:
            raise unread


def _dropping_the_sites_tables() -> str:
    models = Schema.of_the_database().apps.get_models(include_auto_created=True)
    tables = {MIGRATIONS_TABLE, CACHE_TABLE, *(model._meta.db_table for model in models)}
    return f"DROP TABLE IF EXISTS {', '.join(map(connection.ops.quote_name, sorted(tables)))};\n"
