"""What the first release stored opens whole. `first/` was written by that release: never remake it.

It holds two members and a guest, matches of every kind over and in play, closed days, a league with
a finished month, and two analyses. `seen.json` has what that release's pages showed of them.
"""

import gzip
import json
from pathlib import Path

import psycopg
import pytest
from bs4 import BeautifulSoup

from benchmarks.rig.visitor import Table, Visitor
from matches.review import stored_format
from tests.support.people import PASSWORD

FIRST = Path(__file__).parent / "first"
SEEN = json.loads((FIRST / "seen.json").read_text("utf-8"))

# How the migrations since have renamed models and fields, or rewritten them.
MODELS = {"live.Table": "live.Invitation", "live.Place": "live.Reservation"}
FIELDS = {"table_id": "invitation_id"}
REWRITTEN = {"last_choices", "contenttypes.ContentType"}


def read_backup(path):
    header, *batches = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    rows = {}
    for batch in batches:
        names = [FIELDS.get(name, name) for name in batch["fields"]]
        of_model = rows.setdefault(MODELS.get(batch["model"], batch["model"]), [])
        of_model += (dict(zip(names, row, strict=True)) for row in batch["rows"])
    return header, rows


@pytest.fixture(params=["sqlite", "postgresql"])
def site(request, new_site):
    if request.param == "sqlite":
        return new_site()
    return new_site(DATABASE_URL=request.getfixturevalue("postgres_server").url)


def upgrade_database(site):
    if url := site.env.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            database.execute(gzip.decompress((FIRST / "postgres.sql.gz").read_bytes()))
    else:
        database = gzip.decompress((FIRST / "sqlite.db.gz").read_bytes())
        (site.data_dir / "brisca.sqlite3").write_bytes(database)
    (site.data_dir / "secret").write_text(read_backup(FIRST / "backup.jsonl.gz")[0]["secret"])
    site.output_of("migrate")


def restore_backup(site):
    site.output_of("restore", str(FIRST / "backup.jsonl.gz"))


def shown(reply, selector):
    page = BeautifulSoup(reply.text, "html.parser")
    for par in page.select(".board__par"):  # A line that it did not have.
        par.decompose()
    found = page.select(selector)
    return [each.get("data-card") or " ".join(each.get_text(" ").split()) for each in found]


@pytest.mark.parametrize("bring_over", [upgrade_database, restore_backup])
def test_every_row_is_kept_pages_show_what_they_did_and_play_goes_on(site, bring_over, tmp_path):
    bring_over(site)

    site.output_of("backup", str(tmp_path / "now.gz"))
    _, now = read_backup(tmp_path / "now.gz")
    for model, rows in read_backup(FIRST / "backup.jsonl.gz")[1].items():
        for row in [] if model in REWRITTEN else rows:
            kept = {name: value for name, value in row.items() if name not in REWRITTEN}
            assert any(kept.items() <= each.items() for each in now[model]), (model, row)

    port = site.web().port
    people = {who: Visitor(port) for who in SEEN["sessions"]}
    for who, session in SEEN["sessions"].items():
        people[who].cookies["sessionid"] = session
    for page in SEEN["pages"]:
        assert shown(people[page["who"]].get(page["path"]), page["selector"]) == page["shows"]
    for path, record in SEEN["records"].items():
        assert json.loads(people["member"].get(path).text) == record
    assert shown(people["guest"].get("/"), ".hero__choices .muted") == [
        "2 v 2 · Hard · 3 hands to win · House rule",
        "2 v 2 · Hard",
    ]
    for who, match in SEEN["in_play"].items():
        table = Table.in_reply(people[who].get(match))
        assert people[who].post(f"{match}move/", ply=table.ply, move=table.moves[0]).status == 302
    assert Visitor(port).post("/accounts/login/", login="ángela", password=PASSWORD).status == 302


def test_every_reason_that_it_could_store_is_still_read():
    assert set(SEEN["reasons"]) <= set(stored_format.REASONS)
