"""Sending a visitor back to the page they came from."""

from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def next_page(request: HttpRequest, default: str) -> str:
    """The `next` parameter, if it is a path on this site."""
    path = request.POST.get("next") or request.GET.get("next", "")
    is_path = path.startswith("/") and path.isprintable()
    return path if is_path and url_has_allowed_host_and_scheme(path, None) else default
