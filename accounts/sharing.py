from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation


def link_to_share(request: HttpRequest, route: str, *args: object) -> str:
    """A full address with no language prefix, so that whoever opens it gets their own language."""
    with translation.override(settings.LANGUAGE_CODE):
        return request.build_absolute_uri(reverse(route, args=args))
