"""Which language a visitor gets. The address decides; English has no prefix."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.redirects import next_page
from notices import wishes

CHOICE_KEPT_SECONDS = 366 * 24 * 60 * 60


def in_language(path: str, language: str) -> str:
    """The address of the same page in another language.

    >>> in_language("/es/faq/?a=1", "it"), in_language("/it/", "en"), in_language("/", "es")
    ('/it/faq/?a=1', '/', '/es/')
    """
    first, _, rest = path.lstrip("/").partition("/")
    bare = rest.lstrip("/\\") if first in dict(settings.LANGUAGES) else path.lstrip("/\\")
    return f"/{bare}" if language == settings.LANGUAGE_CODE else f"/{language}/{bare}"


@require_safe
@never_cache
def choose_language(request: HttpRequest, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    wishes.note_language(request, language)
    response = HttpResponseRedirect(in_language(next_page(request, default="/"), language))
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=CHOICE_KEPT_SECONDS,
        secure=request.is_secure(),
        httponly=True,
        samesite="Lax",
    )
    return response


class PreferredLanguageMiddleware(MiddlewareMixin):
    """Lead from an unprefixed page to the language last chosen, or else to the browser's."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        if not _opens_unprefixed_page(request):
            return None
        language = translation.get_language_from_request(request)
        if language == settings.LANGUAGE_CODE:
            return None
        with translation.override(language):
            if not is_valid_path(in_language(request.path_info, language)):
                return None
        response = HttpResponseRedirect(in_language(request.get_full_path(), language))
        add_never_cache_headers(response)
        return response


def _opens_unprefixed_page(request: HttpRequest) -> bool:
    return (
        request.method in ("GET", "HEAD")
        and "HX-Request" not in request.headers
        and request.path_info.endswith("/")  # Files and /healthz do not.
        and translation.get_language_from_path(request.path_info) is None
    )
