from django.urls import path

from tournaments.unbuilt import unbuilt

urlpatterns = [
    path("player/<slug:entrant_key>/", unbuilt, name="own"),
]
