import json
import socket

import pytest
from django.core.management import CommandError, call_command

from benchmarks.rig.servers import free_port
from brisca_site.hosting.processes import preflight
from games.bots import WeightsError
from matches.records import match_record
from tests.support.play import finish_hand, start


def only_line(result):
    assert result.returncode == 1
    [line] = (result.stdout + result.stderr).splitlines()
    return line


@pytest.mark.quick
def test_a_bad_setting_is_one_line(new_site):
    assert "BRISCA_DEBUG" in only_line(new_site(BRISCA_DEBUG="perhaps").run("serve"))


@pytest.mark.household
def test_an_unreachable_database_is_one_line_without_its_password(new_site):
    site = new_site(DATABASE_URL=f"postgres://ana:hunter2@127.0.0.1:{free_port()}/cards")
    line = only_line(site.run("serve", f"--port={free_port()}"))
    assert "database cards" in line
    assert "refused" in line
    assert "hunter2" not in line


@pytest.mark.household
def test_web_alone_asks_for_a_migration_rather_than_racing_to_run_it(new_site):
    assert "migrate" in only_line(new_site().run("web", f"--port={free_port()}"))


@pytest.mark.parametrize("command", ["serve", "web"])
def test_a_port_is_taken_even_if_its_holder_would_share_it(command):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as holder:
        port = holder.getsockname()[1]
        with pytest.raises(CommandError, match=f"port {port}: Address already in use$"):
            call_command(command, f"--port={port}")


def test_a_port_out_of_range_is_refused():
    with pytest.raises(CommandError, match="from 1 to 65535"):
        call_command("serve", "--port=65536")


def test_damaged_weights_stop_the_start(db, monkeypatch):
    def check_weights():
        raise WeightsError("two-handed.npz is damaged")

    monkeypatch.setattr(preflight, "check_weights", check_weights)
    with pytest.raises(CommandError, match="damaged"):
        call_command("serve", f"--port={free_port()}")


@pytest.mark.household
def test_replay_and_bot_need_no_database_and_no_data_folder(new_site, guest):
    site = new_site(BRISCA_DATA_DIR="/dev/null/data", DATABASE_URL="nonsense")
    match = finish_hand(start(guest)).match
    replayed = site.run("replay", "-", stdin=json.dumps(match_record(match)))
    assert json.loads(replayed.stdout)["points"] == list(match.points[0])

    view = {"game": "briscola", "players": 2, "seat": 0, "leader": 0, "turned": "7b", "moves": []}
    view |= {"hand": ["Ao", "2c", "Ke"], "partner": None, "legal": ["Ao", "2c", "Ke"]}
    assert site.run("bot", "--level=hard", stdin=json.dumps(view)).stdout.strip() in view["legal"]
