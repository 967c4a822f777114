"""Every push service at once, on loopback, and browsers that can read what it is sent.

The site is told that this is its https proxy, and to trust its certificate. So it runs as it would
for real, with its own rule about addresses, and nothing leaves the machine.
"""

import hmac
import json
import secrets
import ssl
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import Any, Self

from cryptography import x509
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from django.utils.http import urlsafe_base64_encode

from benchmarks.rig.servers import LOOPBACK

GOOGLE, MOZILLA, APPLE = HOSTS = (
    "fcm.googleapis.com",
    "updates.push.services.mozilla.com",
    "web.push.apple.com",
)
LONGEST_HANG_SECONDS = 120


@dataclass(frozen=True)
class Push:
    endpoint: str
    headers: Message
    body: bytes


@dataclass
class Browser:
    host: str = GOOGLE
    key: ec.EllipticCurvePrivateKey = field(
        default_factory=lambda: ec.generate_private_key(ec.SECP256R1())
    )
    auth: bytes = field(default_factory=lambda: secrets.token_bytes(16))

    @property
    def endpoint(self) -> str:
        return f"https://{self.host}/send/{self.point.hex()[:24]}"

    @property
    def point(self) -> bytes:
        return self.key.public_key().public_bytes(
            pem.Encoding.X962, pem.PublicFormat.UncompressedPoint
        )

    @property
    def subscription(self) -> dict[str, str]:
        p256dh, auth = map(urlsafe_base64_encode, (self.point, self.auth))
        return {"endpoint": self.endpoint, "p256dh": p256dh, "auth": auth}

    def decrypt(self, body: bytes) -> bytes:
        """By the steps of RFC 8291, section 3.4, and with none of the site's code."""

        def mac(key: bytes, text: bytes) -> bytes:
            return hmac.digest(key, text, "sha256")

        salt, sender, record = body[:16], body[21:86], body[86:]
        theirs = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender)
        combined = mac(self.auth, self.key.exchange(ec.ECDH(), theirs))
        prk = mac(salt, mac(combined, b"WebPush: info\0" + self.point + sender + b"\1"))
        key = mac(prk, b"Content-Encoding: aes128gcm\0\1")[:16]
        padded = AESGCM(key).decrypt(mac(prk, b"Content-Encoding: nonce\0\1")[:12], record, None)
        assert padded.endswith(b"\2")
        return padded[:-1]


class PushService(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__((LOOPBACK, 0), _Handler)
        self.pushes: list[Push] = []
        self.calls: list[str] = []  # The host of each connection.
        self.answers: dict[str, tuple[int, dict[str, str]]] = {}  # By endpoint, if not 201.
        self.hung: set[str] = set()  # Hosts that take a connection, and say nothing.
        self.answering, self.closing = Event(), Event()
        self.answering.set()  # Until it is set again, pushes are taken but not acknowledged.
        self.folder = tempfile.TemporaryDirectory()
        self.certificate = Path(self.folder.name, "certificate.pem")
        self.certificate.write_bytes(_self_signed())
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(self.certificate)

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.closing.set()
        self.answering.set()
        self.shutdown()
        self.server_close()
        self.folder.cleanup()

    @property
    def env(self) -> dict[str, str]:
        proxy, direct = f"http://{LOOPBACK}:{self.server_port}", f"{LOOPBACK},localhost"
        names = {"https_proxy": proxy, "no_proxy": direct}
        names |= {name.upper(): value for name, value in names.items()}
        return names | {"REQUESTS_CA_BUNDLE": str(self.certificate)}

    def read_by(self, browser: Browser) -> list[dict[str, Any]]:
        theirs = (each for each in list(self.pushes) if each.endpoint == browser.endpoint)
        return [json.loads(browser.decrypt(each.body)) for each in theirs]


class _Handler(BaseHTTPRequestHandler):
    server: PushService

    def do_CONNECT(self) -> None:
        host = self.path.removesuffix(":443")
        self.server.calls.append(host)
        if host in self.server.hung:
            self.server.closing.wait(LONGEST_HANG_SECONDS)
            return
        self.send_response(200)
        self.end_headers()
        with suppress(OSError), self.server.tls.wrap_socket(self.request, True) as tunnel:
            _Handler(tunnel, self.client_address, self.server)

    def do_POST(self) -> None:
        endpoint = f"https://{self.headers['Host']}{self.path}"
        body = self.rfile.read(length := int(self.headers["Content-Length"]))
        status, headers = self.server.answers.get(endpoint, (201, {}))
        if status == 201 and len(body) == length:
            self.server.pushes.append(Push(endpoint, self.headers, body))
        self.server.answering.wait(LONGEST_HANG_SECONDS)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *message: Any) -> None:
        pass


def _self_signed() -> bytes:
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Push")
    since, until = datetime(2000, 1, 1, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, since, until)
        .add_extension(x509.SubjectAlternativeName(map(x509.DNSName, HOSTS)), critical=False)
        .sign(key, SHA256())
    )
    private = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    return private + certificate.public_bytes(pem.Encoding.PEM)
