import os
import re
import signal

import psutil
import pytest
from django.conf import settings
from django.core.management import CommandError

from benchmarks.rig.event_stream import EventStream
from benchmarks.rig.servers import free_port, is_listening
from benchmarks.rig.site import kill_each
from benchmarks.rig.visitor import Table, Visitor
from brisca_site.hosting.addresses import hosts_on_the_network
from brisca_site.hosting.processes import supervisor
from brisca_site.management.commands.worker import NICENESS
from brisca_site.models import JobRecord
from matches.streams import channel_of
from tests.support.processes import wait_until
from tests.support.puzzles import fill_the_stock

on_files = pytest.mark.parametrize("broker", ["files"])


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def assert_all_end(processes, port):
    wait_until(lambda: all(map(is_gone, processes)), "the children to end")
    # A process shows as ended a moment before its last thread lets go of the socket.
    wait_until(lambda: not is_listening(port), "the port to be free")


@on_files
def test_serve_runs_everything_restarts_what_dies_and_takes_it_all_along_when_killed(site):
    fill_the_stock()
    server = site.serve()
    visitor = Visitor(server.port)
    match = visitor.post("/matches/new/", game="brisca", players=2, level="hard").location
    before = Table.in_reply(visitor.get(match))
    wait_until(
        lambda: JobRecord.objects.in_bulk().keys() >= settings.JOBS.keys(), "the start-up sweep"
    )
    wait_until(
        lambda: [each.nice() for each in server.running("worker")] == [os.nice(0) + NICENESS] * 2,
        "both workers to give way",
    )

    web, *its_workers = server.running("web")
    assert its_workers
    web.kill()
    wait_until(lambda: "web died (signal 9); starting it again" in server.log)
    wait_until(lambda: all(map(is_gone, its_workers)) and server.is_healthy())
    visitor.connection.close()
    assert Table.in_reply(visitor.get(match)) == before

    children = server.descendants()
    server.kill()
    assert_all_end(children, server.port)


@pytest.mark.household
def test_a_first_start_migrates_serves_hashed_files_and_ends_cleanly_on_ctrl_c(new_site):
    server = new_site(BRISCA_SECRET_KEY=settings.SECRET_KEY).serve()
    visitor = Visitor(server.port)
    match = visitor.post("/matches/new/", game="briscola", players=2, level="easy").location
    script = re.search(r"/static/js/table/main\.\w{12}\.js", visitor.get(match).text)[0]
    assert re.search(r'from "\./\w+\.\w{12}\.js"', visitor.get(script).text)
    visitor.headers["Accept-Encoding"] = "br"
    headers = visitor.get(script).headers
    assert headers["Content-Encoding"] == "br"
    assert "immutable" in headers["Cache-Control"]

    wait_until(lambda: f"Playing at {server.url}/" in server.log)
    events_port = int(
        re.search(r"\*:(\d+)", visitor.get("/").headers["Content-Security-Policy"])[1]
    )
    wait_until(lambda: is_listening(events_port))
    stream = EventStream(f"/events/{channel_of('match', 1)}/", events_port)
    children = server.descendants()
    server.send_signal(signal.SIGINT)
    assert server.wait(60) == 0
    assert_all_end(children, server.port)
    assert not is_listening(events_port)
    stream.close()
    assert "Traceback" not in server.log
    assert " WARNING " not in server.log


@on_files
def test_a_web_process_killed_outright_leaves_no_worker_on_its_port(site):
    server = site.web()
    workers = server.descendants()
    server.kill()
    assert_all_end(workers, server.port)


@pytest.mark.household
def test_children_that_die_while_the_database_is_away_come_back(new_site, postgres_server):
    server = new_site(DATABASE_URL=postgres_server.url).serve()
    postgres_server.stop()
    kill_each(server.running("web") + server.running("worker"))
    wait_until(lambda: server.log.count("starting it again") == 3 and is_listening(server.port))
    assert Visitor(server.port).get("/healthz").status == 503
    assert Visitor(server.port).get("/static/icons/logo.svg").status == 200

    postgres_server.start()
    wait_until(server.is_healthy)
    assert server.log.count("starting it again") == 3


@pytest.mark.household
def test_on_every_interface_it_prints_addresses_that_it_answers_to_even_with_mail(new_site):
    site, port = new_site(EMAIL_URL=f"smtp://127.0.0.1:{free_port()}"), free_port()
    server = site.start("serve", "--host=0.0.0.0", f"--port={port}")
    wait_until(lambda: "Ctrl-C" in server.log)
    printed = re.findall(rf"http://(?!127)(\S+):{port}/", server.log)
    assert printed == hosts_on_the_network("0.0.0.0")

    visitor = Visitor(port)
    for host, status in {**dict.fromkeys(printed, 200), "tunnel.example": 400}.items():
        visitor.headers["Host"] = f"{host}:{port}"
        assert visitor.get("/").status == status


def test_a_child_that_keeps_dying_stops_everything(monkeypatch):
    monkeypatch.setattr(supervisor, "MOST_DEATHS_A_MINUTE", 1)
    monkeypatch.setattr(supervisor, "STOP_SIGNALS", ())
    with pytest.raises(CommandError, match=r"reader keeps dying \(exit status 1\)"):
        supervisor.supervise({"reader": ["replay", "/no/such/file"]}, lambda: True, optional=())


def test_an_optional_child_that_keeps_dying_is_only_rested(monkeypatch, caplog):
    monkeypatch.setattr(supervisor, "MOST_DEATHS_A_MINUTE", 0)
    monkeypatch.setattr(supervisor, "REST_SECONDS", 0)
    child = supervisor.Child("reader", ["replay", "/no/such/file"], is_needed=False)
    first = child.process
    first.wait()
    child.keep_alive()
    assert "going on without it" in caplog.text
    assert child.process is first
    child.keep_alive()
    assert child.process is not first
    child.kill()
