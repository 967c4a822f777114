"""The tables as a set of migrations left them, even if some have been squashed since."""

from typing import Self

from django.apps.registry import Apps
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Key = tuple[str, str]  # An app's label and a migration's name.


class SchemaError(CommandError):
    pass


class Schema(MigrationLoader):
    """A loader that sees only these migrations, and the squashes that stand wholly for some."""

    def __init__(self, migrations: set[Key]) -> None:
        self.migrations = migrations
        super().__init__(connection)

    @classmethod
    def of_the_database(cls) -> Self:
        return cls(_applied())

    @classmethod
    def of_records(cls, rows: list[Key]) -> Self:
        """From the rows of another database's table of migrations, the earliest first."""
        return cls(_remembered(rows))

    @property
    def apps(self) -> Apps:
        apps: Apps = self.project_state().apps
        return apps

    def build(self) -> None:
        """Migrate the database up to here."""
        if not _applied() <= _names_in(self):
            raise SchemaError("this database is newer than the backup: restore into an empty one")
        executor = MigrationExecutor(connection)
        executor.loader = self
        executor.migrate(self.graph.leaf_nodes())

    def load_disk(self) -> None:
        super().load_disk()
        if unknown := self.migrations - _names_in(self):
            raise SchemaError(f"the data is from a later release, which has {_first(unknown)}")
        self.disk_migrations = {
            key: migration
            for key, migration in self.disk_migrations.items()
            if self.migrations.issuperset(migration.replaces or [key])
        }
        if gone := self.migrations - _names_in(self):
            raise SchemaError(
                f"the data is too old: upgrade it with a release that still has {_first(gone)}"
            )


def _applied() -> set[Key]:
    recorder = MigrationRecorder(connection)
    if not recorder.has_table():
        return set()
    return _remembered(list(recorder.migration_qs.order_by("id").values_list("app", "name")))


def _remembered(rows: list[Key]) -> set[Key]:
    """Less those that this release has forgotten: a later one of their app has replaced them."""
    last_of_each_app = set(dict(rows).items())
    return set(rows) & _names_in(MigrationLoader(None)) | last_of_each_app


def _names_in(loader: MigrationLoader) -> set[Key]:
    on_disk = loader.disk_migrations
    return {*on_disk, *(key for migration in on_disk.values() for key in migration.replaces)}


def _first(keys: set[Key]) -> str:
    return ".".join(min(keys))
