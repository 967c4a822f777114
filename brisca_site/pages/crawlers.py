"""What search engines read. These addresses have no language prefix."""

from typing import Any

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.contrib.sitemaps.views import sitemap
from django.http import HttpRequest, HttpResponse
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from accounts.sharing import public_url
from games.rules import Game

Route = tuple[str, ...]  # A URL's name, then its arguments.

PUBLIC_PAGES: list[Route] = [
    ("home",),
    *((name, str(game)) for game in Game for name in ("game", "rules")),
    ("faq",),
    ("learning:learn",),
    ("leaderboard:daily",),
    ("leaderboard:board",),
    ("leaderboard:new_link",),
    ("invitations:new",),
    ("ratings:play",),
    ("ratings:ladder",),
    ("tournaments:index",),
    ("matches:fair_deal",),
    ("moderation:fair_play",),
    ("privacy",),
]


class PublicPages(Sitemap):  # type: ignore[type-arg]
    i18n = alternates = x_default = True

    def items(self) -> list[Route]:
        return PUBLIC_PAGES

    def location(self, item: Route) -> str:
        return reverse(item[0], args=item[1:])

    def get_protocol(self, protocol: str | None = None) -> str:
        return settings.SITE_URL.scheme if settings.SITE_URL else super().get_protocol(protocol)

    def get_domain(self, site: Any = None) -> str:
        return settings.SITE_URL.netloc if settings.SITE_URL else super().get_domain(site)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Private pages are not listed: they carry `noindex`, which a crawler must fetch to see."""
    lines = [
        "User-agent: *",
        "Disallow: /admin/",
        "Disallow: /language/",
        "Disallow: /*/language/",
        f"Sitemap: {public_url(request, reverse('sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")


urlpatterns = [
    path("robots.txt", robots),
    path("sitemap.xml", require_safe(sitemap), {"sitemaps": {"pages": PublicPages}}, "sitemap"),
]
