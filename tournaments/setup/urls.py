from django.urls import path

from tournaments.unbuilt import unbuilt

urlpatterns = [
    path("", unbuilt, name="index"),
    path("new/", unbuilt, name="new"),
    path("<uuid:tournament_id>/settings/", unbuilt, name="settings"),
]
