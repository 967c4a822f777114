import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from ipaddress import ip_network

import pytest

from brisca_site.hosting.events import application, hub
from brisca_site.hosting.events.application import GREETING, Application
from brisca_site.hosting.events.hub import Hub
from matches.streams import channel_of

CHANNEL = channel_of("match", 1)
PROXY = "10.0.0.1"


class Client:
    def __init__(self, app, path=f"/events/{CHANNEL}/", method="GET", peer="192.0.2.1", via=""):
        self.sent, self.incoming, self.reading = [], asyncio.Queue(), asyncio.Event()
        self.reading.set()
        scope = {"type": "http", "method": method, "path": path, "client": (peer, 1)}
        scope["headers"] = [(b"x-forwarded-for", via.encode())] if via else []
        self.task = asyncio.create_task(app(scope, self.incoming.get, self._take))

    async def _take(self, message):
        self.sent.append(message)
        await self.reading.wait()

    async def status(self):
        await settle()
        return self.sent[0]["status"]

    async def text(self):
        await settle()
        return b"".join(message["body"] for message in self.sent[1:]).removeprefix(GREETING)


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


@pytest.fixture
def app():
    app = Application(Hub(capacity=4))
    app.hub.open()
    return app


def tell(app, *versions, channel=CHANNEL):
    for version in versions:
        app.hub.deliver(f"{channel} {version}".encode())


def in_a_loop(test):
    """On a thread of its own, since Playwright keeps a loop running on this one."""

    @wraps(test)
    def run(*arguments, **fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(*arguments, **fixtures)).result()

    return run


@in_a_loop
async def test_a_data_line_follows_each_message_for_the_channel_and_nothing_else(app):
    clients = Client(app), Client(app)
    await settle()
    tell(app, 1, channel="cd" * 16)
    tell(app, "", "x", -1, "1\n\ndata: 2", "9" * 5000, "٣")
    app.hub.deliver(b"\xff")
    assert await clients[0].text() == b""
    tell(app, 5, 4)
    assert [await client.text() for client in clients] == [b"data: 5\n\ndata: 4\n\n"] * 2


@in_a_loop
async def test_a_slow_client_is_owed_only_the_newest(app):
    client = Client(app)
    client.reading.clear()
    await settle()
    tell(app, *range(1000))
    client.reading.set()
    text = await client.text()
    assert text.endswith(b"data: 999\n\n")
    assert text.count(b"data:") == hub.MOST_UNSENT


@in_a_loop
async def test_an_idle_stream_has_comments_and_ends_after_so_many_writes(app, monkeypatch):
    monkeypatch.setattr(application, "COMMENT_SECONDS", 0.001)
    monkeypatch.setattr(application, "MOST_WRITES", 3)
    client = Client(app)
    await client.task
    assert await client.text() == b":\n\n" * 3
    assert not client.sent[-1].get("more_body")


@in_a_loop
async def test_streams_beyond_the_cap_are_refused_until_one_leaves(app):
    clients = [Client(app, peer=f"192.0.2.{number}") for number in range(5)]
    assert [await client.status() for client in clients] == [200, 200, 200, 200, 503]
    clients[0].incoming.put_nowait({"type": "http.disconnect"})
    await clients[0].task
    assert await Client(app).status() == 200


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/healthz", 200),
        ("GET", "/", 404),
        ("GET", f"/events/{CHANNEL}", 404),
        ("GET", f"/events/{CHANNEL}0/", 404),
        ("GET", f"/events/{CHANNEL}/\n", 404),
        ("GET", f"/events/{'0' * 32}/", 404),
        ("GET", f"/events/{CHANNEL[:16]}{channel_of('match', 2)[16:]}/", 404),
        ("POST", f"/events/{CHANNEL}/", 405),
        ("HEAD", f"/events/{CHANNEL}/", 405),
    ],
    ids=lambda value: re.sub("[0-9a-f]{32}", "…", str(value)),  # Each process has its own secret.
)
@in_a_loop
async def test_other_requests_are_answered_at_once(app, method, path, status):
    client = Client(app, path, method)
    await client.task
    assert await client.status() == status


@in_a_loop
async def test_one_visitor_cannot_take_every_stream_with_real_channels(app):
    clients = [Client(app, f"/events/{channel_of('match', key)}/") for key in range(4)]
    assert [await client.status() for client in clients] == [200, 200, 429, 429]
    assert await Client(app, peer="192.0.2.2").status() == 200
    clients[0].incoming.put_nowait({"type": "http.disconnect"})
    await clients[0].task
    assert await Client(app).status() == 200


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ({"via": "192.0.2.7"}, {"via": "192.0.2.8"}, 429),
        ({"peer": "2001:db8::1"}, {"peer": "2001:db8::2"}, 429),
        ({"peer": "2001:db8::1"}, {"peer": "2001:db8:0:1::1"}, 200),
        ({"peer": "::ffff:192.0.2.7"}, {"peer": "::ffff:192.0.2.8"}, 200),
        ({"peer": PROXY, "via": "192.0.2.7"}, {"peer": PROXY, "via": "192.0.2.8"}, 200),
        ({"peer": PROXY, "via": "192.0.2.7"}, {"peer": PROXY, "via": "192.0.2.8, 192.0.2.7"}, 429),
        ({"peer": PROXY}, {"peer": PROXY, "via": "ÿ"}, 429),
        ({"peer": PROXY}, {"peer": PROXY, "path": f"/events/{channel_of('match', 2)}/"}, 200),
    ],
)
@in_a_loop
async def test_a_visitor_is_known_by_the_address_that_can_be_believed(
    app, settings, first, second, status
):
    settings.TRUSTED_PROXIES = [ip_network(PROXY)]
    clients = Client(app, **first), Client(app, **first), Client(app, **second)
    assert [await client.status() for client in clients] == [200, 200, status]


@in_a_loop
async def test_a_classroom_behind_one_address_has_room_and_leaves_room(app, settings):
    settings.TRUSTED_PROXIES, app.hub.capacity = [ip_network(PROXY)], 10_000
    clients = [Client(app, peer=PROXY, via="192.0.2.7") for _ in range(40 * 3 + 1)]
    assert [await client.status() for client in clients] == [*[200] * 120, 429]
