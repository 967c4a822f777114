"""Backups across a squash, which Django's own command makes in a copy of an app's migrations."""

import gzip
import json
import re
import shutil
from importlib import invalidate_caches
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db.migrations.recorder import MigrationRecorder

from accounts.models import User
from brisca_site import migrations
from brisca_site.models import JobRecord
from tests.support.people import new_member

pytestmark = pytest.mark.django_db(transaction=True)

APP, FOLDER = "brisca_site", Path(migrations.__file__).parent
NAMES = sorted(file.stem for file in FOLDER.glob("0*.py"))
FIRST, LAST = NAMES[0], NAMES[-1]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "brisca.jsonl.gz"


@pytest.fixture
def release(settings, tmp_path, monkeypatch):
    """Installs a release that is so far along Django's steps for squashing."""

    def install(step):
        package = tmp_path / f"{tmp_path.name}_{step}"
        shutil.copytree(FOLDER, package)
        replaced = [package / f"{name}.py" for name in NAMES]
        for each in replaced:
            # The squash would name a function in a module whose name begins with a digit.
            each.write_text(each.read_text().replace("noop)", "noop, elidable=True)"))
        invalidate_caches()
        settings.MIGRATION_MODULES = {APP: package.name}
        call_command("squashmigrations", APP, LAST, interactive=False, verbosity=0)
        if step != "squashed":
            call_command("migrate", verbosity=0)
            for each in replaced:
                each.unlink()
        if step == "forgotten":
            [squash] = package.glob("*squashed*.py")
            squash.write_text(re.sub(r"replaces = \[.*?\]", "", squash.read_text(), flags=re.S))
            package = package.rename(f"{package}_for_good")
            settings.MIGRATION_MODULES = {APP: package.name}
        invalidate_caches()

    monkeypatch.syspath_prepend(tmp_path)
    new_member("Ciro")
    JobRecord.objects.create(task="kept")
    yield install
    settings.MIGRATION_MODULES = {}
    MigrationRecorder.Migration.objects.filter(app=APP, name__contains="squashed").delete()
    call_command("migrate", APP, fake=True, verbosity=0)


def restore_from_nothing(file):
    """With this app's tables gone, and every other one empty."""
    call_command("flush", interactive=False)
    call_command("migrate", APP, "zero", verbosity=0)
    MigrationRecorder.Migration.objects.filter(app=APP).delete()
    call_command("restore", file)
    call_command("migrate", check_unapplied=True)
    return [*User.objects.values_list("username"), *JobRecord.objects.values_list("task")]


def back_up_without(file, migration):
    call_command("backup", file)
    header, *rows = gzip.decompress(file.read_bytes()).splitlines()
    header = json.loads(header)
    header["migrations"].remove([APP, migration])
    file.write_bytes(gzip.compress(b"\n".join([json.dumps(header).encode(), *rows])))


@pytest.mark.parametrize("step", ["squashed", "deleted", "forgotten"])
def test_a_site_is_backed_up_and_restored_after_a_squash(release, file, step):
    release(step)
    call_command("backup", file)
    assert restore_from_nothing(file) == [("Ciro",), ("kept",)]


@pytest.mark.parametrize("step", ["squashed", "deleted"])
def test_a_backup_from_before_a_squash_is_restored(release, file, step):
    call_command("backup", file)
    release(step)
    assert restore_from_nothing(file) == [("Ciro",), ("kept",)]


def test_so_is_one_from_the_middle_of_it_while_the_replaced_files_remain(release, file):
    back_up_without(file, LAST)
    release("squashed")
    assert restore_from_nothing(file) == [("Ciro",), ("kept",)]


def test_without_them_it_is_called_too_old_and_not_too_new(release, file):
    back_up_without(file, LAST)
    release("deleted")
    with pytest.raises(CommandError, match=f"too old.*{APP}.{FIRST}"):
        call_command("restore", file)


def test_a_database_that_a_later_release_has_migrated_is_not_backed_up_in_part(file):
    later = MigrationRecorder.Migration.objects.create(app=APP, name="0999_later")
    try:
        with pytest.raises(CommandError, match="later release"):
            call_command("backup", file)
    finally:
        later.delete()
