"""What the provider says of itself, checked as OpenID Connect Discovery 1.0, section 4.3 asks."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import cache

from accounts.provider.calls import ask, fields_of, unusable

KEPT_SECONDS = 60 * 60
ENDPOINTS = ("authorization_endpoint", "token_endpoint", "jwks_uri")
POST, BASIC = "client_secret_post", "client_secret_basic"


@dataclass(frozen=True)
class Configuration:
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    secret_methods: tuple[str, ...]  # The ways in which it might take the site's secret.


def configuration() -> Configuration:
    key = f"provider:{settings.OIDC_URL}"
    if document := cache.get(key):
        return _checked(document)
    document = _fetch()
    found = _checked(document)
    cache.set(key, document, KEPT_SECONDS)
    return found


def _fetch() -> dict[str, Any]:
    url = f"{settings.OIDC_URL}/.well-known/openid-configuration"
    answer = ask("configuration", "GET", url)
    if not all(_is_safe(step.url) for step in (*answer.history, answer)):
        raise unusable(f"{url} redirects to an address that is not https")
    if not (answer.ok and (document := fields_of(answer))):
        raise unusable(f"{url} holds no configuration (status {answer.status_code})")
    return document


def _checked(document: dict[str, Any]) -> Configuration:
    issuer = document.get("issuer")
    if issuer not in (settings.OIDC_URL, f"{settings.OIDC_URL}/"):  # The setting drops that slash.
        raise unusable(f"its issuer is {issuer!r:.200}, but BRISCA_OIDC_URL is {settings.OIDC_URL}")
    for name in ENDPOINTS:
        if not _is_safe(document.get(name)):
            raise unusable(f"its {name} is not an https address")
    offered = document.get("token_endpoint_auth_methods_supported") or [POST, BASIC]
    methods = tuple(each for each in (POST, BASIC) if isinstance(offered, list) and each in offered)
    if not methods:
        raise unusable(f"it offers neither {POST} nor {BASIC}")
    return Configuration(
        document["issuer"], document["authorization_endpoint"], document["token_endpoint"], methods
    )


def _is_safe(address: object) -> bool:
    """TLS is what vouches for an identity. Only an issuer on loopback may do without."""
    if not (isinstance(address, str) and address.isprintable()) or "#" in address:
        return False
    try:
        url, issuer = urlsplit(address), urlsplit(settings.OIDC_URL)
    except ValueError:
        return False
    is_beside_issuer = (url.scheme, url.hostname) == (issuer.scheme, issuer.hostname)
    return bool(url.hostname) and (url.scheme == "https" or is_beside_issuer)
