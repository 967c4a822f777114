"""allauth's OpenID Connect client, with deadlines, and taking nothing but the player's id."""

import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import requests
from allauth.socialaccount import app_settings
from allauth.socialaccount.models import SocialApp, SocialLogin, SocialToken
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext

from accounts.provider.links import ProviderError
from accounts.sharing import public_url

logger = logging.getLogger(__name__)

DISCOVERY_KEPT_SECONDS = 60 * 60
ADDRESSES = ("issuer", "authorization_endpoint", "token_endpoint", "jwks_uri")
# allauth reads the provider's answers as if they were well formed.
JUNK = (OAuth2Error, requests.RequestException, AttributeError, LookupError, TypeError, ValueError)

_callers = ThreadPoolExecutor(max_workers=8, thread_name_prefix="provider")


class ImpatientSession(requests.Session):
    """The timeout of requests is for each read, so an answer that trickles would outlast it."""

    def request(self, *args: Any, **kwargs: Any) -> requests.Response:
        seconds = app_settings.REQUESTS_TIMEOUT
        call = _callers.submit(super().request, *args, **kwargs | {"timeout": seconds})
        try:
            return call.result(seconds)
        finally:
            call.cancel()


class Client(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    @cached_property
    def openid_config(self) -> dict[str, Any]:
        key = f"provider:{settings.OIDC_URL}"
        config: dict[str, Any] | None = cache.get(key)
        if config is None:
            with _asking_for("configuration"):
                config = super().openid_config
                if not _is_usable(config):
                    raise ValueError
            cache.set(key, config, DISCOVERY_KEPT_SECONDS)
        return config

    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        with translation.override(settings.LANGUAGE_CODE):
            return public_url(request, reverse("provider_callback"))

    def get_access_token_data(self, *args: Any, **kwargs: Any) -> Any:
        with _asking_for("token"):
            return super().get_access_token_data(*args, **kwargs)

    def parse_token(self, data: dict[str, Any]) -> SocialToken:
        return SocialToken()  # The site never calls the provider on a player's behalf.

    def complete_login(
        self, request: HttpRequest, app: SocialApp, token: SocialToken, **kwargs: Any
    ) -> SocialLogin:
        with _asking_for("identity"):
            uid = self._decode_id_token(app, kwargs["response"]["id_token"])["sub"]
            if not (uid.isprintable() and 0 < len(uid) <= app_settings.UID_MAX_LENGTH):
                raise ValueError
        return self.get_provider().sociallogin_from_response(request, {"sub": uid})


class Provider(OpenIDConnectProvider):  # type: ignore[misc]
    oauth2_adapter_class = Client

    def __init__(self, request: HttpRequest) -> None:
        app = SocialApp(
            provider=self.id,
            provider_id=settings.OIDC_URL,
            name=settings.OIDC_NAME,
            client_id=settings.OIDC_CLIENT_ID,
            secret=settings.OIDC_SECRET,
            settings={
                "server_url": settings.OIDC_URL,
                "scope": ["openid"],
                "oauth_pkce_enabled": True,
            },
        )
        super().__init__(request, app)

    def extract_extra_data(self, data: dict[str, Any]) -> dict[str, Any]:
        return {}


def _is_usable(config: dict[str, Any]) -> bool:
    methods = config.get("token_endpoint_auth_methods_supported", [])
    return isinstance(methods, list) and all(_is_safe(config[name]) for name in ADDRESSES)


def _is_safe(url: str) -> bool:
    """As safe as the issuer's own address: TLS is what vouches for an identity."""
    scheme = settings.OIDC_URL.partition(":")[0]
    return url.startswith(("https://", f"{scheme}://")) and url.isprintable()


@contextmanager
def _asking_for(what: str) -> Iterator[None]:
    """Logs only the kind of fault, since its text may quote a token."""
    try:
        yield
    except (TimeoutError, requests.Timeout, requests.ConnectionError) as error:
        logger.warning("The sign-in provider gave no %s: %s", what, type(error).__name__)
        raise ProviderError(gettext("%(provider)s did not answer. Try again later.")) from None
    except JUNK as error:
        logger.warning("The sign-in provider gave a bad %s: %s", what, type(error).__name__)
        raise unusable_answer() from None


def unusable_answer() -> ProviderError:
    return ProviderError(gettext("%(provider)s gave an answer that this site cannot use."))
