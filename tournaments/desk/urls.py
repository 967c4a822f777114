from django.urls import include, path

from tournaments.desk import player_views, proposals, result_views, round_views, views

of_a_tournament = [
    path("desk/", views.desk, name="desk"),
    path("log/", views.log_page, name="log"),
    path("draw/", round_views.draw, name="draw"),
    path("draw/take-back/", round_views.take_back_draw, name="take_back_draw"),
    path("draw/swap/", round_views.swap, name="swap"),
    path("time/", round_views.set_time, name="time"),
    path("stop/", round_views.set_stopped, {"is_stopped": True}, name="stop"),
    path("resume/", round_views.set_stopped, {"is_stopped": False}, name="resume"),
    path("fixtures/<int:number>/result/", result_views.result, name="result"),
    path("fixtures/<int:number>/forfeit/", result_views.forfeit, name="forfeit"),
    path("fixtures/<int:number>/take-back/", result_views.take_back, name="take_back_result"),
]
of_a_players_fixture = [
    path("result/", player_views.answer, {"act": proposals.send}, name="send_result"),
    path("confirm/", player_views.answer, {"act": proposals.confirm}, name="confirm_result"),
    path("dispute/", player_views.answer, {"act": proposals.dispute}, name="dispute_result"),
]
urlpatterns = [
    path("<uuid:tournament_id>/", include(of_a_tournament)),
    path("player/<slug:entrant_key>/fixtures/<int:number>/", include(of_a_players_fixture)),
]
