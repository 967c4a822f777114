from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation


def public_url(request: HttpRequest, path: str) -> str:
    """On the site's public address if it has one: a proxy or a tunnel may give another host."""
    if settings.SITE_URL:
        return f"{settings.SITE_URL.scheme}://{settings.SITE_URL.netloc}{path}"
    return request.build_absolute_uri(path)


def link_to_share(request: HttpRequest, route: str, *args: object) -> str:
    """A full address with no language prefix, so that whoever opens it gets their own language."""
    with translation.override(settings.LANGUAGE_CODE):
        return public_url(request, reverse(route, args=args))
