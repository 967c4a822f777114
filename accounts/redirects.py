"""Sending a visitor back to the page they came from."""

from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def next_page(request: HttpRequest, default: str) -> str:
    """The `next` parameter, if it is a path on this site."""
    path = request.POST.get("next") or request.GET.get("next", "")
    return path if is_local_path(path) else default


def is_local_path(url: str) -> bool:
    return url.startswith("/") and url.isprintable() and url_has_allowed_host_and_scheme(url, None)
