from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils import translation

THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


def public_url(request: HttpRequest, path: str) -> str:
    """On the site's public address if it has one: a proxy or a tunnel may give another host."""
    if settings.SITE_URL:
        return f"{settings.SITE_URL.scheme}://{settings.SITE_URL.netloc}{path}"
    return request.build_absolute_uri(path)


def link_to_share(request: HttpRequest, route: str, *args: object) -> str:
    """A full address with no language prefix, so that whoever opens it gets their own language."""
    with translation.override(settings.LANGUAGE_CODE):
        path = reverse(route, args=args)
    # The host of a household's site may be at "localhost", which no other phone could open.
    if settings.LAN_URL and split_domain_port(request.get_host())[0] in THIS_MACHINE:
        return f"{settings.LAN_URL}{path}"
    return public_url(request, path)
