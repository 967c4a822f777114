"""A member whose account is suspended or closed stays signed in, and is told so on every page."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from accounts.claiming import claim_guest
from accounts.higher_apps import steps
from accounts.models import User
from accounts.players import GUEST_TOKEN
from accounts.refusals import RefusedError, refusal_page


class InactiveError(RefusedError):
    template = "accounts/inactive.html"
    status = HTTPStatus.FORBIDDEN


def require_active(user: User) -> None:
    if not user.is_active:
        steps.inactive_member_came(user)
    if not user.is_active:
        raise InactiveError(gettext("This account is closed"))


class InactiveMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        assert request.resolver_match
        if (
            settings.SESSION_COOKIE_NAME not in request.COOKIES
            or request.resolver_match.view_name in settings.OPEN_TO_INACTIVE_MEMBERS
            or not request.user.is_authenticated
        ):
            return None
        try:
            require_active(request.user)
            # Stored sessions may hold both: suspension used to make a guest of the member.
            if GUEST_TOKEN in request.session:
                claim_guest(request, request.user)
        except RefusedError as error:
            return refusal_page(request, error)
        return None
