from django.urls import include, path

app_name = "tournaments"
urlpatterns = [
    path("", include("tournaments.pages.urls")),
    path("", include("tournaments.own.urls")),
    path("", include("tournaments.online.urls")),
    path("", include("tournaments.desk.urls")),
    path("", include("tournaments.entries.urls")),
    path("", include("tournaments.paper.urls")),
    path("", include("tournaments.setup.urls")),
]
