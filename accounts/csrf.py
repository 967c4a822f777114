"""Signing in changes the CSRF secret. A form that was open in another tab still goes through."""

from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.middleware import csrf

EARLIER_SECRET = "csrf_before_sign_in"  # A key of the session.


@receiver(user_logged_in)
def keep_earlier_secret(request: HttpRequest, **kwargs: Any) -> None:
    if secret := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        request.session[EARLIER_SECRET] = secret


class CsrfViewMiddleware(csrf.CsrfViewMiddleware):
    def process_view(self, request: HttpRequest, *view: Any) -> Any:
        refusal = super().process_view(request, *view)
        # The earlier secret may have been planted, so it counts only beside an Origin header,
        # which Django holds to be this site's.
        if refusal and "Origin" in request.headers and EARLIER_SECRET in request.session:
            request.COOKIES[settings.CSRF_COOKIE_NAME] = request.session[EARLIER_SECRET]
            return super().process_view(request, *view)
        return refusal
