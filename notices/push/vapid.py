"""RFC 8292: the key by which push services know this site.

It follows from the site's secret, which all its hosts share and a restore brings back.
"""

import time
from email.utils import parseaddr
from functools import lru_cache
from urllib.parse import urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from notices.push.encryption import CURVE, point_of

HOUR_SECONDS = 3600
VALID_HOURS = 12  # At most 24 are allowed. This leaves room for a wrong clock on either side.


def public_key() -> str:
    return _keys(settings.SECRET_KEY)[1]


def authorization(endpoint: str, site: str) -> str:
    audience, hour = f"https://{urlsplit(endpoint).netloc}", int(time.time()) // HOUR_SECONDS
    token = _token(settings.SECRET_KEY, audience, _contact(site), hour)
    return f"vapid t={token}, k={public_key()}"


def _contact(site: str) -> str:
    if not settings.CONTACT and site.startswith("https:"):
        return site
    return f"mailto:{settings.CONTACT or parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"


@lru_cache(maxsize=64)  # A service can then cache its check of the signature.
def _token(secret: str, audience: str, contact: str, hour: int) -> str:
    claims = {"aud": audience, "sub": contact, "exp": (hour + VALID_HOURS) * HOUR_SECONDS}
    return jwt.encode(claims, _keys(secret)[0], "ES256")


@lru_cache(maxsize=1)
def _keys(secret: str) -> tuple[ec.EllipticCurvePrivateKey, str]:
    # A change here ends every subscription. 31 bytes are always below the order of the curve.
    digest = salted_hmac("web push", "vapid", secret, algorithm="sha256").digest()
    private = ec.derive_private_key(int.from_bytes(digest[:31]), CURVE)
    return private, urlsafe_base64_encode(point_of(private.public_key()))
