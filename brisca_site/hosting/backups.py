"""A whole site in one file, which restores into either database and into any later release.

The file is gzipped JSON Lines: a header naming the migrations applied, then batches of rows.
Django's `dumpdata` would not do: it reads no snapshot, rounds the finishing times that order a
board, and loads only into the release that wrote it.
"""

import base64
import gzip
import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Model

from accounts.models import Player, User
from brisca_site.environment import holds, read
from brisca_site.hosting.schemas import Schema

FORMAT = "brisca backup 1"
BATCH = 500
SNAPSHOT = {"postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", "sqlite": "BEGIN"}


class BackupError(CommandError):
    pass


def back_up(path: Path) -> Counter[str]:
    """Write one moment's data while play goes on. Returns the rows by model."""
    counts: Counter[str] = Counter()
    with replacing(path) as draft, gzip.open(draft, "wt", 6, "utf-8") as file, _snapshot():
        schema = Schema.of_the_database()
        migrations = sorted(schema.migrations)
        if not migrations:
            raise BackupError("the database is empty: check DATABASE_URL and BRISCA_DATA_DIR")
        _write(file, {"format": FORMAT, "migrations": migrations, "secret": generated_secret()})
        for model in schema.apps.get_models(include_auto_created=True):
            label = model._meta.label
            fields = [field.attname for field in model._meta.local_fields if not field.generated]
            for batch in _batches(model, fields):
                _write(file, {"model": label, "fields": fields, "rows": batch})
                counts[label] += len(batch)
    return counts


def restore(path: Path) -> None:
    """Fill a database in which nobody has played, with all of the rows or none."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        header = json.loads(file.readline())
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise BackupError(f"{path} was not written by `brisca backup`")
        schema = Schema({(app, name) for app, name in header["migrations"]})
        require_no_players()
        schema.build()
        apps = schema.apps
        models = apps.get_models(include_auto_created=True)
        with transaction.atomic():
            tables = [model._meta.db_table for model in models]
            _execute(connection.ops.sql_flush(no_style(), tables))
            for batch in map(json.loads, file):
                _insert(apps.get_model(batch["model"]), batch["fields"], batch["rows"])
            _execute(connection.ops.sequence_reset_sql(no_style(), models))
    if header["secret"]:
        with replacing(settings.SECRET_FILE) as draft:
            draft.write_text(header["secret"])


def generated_secret() -> str | None:
    """Members' sessions rest on it. One that the host gave stays out: it may be a sealing key."""
    secret = settings.SECRET_KEY
    is_generated = holds(settings.SECRET_FILE, secret) and secret not in settings.SEALING_KEYS
    return secret if is_generated else None


def what_else_to_keep() -> str:
    """For whoever has just made a backup or a dump."""
    kept = [name for name in ("BRISCA_SECRET_KEY", "BRISCA_SEALING_KEY") if read(name, str, "")]
    if settings.SEALING_KEY_FILE.exists():
        kept.append(str(settings.SEALING_KEY_FILE))
    return (
        f"Keep a copy of {' and '.join(kept)} apart from your backups, which leave that out. "
        "Without it, staff's second factors must be reset after a restore."
    )


def _batches(model: type[Model], fields: Sequence[str]) -> Iterator[list[list[Any]]]:
    """By key, since without a server-side cursor a whole table would be held in memory."""
    rows = model._base_manager.order_by("pk").values_list("pk", *fields)
    batch = list(rows[:BATCH])
    while batch:
        yield [values for _, *values in batch]
        batch = list(rows.filter(pk__gt=batch[-1][0])[:BATCH])


def require_no_players() -> None:
    tables = connection.introspection.table_names()
    if any(model._meta.db_table in tables and model.objects.exists() for model in (Player, User)):
        raise BackupError("this database already has players: restore into an empty one")


def _insert(model: type[Model], names: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    """In SQL, so that no signal fires and no `auto_now` column is stamped afresh."""
    by_name = {field.attname: field for field in model._meta.local_fields}
    fields = [by_name[name] for name in names]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    values = [
        [
            None if value is None else field.get_db_prep_save(field.to_python(value), connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    ]
    with connection.cursor() as cursor:
        table = quote(model._meta.db_table)
        cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({places})", values)


def _write(file: IO[str], line: dict[str, Any]) -> None:
    file.write(json.dumps(line, default=_as_text) + "\n")


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads."""
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _execute(statements: Sequence[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


@contextmanager
def _snapshot() -> Iterator[None]:
    """Not `atomic`, which on SQLite takes the write lock and would stop all play."""
    _execute([SNAPSHOT[connection.vendor]])
    try:
        yield
    finally:
        _execute(["ROLLBACK"])


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A private draft that takes the file's place only once it is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".brisca-") as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        yield draft
        draft.replace(path)
