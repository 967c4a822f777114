from django.urls import path

from tournaments.own import views

urlpatterns = [
    path("player/<slug:entrant_key>/", views.own, name="own"),
    path("player/<slug:entrant_key>/poll/", views.poll, name="own_poll"),
    path("player/<slug:entrant_key>/claim/", views.claim, name="claim"),
    path("player/<slug:entrant_key>/release/", views.release, name="release"),
    path("<uuid:tournament_id>/entries/<int:entry>/free/", views.free, name="free_link"),
]
