from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path

from accounts import admin_sign_in
from brisca_site.hosting.health import healthz
from brisca_site.pages.offline import offline_page, service_worker
from matches.table.company_views import no_stream

handler400 = "brisca_site.hosting.addresses.bad_request"
handler404 = "brisca_site.pages.not_found.not_found"
handler429 = "accounts.limits.too_many_requests"
handler500 = "brisca_site.hosting.outages.server_error"

admin.site.login = admin_sign_in.login  # type: ignore[method-assign]
admin.site.password_change = admin_sign_in.password_change  # type: ignore[method-assign, assignment]
admin.site.site_header = admin.site.site_title = "Brisca & Briscola"

urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("events/<slug:channel>/", no_stream),
    path("service-worker.js", service_worker, name="service_worker"),
    path("admin/", admin.site.urls),
    path("", include("brisca_site.pages.crawlers")),
    *i18n_patterns(
        # Routes are tried in order, and nearly every request is a move or a poll.
        path("", include("matches.urls")),
        path("", include("matches.invitations.urls")),
        path("", include("ratings.urls")),
        path("", include("brisca_site.pages.urls")),
        path("", include("leaderboard.urls")),
        path("", include("learning.urls")),
        path("", include("moderation.urls")),
        path("tournaments/", include("tournaments.urls")),
        path("", include("matches.review.urls")),
        path("", include("notices.urls")),
        path("", include("accounts.urls")),
        # With no last slash, since a page with one is led to the browser's language.
        path("offline.html", offline_page, name="offline"),
        prefix_default_language=False,
    ),
]
