import json

import pytest

from benchmarks.rig.servers import PgBouncer
from benchmarks.rig.visitor import Visitor, play_match
from tests.support.people import PASSWORD
from tests.support.processes import running

pytestmark = pytest.mark.proof


def test_the_whole_site_works_through_pgbouncer_in_transaction_mode(
    new_site, postgres_server, tmp_path
):
    with running(PgBouncer(postgres_server)) as pgbouncer:
        site = new_site(DATABASE_URL=pgbouncer.url)
        port = site.serve().port
        ana = Visitor(port)
        sign_up = {"username": "ana", "password1": PASSWORD, "password2": PASSWORD}
        assert ana.post("/accounts/signup/", **sign_up).status == 302
        for _ in range(20):
            sign_in = Visitor(port).post("/accounts/login/", login="ana", password=PASSWORD)
            assert sign_in.status == 302
        match = ana.post("/matches/new/", game="brisca", players=2, level="easy").location
        play_match(ana, match)

        data = json.loads(ana.post("/profile/download/", password=PASSWORD).text)
        assert [f"/matches/{each['id']}/" for each in data["play"]["matches"]] == [match]
        file = str(tmp_path / "backup.gz")
        assert "1 accounts and 1 matches" in site.output_of("backup", file)
        assert "1 accounts and 1 matches" in new_site().output_of("restore", file)
        assert " ERROR " not in site.log
