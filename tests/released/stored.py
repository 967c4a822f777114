"""Each folder here was written by the release that it is named for: never remake one.

`seen.json` has the cookies of its people, and what that release's pages showed them.
"""

import gzip
import json
from pathlib import Path

import psycopg
from bs4 import BeautifulSoup

from benchmarks.rig.visitor import Table, Visitor
from tests.support.people import PASSWORD

# How the migrations since have renamed models and fields, or rewritten them.
MODELS = {"live.Table": "live.Invitation", "live.Place": "live.Reservation"}
MODELS |= {"moderation.Block": "accounts.Block"}
FIELDS = {"table_id": "invitation_id", "hands_to_win": "length"}
REWRITTEN = {"last_choices", "skeleton", "old_skeleton", "contenttypes.ContentType"}
REWRITTEN |= {"sessions.Session", "mfa.Authenticator"}  # Sealed, so they are checked by use.
# The first release ranked a practice against its player's own attempt.
CORRECTED = "would rank 2 of 3", "would rank 1 of 2"


def read_backup(path):
    header, *batches = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    rows = {}
    for batch in batches:
        names = [FIELDS.get(name, name) for name in batch["fields"]]
        of_model = rows.setdefault(MODELS.get(batch["model"], batch["model"]), [])
        of_model += (dict(zip(names, row, strict=True)) for row in batch["rows"])
    return header, rows


def as_migrated(model, row):
    """What a stored row must say now, in the columns that have replaced some of its own."""
    row = {name: value for name, value in row.items() if name not in REWRITTEN}
    if row.get("players") == 5:
        row |= {"other_game": row["game"]} if model == "live.Invitation" else {}
        row["game"] = "chiamata"
    if model == "matches.Match":
        deadline, is_live = row.pop("closes_at"), row.pop("clocked", False)
        other = "patient" if row["occasion"] == "friends" else "date" if deadline else "none"
        row["time_control"] = "live" if is_live else other
        row["since_profiles"] = row.pop("listed", False)
        row["among_strangers"] = row["occasion"] == "online"
        row |= {"deadline": deadline} if deadline else {}
    elif model == "matches.Seat" and row.pop("has_resigned", False):
        row["left"] = "resigned"
    return row


def shown(reply, selector):
    page = BeautifulSoup(reply.text, "html.parser")
    for par in page.select(".board__par"):  # A line that the first release did not have.
        par.decompose()
    found = page.select(selector)
    return [each.get("data-card") or " ".join(each.get_text(" ").split()) for each in found]


class Release:
    def __init__(self, name):
        self.folder = Path(__file__).parent / name
        self.seen = json.loads((self.folder / "seen.json").read_text("utf-8"))
        self.header, self.rows = read_backup(self.folder / "backup.jsonl.gz")

    def bring_over(self, site, what):
        if what != "database":
            site.output_of("restore", str(self.folder / what))
            return
        if url := site.env.get("DATABASE_URL"):
            with psycopg.connect(url) as database:
                database.execute(gzip.decompress((self.folder / "postgres.sql.gz").read_bytes()))
        else:
            database = gzip.decompress((self.folder / "sqlite.db.gz").read_bytes())
            (site.data_dir / "brisca.sqlite3").write_bytes(database)
        (site.data_dir / "secret").write_text(self.header["secret"])
        site.output_of("migrate")

    def check_every_row_is_kept(self, site):
        site.output_of("backup", str(site.folder / "now.gz"))
        _, now = read_backup(site.folder / "now.gz")
        for model, rows in self.rows.items():
            for row in [] if model in REWRITTEN else rows:
                kept = as_migrated(model, row)
                assert any(kept.items() <= each.items() for each in now[model]), (model, row)

    def people_at(self, port):
        people = {who: Visitor(port) for who in self.seen["sessions"]}
        for who, session in self.seen["sessions"].items():
            people[who].cookies["sessionid"] = session
        return people

    def check_pages_show_what_they_did_and_play_goes_on(self, port):
        people = self.people_at(port)
        for page in self.seen["pages"]:
            assert shown(people[page["who"]].get(page["path"]), page["selector"]) == [
                text.replace(*CORRECTED) for text in page["shows"]
            ]
        for path, record in self.seen["records"].items():
            assert json.loads(people["member"].get(path).text) == record
        for who, match in self.seen["in_play"].items():
            table = Table.in_reply(people[who].get(match))
            moved = people[who].post(f"{match}move/", ply=table.ply, move=table.moves[0])
            assert moved.status == 302
        signed_in = Visitor(port).post("/accounts/login/", login="ángela", password=PASSWORD)
        assert signed_in.status == 302
