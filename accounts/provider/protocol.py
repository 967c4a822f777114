"""allauth keeps the state and signs the player in. It is given nothing but their id."""

from typing import Any

from allauth.socialaccount.models import SocialApp, SocialLogin, SocialToken
from allauth.socialaccount.providers.oauth2.client import OAuth2Client
from allauth.socialaccount.providers.oauth2.views import OAuth2Adapter
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation

from accounts.provider.discovery import configuration
from accounts.provider.tokens import identity_in, redeem
from accounts.sharing import public_url


class Client(OAuth2Client):  # type: ignore[misc]
    def get_redirect_url(self, authorization_url: str, *args: Any) -> str:
        """allauth would put a second "?" after an endpoint's own query."""
        address, _, query = authorization_url.partition("?")
        return "&".join(filter(None, [super().get_redirect_url(address, *args), query]))

    def get_access_token(self, code: str, pkce_code_verifier: str) -> object:
        grant = {
            "grant_type": "authorization_code",
            "code": code,
            "code_verifier": pkce_code_verifier,
            "redirect_uri": self.callback_url,
        }
        return redeem(configuration(), grant)


class CodeFlow(OAuth2Adapter):  # type: ignore[misc]
    provider_id = OpenIDConnectProvider.id
    client_class = Client

    @property
    def authorize_url(self) -> str:
        return configuration().authorization_endpoint

    @property
    def access_token_url(self) -> str:
        return configuration().token_endpoint

    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        with translation.override(settings.LANGUAGE_CODE):
            return public_url(request, reverse("provider_callback"))

    def parse_token(self, data: object) -> SocialToken:
        return SocialToken()  # The site never calls the provider on a player's behalf.

    def complete_login(self, request: HttpRequest, *args: Any, response: object) -> SocialLogin:
        identity = identity_in(response, configuration().issuer)
        login = self.get_provider().sociallogin_from_response(request, {"sub": identity.uid})
        login.state["signed_in_at"] = identity.signed_in_at
        return login


class Provider(OpenIDConnectProvider):  # type: ignore[misc]
    def __init__(self, request: HttpRequest) -> None:
        app = SocialApp(
            provider=self.id,
            provider_id=settings.OIDC_URL,
            name=settings.OIDC_NAME,
            client_id=settings.OIDC_CLIENT_ID,
            settings={"scope": ["openid"], "oauth_pkce_enabled": True},
        )
        super().__init__(request, app)

    def get_oauth2_adapter(self, request: HttpRequest) -> CodeFlow:
        return CodeFlow(request)

    def extract_extra_data(self, data: dict[str, Any]) -> dict[str, Any]:
        return {}
