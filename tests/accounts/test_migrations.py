from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from accounts.models import User

MENDING = "0003_fill_skeletons_and_mend_addresses"
OLD, NEW = "old@example.com", "new@example.com"


@pytest.fixture(scope="module")
def models_then():
    """As the migration sees them: with no `save` and no receivers."""
    return MigrationLoader(None).project_state(("accounts", MENDING)).apps


def migrate(apps):
    for operation in import_module(f"accounts.migrations.{MENDING}").Migration.operations:
        operation.code(apps, connection.schema_editor())


def test_look_alikes_keep_their_names_and_are_found(db, models_then):
    for name in ("Pepa", "P\u0435pa"):
        models_then.get_model("accounts.User").objects.create(username=name, folded_name=name)
    migrate(models_then)
    assert {user.username for user in User.objects.named_like("Pep\u0430")} == {"Pepa", "P\u0435pa"}


@pytest.mark.parametrize(
    ("email", "rows", "mended"),
    [
        pytest.param("", [], "", id="none"),
        pytest.param(OLD, [(OLD, True, True), (NEW, False, False)], OLD, id="changing"),
        pytest.param("", [(NEW, False, False)], NEW, id="changed while unconfirmed"),
        pytest.param("", [(OLD, True, True), (NEW, False, False)], OLD, id="blanked by staff"),
        pytest.param("New@example.com", [], NEW, id="from createsuperuser"),
        pytest.param(NEW, [(OLD, True, True)], NEW, id="edited by staff"),
        pytest.param(NEW, [(OLD, True, True), (NEW, False, False)], NEW, id="edited, then seen"),
    ],
)
def test_addresses_come_to_agree_and_none_is_lost(db, models_then, email, rows, mended):
    user = models_then.get_model("accounts.User").objects.create(username="Ana", email=email)
    for address, verified, primary in rows:
        user.emailaddress_set.create(email=address, verified=verified, primary=primary)
    migrate(models_then)
    primaries = EmailAddress.objects.filter(primary=True).values_list("email", flat=True)
    assert User.objects.get().email == "".join(primaries) == mended
    kept = dict(EmailAddress.objects.values_list("email", "verified"))
    assert kept == ({mended: False} if mended else {}) | {row[0]: row[1] for row in rows}
