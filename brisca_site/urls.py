from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("admin/", admin.site.urls),
    *i18n_patterns(
        path("", include("brisca_site.pages.urls")),
        path("", include("leaderboard.urls")),
        path("", include("matches.urls")),
        path("", include("accounts.urls")),
        prefix_default_language=False,
    ),
]
