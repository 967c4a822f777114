from django.urls import include, path, re_path

from brisca_site.pages import landing, languages, manifest, privacy, profile

urlpatterns = [
    path("", landing.home, name="home"),
    re_path(r"^(?P<game>brisca|briscola)/\Z", landing.game, name="game"),
    path("", include("games.urls")),
    path("profile/", profile.profile, name="profile"),
    path("profile/history/", profile.history, name="history"),
    path("profile/download/", privacy.download_data, name="download_data"),
    path("profile/delete/", privacy.delete_data, name="delete_data"),
    path("privacy/", privacy.privacy, name="privacy"),
    path("language/<slug:language>/", languages.choose_language, name="choose_language"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
]
