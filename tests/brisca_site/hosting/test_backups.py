import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection, connections

from accounts.models import Player, User
from brisca_site.hosting import backups
from matches.models import Match
from tests.support.people import new_member
from tests.support.play import start

pytestmark = pytest.mark.django_db(transaction=True)


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model.objects.order_by("pk").values()) for model in models}


def empty_the_database():
    call_command("flush", interactive=False)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "brisca.jsonl.gz"


def test_a_restore_brings_back_every_row_and_play_goes_on(world, file, monkeypatch):
    monkeypatch.setattr(backups, "BATCH", 2)
    world.league.final_scores.create(
        level="easy", month="2026-03-01", player=world.owner, score=315
    )
    before = everything()
    assert all(before[label] for label in ("accounts.User", "matches.Match", "leaderboard.Entry"))
    assert all(rows for label, rows in before.items() if label.startswith("tournaments."))
    call_command("backup", file)
    assert file.stat().st_mode & 0o077 == 0

    empty_the_database()
    call_command("restore", file)

    assert everything() == before
    assert start(new_member("Nueva")).seats.count() == 2  # No id is given out twice.


def test_a_backup_is_of_one_moment_and_holds_up_no_write(file):
    start(new_member("Ciro"))
    before = everything()

    def after_each_read(execute, *arguments):
        result = execute(*arguments)
        elsewhere.submit(Match.objects.update, version=next(versions)).result()
        return result

    # The first two statements begin the snapshot, which its first read fixes.
    versions = chain([before["matches.Match"][0]["version"]] * 2, count(100))
    with ThreadPoolExecutor(1) as elsewhere:
        with connection.execute_wrapper(after_each_read):
            call_command("backup", file)
        elsewhere.submit(connections.close_all)
    assert everything() != before

    empty_the_database()
    call_command("restore", file)
    assert everything() == before


def test_a_restore_never_overwrites_players(file):
    new_member("Ciro")
    call_command("backup", file)
    new_member("Nueva")
    with pytest.raises(CommandError, match="already has players"):
        call_command("restore", file)
    assert User.objects.count() == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-20],
        lambda data: b"",
        lambda data: b"text",
        lambda _: gzip.compress(b"[]"),
    ],
)
def test_a_damaged_backup_loads_nothing(file, damage):
    start(new_member("Ciro"))
    call_command("backup", file)
    file.write_bytes(damage(file.read_bytes()))
    empty_the_database()
    with pytest.raises(CommandError, match=file.name):
        call_command("restore", file)
    assert not Player.objects.exists()


def test_a_backup_from_a_later_release_is_refused(file):
    header = {"format": backups.FORMAT, "migrations": [["matches", "0999_later"]], "secret": None}
    file.write_bytes(gzip.compress(json.dumps(header).encode()))
    with pytest.raises(CommandError, match="later release"):
        call_command("restore", file)


def test_a_failed_backup_leaves_the_last_one(file, monkeypatch):
    def disk_full(stream, data):
        raise OSError(28, "No space left on device")

    file.write_bytes(b"the last one")
    monkeypatch.setattr(gzip.GzipFile, "write", disk_full)
    with pytest.raises(CommandError, match="No space left"):
        call_command("backup", file)
    assert [path.read_bytes() for path in file.parent.iterdir()] == [b"the last one"]
