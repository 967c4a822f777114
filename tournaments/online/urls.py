from django.urls import path

from tournaments.online import views

urlpatterns = [
    path("<uuid:tournament_id>/fixtures/<int:number>/move/", views.move, name="move_fixture"),
]
