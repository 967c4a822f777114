"""A browser in miniature, light enough to run a thousand beside the site that they load."""

import html
import re
import time
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from typing import Self
from urllib.parse import urlencode

from benchmarks.rig.servers import LOOPBACK

IDLE_SECONDS = 20  # The server closes a connection that has been idle for 30.
PLY = re.compile(r'name="ply"\s+value="(\d+)"')
MOVE = re.compile(r'name="move"\s+value="(\w\w|swap|next)"')
POLL = re.compile(r'data-poll="([^"]+)"')
EVENTS = re.compile(r'data-events="([^"]+)"')
VERSION = re.compile(r'data-version="(\d+)"')


@dataclass(frozen=True)
class Reply:
    status: int
    headers: HTTPMessage
    text: str

    @property
    def location(self) -> str:
        if self.status != 302:
            raise UnexpectedReplyError(f"status {self.status} where a redirect was due")
        return self.headers["Location"]

    @property
    def poll_url(self) -> str | None:
        return html.unescape(found[1]) if (found := POLL.search(self.text)) else None

    @property
    def stream_url(self) -> str | None:
        return found[1] if (found := EVENTS.search(self.text)) else None


class UnexpectedReplyError(Exception):
    pass


@dataclass(frozen=True)
class Table:
    """What a player reads off the table's page."""

    ply: int
    moves: list[str]  # Cards, a swap or the next deal.
    poll: str | None
    version: int
    is_over: bool

    @classmethod
    def in_reply(cls, reply: Reply) -> Self:
        ply, poll = PLY.search(reply.text), reply.poll_url
        if ply is None:
            raise UnexpectedReplyError(f"status {reply.status} where a table was due")
        version = VERSION.search(reply.text) if poll else None
        return cls(
            int(ply[1]),
            MOVE.findall(reply.text),
            poll,
            int(version[1]) if version else 0,
            "result--match" in reply.text,
        )


class Visitor:
    """Connects to loopback only. `address` is what it claims in X-Forwarded-For."""

    def __init__(self, port: int, address: str = "") -> None:
        self.connection = HTTPConnection(LOOPBACK, port, timeout=30)
        self.headers = {"X-Forwarded-For": address} if address else {}
        self.cookies: dict[str, str] = {}
        self.used_at = 0.0

    def get(self, path: str, htmx: bool = False) -> Reply:
        return self._request("GET", path, None, htmx)

    def post(self, path: str, htmx: bool = False, **fields: object) -> Reply:
        if "csrftoken" not in self.cookies:
            self.get("/accounts/login/")
        body = urlencode({**fields, "csrfmiddlewaretoken": self.cookies.get("csrftoken", "")})
        return self._request("POST", path, body.encode(), htmx)

    def sign_up(self, username: str, **fields: object) -> Reply:
        passwords = dict.fromkeys(["password1", "password2"], "tres de bastos")
        return self.post("/accounts/signup/", False, username=username, **passwords, **fields)

    def _request(self, method: str, path: str, body: bytes | None, htmx: bool) -> Reply:
        headers = self.headers | {"Cookie": "; ".join(map("=".join, self.cookies.items()))}
        if body:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        if htmx:
            headers["HX-Request"] = "true"
        if time.monotonic() - self.used_at > IDLE_SECONDS:
            self.connection.close()
        self.used_at = 0  # Should this fail, the next request connects afresh.
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        reply = Reply(response.status, response.headers, response.read().decode(errors="replace"))
        self.used_at = time.monotonic()
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name.strip()] = value
        return reply


def play_match(visitor: Visitor, match: str) -> None:
    """Play the match at this path to its end against the computer, without JavaScript."""
    while not (table := Table.in_reply(visitor.get(match))).is_over:
        visitor.post(f"{match}move/", ply=table.ply, move=table.moves[0]).location  # noqa: B018
