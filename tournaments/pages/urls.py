from django.urls import path

from tournaments.unbuilt import unbuilt

urlpatterns = [
    path("<uuid:tournament_id>/", unbuilt, name="tournament"),
    path("<uuid:tournament_id>/standings/", unbuilt, name="standings"),
    path("<uuid:tournament_id>/projector/", unbuilt, name="projector"),
]
