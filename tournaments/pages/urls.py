from django.urls import path

from tournaments.pages import views

urlpatterns = [
    path("<uuid:tournament_id>/version/", views.version, name="version"),
    path("<uuid:tournament_id>/", views.tournament, name="tournament"),
    path("<uuid:tournament_id>/standings/", views.standings, name="standings"),
    path("<uuid:tournament_id>/projector/", views.projector, name="projector"),
]
