"""Emptying the database after a test that commits, in a tenth of the time that `flush` takes."""

from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction
from django.test import TransactionTestCase

FILLED_BY_MIGRATE = (ContentType, Group, Group.permissions.through, Permission)

_flush = TransactionTestCase._fixture_teardown
_as_flushed = []


def pytest_configure():
    TransactionTestCase._fixture_teardown = _empty


def _empty(case):
    """Most of a flush goes on making again what `migrate` fills, which few tests touch."""
    if _rows_from_migrate() == _as_flushed:
        _delete_the_rest()
    else:
        _flush(case)
        _as_flushed[:] = _rows_from_migrate()


def _rows_from_migrate():
    return [set(model.objects.values_list()) for model in FILLED_BY_MIGRATE]


@transaction.atomic  # Foreign keys are checked at its end, so any order will do.
def _delete_the_rest():
    kept = {model._meta.db_table for model in FILLED_BY_MIGRATE}
    names = set(connection.introspection.django_table_names(only_existing=True)) - kept
    tables = [connection.ops.quote_name(name) for name in sorted(names)]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # Waits for a request that is still under way.
            cursor.execute(f"LOCK {', '.join(tables)}")
        for table in tables:
            cursor.execute(f"DELETE FROM {table}")
