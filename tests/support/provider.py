"""A small OpenID Connect provider on loopback, which can also refuse, hang or talk nonsense."""

import json
import secrets
import threading
import time
from base64 import b64decode, urlsafe_b64encode
from contextlib import suppress
from hashlib import sha256
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote_plus, urlencode, urlsplit

import jwt
import pytest
from bs4 import BeautifulSoup

NAME, CLIENT_ID, SECRET = "Nonna", "brisca", "the-clients-secret"
ACCESS_TOKEN = "an-access-token"
DISCOVERY = "/.well-known/openid-configuration"
HANG, TRICKLE, ABSENT = object(), object(), object()
POST, BASIC = "client_secret_post", "client_secret_basic"


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.claims = {
            "sub": "1001",
            "name": "Pepa Ruiz",
            "preferred_username": "pruiz",
            "email": "pruiz@example.org",
            "email_verified": True,
        }
        self.document = {}  # What its configuration has besides the usual.
        self.secret, self.secret_method = SECRET, POST
        self.methods_tried = []
        self.faults = {}  # By path: HANG, TRICKLE, or a status and a body.
        self.asked = {}  # By code.
        self.closing = threading.Event()

    def way_back(self, url, **answer):
        """Where a browser that came to this address is sent."""
        asked, code = dict(parse_qsl(urlsplit(url).query)), secrets.token_hex()
        self.asked[code] = asked
        query = (answer or {"code": code}) | {"state": asked["state"]}
        return f"{asked['redirect_uri']}?{urlencode(query)}"

    def visit(self, client, leaving, **answer):
        """From the page that leads to the provider, to the site's answer on coming back."""
        return client.get(self.way_back(destination(leaving), **answer))

    def sign_in(self, client, prefix="", **fields):
        return self.visit(client, client.post(f"{prefix}/accounts/provider/login/", fields))

    def configuration(self):
        return {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
        } | self.document

    def token(self, form, authorization):
        method = BASIC if authorization else POST
        self.methods_tried.append(method)
        client = [form.get("client_id"), form.get("client_secret")]
        if authorization:
            client = list(map(unquote_plus, b64decode(authorization[6:]).decode().split(":")))
        if (method, client) != (self.secret_method, [CLIENT_ID, self.secret]):
            return 401, json.dumps({"error": "invalid_client", "error_description": str(client)})
        asked = self.asked.pop(form.get("code"), {})
        proof = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).rstrip(b"=")
        due = (asked.get("redirect_uri"), asked.get("code_challenge"))
        if (form["redirect_uri"], proof.decode()) != due:
            return 400, '{"error": "invalid_grant"}'
        now = int(time.time())
        claims = {"iss": self.url, "aud": CLIENT_ID, "iat": now, "exp": now + 60, "auth_time": now}
        given = {name: each for name, each in (claims | self.claims).items() if each is not ABSENT}
        identity = jwt.PyJWS().encode(json.dumps(given).encode(), SECRET * 2)
        return 200, json.dumps({"access_token": ACCESS_TOKEN, "id_token": identity})


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider = self.server
        if self.path == DISCOVERY:
            self.answer(200, json.dumps(provider.configuration()))
        elif self.path.startswith("/authorize"):
            allow = escape(provider.way_back(self.path))
            deny = escape(provider.way_back(self.path, error="access_denied"))
            self.answer(200, f'<a href="{allow}">Allow</a> <a href="{deny}">Deny</a>', "text/html")
        else:
            self.answer(404, "")

    def do_POST(self):
        form = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.answer(*self.server.token(dict(parse_qsl(form)), self.headers["Authorization"]))

    def answer(self, status, body, kind="application/json"):
        fault, closing = self.server.faults.get(self.path), self.server.closing
        if fault is HANG:
            closing.wait()
            return
        if isinstance(fault, tuple):
            status, body = fault
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        with suppress(ConnectionError):
            while fault is TRICKLE and not closing.wait(0.05):
                self.wfile.write(b" ")
            self.wfile.write(body.encode())

    def log_message(self, *args):
        pass


def destination(leaving):
    return BeautifulSoup(leaving.text, "html.parser").select_one(".sheet a")["href"]


@pytest.fixture
def provider(settings):
    with Provider() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings.OIDC_URL, settings.OIDC_NAME = server.url, NAME
        settings.OIDC_CLIENT_ID, settings.OIDC_SECRET = CLIENT_ID, SECRET
        yield server
        server.closing.set()
        server.shutdown()
