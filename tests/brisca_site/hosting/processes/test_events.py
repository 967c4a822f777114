import signal
import socket
import time
from http.client import HTTPConnection

import pytest
from django.core.management import CommandError, call_command

from benchmarks.rig.event_stream import EventStream
from benchmarks.rig.servers import LOOPBACK, free_port, is_listening
from benchmarks.rig.visitor import Visitor
from brisca_site.hosting.events.sources import datagram_socket
from brisca_site.hosting.processes.events import PORTS_TO_CHOOSE, port_beside
from matches import streams
from tests.support.processes import wait_until

CHANNEL = streams.channel_of("match", 1)
PATH = f"/events/{CHANNEL}/"


@pytest.fixture(autouse=True)
def _no_source(settings, monkeypatch):
    settings.REDIS_URL, settings.EVENTS_PORT = "", 0
    monkeypatch.setattr(streams, "_redis_is_away_until", 0)


@pytest.fixture
def announce(transactional_db):
    return lambda version: streams.announce(CHANNEL, version)


@pytest.fixture
def on_redis(new_site, settings, redis_server):
    settings.REDIS_URL = redis_server.url
    return new_site(REDIS_URL=redis_server.url, BRISCA_SECRET_KEY=settings.SECRET_KEY)


def assert_ends(stream):
    with pytest.raises(ConnectionResetError):
        stream.versions(10)


@pytest.mark.household
def test_without_redis_it_relays_datagrams_and_stops_at_once_with_a_stream_open(
    new_site, settings, announce
):
    settings.EVENTS_PORT = free_port()
    site = new_site(
        BRISCA_EVENTS_PORT=str(settings.EVENTS_PORT), BRISCA_SECRET_KEY=settings.SECRET_KEY
    )
    server = site.events()
    connection = HTTPConnection(LOOPBACK, server.port, timeout=10)
    connection.request("GET", PATH)
    response = connection.getresponse()
    assert response.headers["Content-Type"] == "text/event-stream"
    assert response.headers["Cache-Control"] == "no-store"
    assert response.headers["X-Accel-Buffering"] == "no"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert response.read1() == b"retry: 3000\n\n"

    EventStream(PATH, server.port).close()
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        for junk in (b"", b"\xff" * 2000):
            sender.sendto(junk, (LOOPBACK, server.port))
    announce(7)
    assert response.read1() == b"data: 7\n\n"

    server.terminate()
    assert b"data" not in response.read()
    assert server.wait(10) == 0
    assert server.log == ""


@pytest.mark.household
def test_through_redis_every_process_hears_and_none_keeps_a_stream_without_it(
    on_redis, redis_server, announce
):
    servers = on_redis.events(), on_redis.events()
    first, second = (EventStream(PATH, server.port) for server in servers)
    announce(3)
    assert first.versions(10) == second.versions(10) == [3]

    servers[0].kill()
    assert_ends(first)
    wait_until(lambda: not is_listening(servers[0].port), "its worker to end too")

    redis_server.stop(signal.SIGKILL)
    assert_ends(second)
    assert {Visitor(servers[1].port).get(path).status for path in (PATH, "/healthz")} == {503}


@pytest.mark.alone
def test_streams_end_while_redis_is_frozen_and_carry_the_first_change_once_they_are_back(
    on_redis, redis_server, announce
):
    server = on_redis.events()
    stream = EventStream(PATH, server.port)
    with redis_server.frozen():
        assert_ends(stream)
        assert not server.is_healthy()
        began = time.monotonic()
        announce(1)
        assert time.monotonic() - began < 2
    wait_until(server.is_healthy, seconds=15)
    stream = EventStream(PATH, server.port)
    announce(2)
    assert stream.versions(10) == [2]
    assert server.log.count("Redis is away") == 1


@pytest.mark.alone
def test_it_starts_while_redis_is_away(on_redis, redis_server):
    redis_server.stop()
    server = on_redis.start("events", f"--port={(port := free_port())}")
    server.port = port
    wait_until(lambda: "Redis is away" in server.log)
    redis_server.start()
    wait_until(server.is_healthy, seconds=15)


def test_it_refuses_to_start_where_nothing_could_reach_it():
    with pytest.raises(CommandError, match="REDIS_URL or BRISCA_EVENTS_PORT"):
        call_command("events")


@pytest.mark.parametrize(
    "hold", [datagram_socket, lambda port: socket.create_server((LOOPBACK, port), reuse_port=True)]
)
def test_serve_keeps_to_one_port_for_streams_unless_it_is_taken(hold, settings):
    web_port = free_port()
    usual = port_beside(LOOPBACK, web_port)
    assert port_beside(LOOPBACK, web_port) == usual
    with hold(usual):
        assert port_beside(LOOPBACK, web_port) != usual
        settings.EVENTS_PORT = usual
        with pytest.raises(CommandError, match=f"port {usual}: Address already in use"):
            port_beside(LOOPBACK, web_port)


def test_streams_never_take_the_sites_own_port(settings):
    web_port = PORTS_TO_CHOOSE[0]
    assert port_beside(LOOPBACK, web_port) != web_port
    settings.EVENTS_PORT = web_port
    with pytest.raises(CommandError, match="must differ"):
        port_beside(LOOPBACK, web_port)
