from django.urls import include, path

from brisca_site.pages import faq, landing, languages, manifest, privacy, profile, tournament_report

urlpatterns = [
    path("", landing.home, name="home"),
    path("", include("games.urls")),  # First: it registers the "game" converter.
    path("<game:game>/", landing.game, name="game"),
    path("faq/", faq.faq, name="faq"),
    path("profile/", profile.profile, name="profile"),
    path("profile/history/", profile.history, name="history"),
    path("profile/download/", privacy.download_data, name="download_data"),
    path("profile/delete/", privacy.delete_data, name="delete_data"),
    path("privacy/", privacy.privacy, name="privacy"),
    path(
        "tournaments/<uuid:tournament_id>/report/",
        tournament_report.report,
        name="report_tournament",
    ),
    path("language/<slug:language>/", languages.choose_language, name="choose_language"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
]
