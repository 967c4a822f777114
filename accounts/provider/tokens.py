"""From the code that a browser brings back, to the identity that the provider vouches for."""

import time
from dataclasses import dataclass
from http import HTTPStatus
from math import inf
from typing import Any, TypeGuard
from urllib.parse import quote_plus

import jwt
import requests
from allauth.socialaccount import app_settings
from django.conf import settings
from django.core.cache import cache

from accounts.provider.calls import ask, error_code, fields_of, unusable
from accounts.provider.discovery import BASIC, Configuration

CLOCKS_DIFFER_SECONDS = 60
OLDEST_TOKEN_SECONDS = 60 * 60
REFUSED = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)


@dataclass(frozen=True)
class Identity:
    uid: str
    signed_in_at: float | None  # When the provider last made them prove it, if it says.


def redeem(provider: Configuration, grant: dict[str, str]) -> object:
    """The ID token for a code.

    A provider lists every way of sending a secret that it knows, but may hold this site to one
    of them. So they are tried in turn, and the one that it recognised goes first next time.
    """
    key = f"provider-secret-method:{settings.OIDC_URL}:{settings.OIDC_CLIENT_ID}"
    recognised, refusals = cache.get(key), []
    for method in sorted(provider.secret_methods, key=lambda each: each != recognised):
        answer = _post(provider.token_endpoint, grant, method)
        fields = fields_of(answer)
        is_granted = answer.status_code == HTTPStatus.OK and "id_token" in fields
        code = error_code(fields.get("error"))
        if is_granted or code == "invalid_grant":
            cache.set(key, method, None)
        if is_granted:
            return fields["id_token"]
        refusals.append(f"status {answer.status_code} and {code} with {method}")
        if answer.status_code not in REFUSED:
            break
    raise unusable(f"it gave no ID token, but {', then '.join(refusals)}")


def _post(url: str, grant: dict[str, str], method: str) -> requests.Response:
    client, secret = settings.OIDC_CLIENT_ID, settings.OIDC_SECRET
    if method == BASIC:  # Encoded first, as RFC 6749 asks in section 2.3.1.
        form, auth = grant, (quote_plus(client), quote_plus(secret))
    else:
        form, auth = grant | {"client_id": client, "client_secret": secret}, None
    # A redirect could take the secret anywhere.
    return ask("token", "POST", url, data=form, auth=auth, allow_redirects=False)


def identity_in(token: Any, issuer: str) -> Identity:
    """Checked as OpenID Connect Core 1.0, section 3.1.3.7 asks, with TLS for its signature."""
    try:
        claims = jwt.decode(token, options={"verify_signature": False})
    except (jwt.PyJWTError, ValueError):
        raise unusable("its ID token is not a JWT, or is encrypted") from None
    now, client = time.time(), settings.OIDC_CLIENT_ID
    latest = now + CLOCKS_DIFFER_SECONDS
    uid, audience = claims.get("sub"), claims.get("aud")
    audiences = audience if isinstance(audience, list) else [audience]
    holds = {
        "iss": claims.get("iss") == issuer,
        "sub": _is_id(uid),
        "aud": client in audiences,
        "azp": claims.get("azp", client if len(audiences) == 1 else None) == client,
        "exp": _is_between(claims.get("exp"), now, inf),
        "iat": _is_between(claims.get("iat"), now - OLDEST_TOKEN_SECONDS, latest),
        "nbf": _is_between(claims.get("nbf", now), -inf, latest),
    }
    if wrong := [name for name, is_right in holds.items() if not is_right]:
        raise unusable(f"its ID token has a wrong or missing {', '.join(wrong)}")
    signed_in_at = claims.get("auth_time")
    return Identity(claims["sub"], signed_in_at if _is_between(signed_in_at, 0, latest) else None)


def _is_id(uid: object) -> bool:
    return (
        isinstance(uid, str) and uid.isprintable() and 0 < len(uid) <= app_settings.UID_MAX_LENGTH
    )


def _is_between(moment: object, start: float, end: float) -> TypeGuard[float]:
    return isinstance(moment, int | float) and not isinstance(moment, bool) and start < moment < end
