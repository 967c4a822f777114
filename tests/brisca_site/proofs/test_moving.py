import gzip
import json

import pytest
from django.core.management import call_command

from benchmarks.rig.visitor import Table, Visitor, play_match
from leaderboard.models import Entry
from tests.support.people import PASSWORD, client_of
from tests.support.world import build_world

pytestmark = pytest.mark.proof


def rows_in(site, file):
    site.output_of("backup", str(file))
    _, *batches = map(json.loads, gzip.decompress(file.read_bytes()).splitlines())
    rows = ([batch["model"], row] for batch in batches for row in batch["rows"])
    return sorted(json.dumps(row, sort_keys=True) for row in rows)  # PostgreSQL reorders keys.


def test_moving_from_sqlite_to_postgresql_keeps_every_account_match_rank_and_guest(
    transactional_db, settings, new_site, postgres_server, tmp_path
):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    world = build_world()
    guests_session = client_of(world.guest).cookies["sessionid"].value
    call_command("backup", tmp_path / "first.gz")
    household, hosted = new_site(), new_site(DATABASE_URL=postgres_server.url)
    household.output_of("restore", str(tmp_path / "first.gz"))

    on_sqlite = rows_in(household, tmp_path / "move.gz")
    assert "Restored 3 accounts" in hosted.output_of("restore", str(tmp_path / "move.gz"))
    assert rows_in(hosted, tmp_path / "moved.gz") == on_sqlite
    assert sum("leaderboard.Entry" in row for row in on_sqlite) == Entry.objects.count() > 0

    port = hosted.web().port
    owner, guest = Visitor(port), Visitor(port)
    assert owner.post("/accounts/login/", login="ángela", password=PASSWORD).status == 302
    assert "Ciro" in owner.get(f"/leaderboard/?level=easy&date={world.past.challenge.day}").text
    play_match(owner, world.in_play.get_absolute_url())
    guest.cookies["sessionid"] = guests_session
    assert Table.in_reply(guest.get(world.live.get_absolute_url())).poll


def test_a_backup_from_an_earlier_release_is_restored_and_migrated(new_site, tmp_path):
    earlier, current, file = new_site(), new_site(), str(tmp_path / "earlier.gz")
    earlier.output_of("migrate", "accounts")
    earlier.output_of("createsuperuser", "--no-input", "--username=Ciro", "--email=c@example.org")
    earlier.output_of("backup", file)

    assert "Restored 1 accounts" in current.output_of("restore", file)
    assert current.run("migrate", "--check").returncode == 0
