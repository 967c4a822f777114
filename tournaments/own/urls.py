from django.urls import path

from tournaments.own import views

urlpatterns = [
    path("player/<slug:entrant_key>/", views.own, name="own"),
]
