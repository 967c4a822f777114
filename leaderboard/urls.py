from django.urls import path

from leaderboard.leagues import views as leagues
from leaderboard.links import views as links
from leaderboard.par.views import beside_par
from leaderboard.views import boards, challenge

app_name = "leaderboard"
urlpatterns = [
    path("daily/", challenge.daily, name="daily"),
    path("daily/start/", challenge.start, name="start"),
    path("daily/practice/", challenge.practise, name="practice"),
    path("challenges/new/", links.new, name="new_link"),
    path("challenges/<uuid:link_id>/", links.show, name="link"),
    path("challenges/<uuid:link_id>/start/", links.start, name="start_link"),
    path("matches/<uuid:match_id>/par/<int:hand>/<int:trick>/", beside_par, name="par"),
    path("leaderboard/", boards.board, name="board"),
    path("leaderboard/compare/<int:attempt_id>/", boards.compare, name="compare"),
    path("leagues/", leagues.index, name="leagues"),
    path("leagues/new/", leagues.found, name="new_league"),
    path("leagues/join/<slug:invitation>/", leagues.join, name="join_league"),
    path("leagues/<uuid:league_id>/", leagues.standings, name="league"),
    path("leagues/<uuid:league_id>/members/", leagues.members, name="league_members"),
    path("leagues/<uuid:league_id>/game/", leagues.choose_game, name="league_game"),
    path("leagues/<uuid:league_id>/leave/", leagues.leave, name="leave_league"),
    path("leagues/<uuid:league_id>/remove/", leagues.remove, name="remove_member"),
    path("leagues/<uuid:league_id>/hand-over/", leagues.hand_over, name="hand_over_league"),
    path("leagues/<uuid:league_id>/renew/", leagues.renew, name="renew_invitation"),
    path("leagues/<uuid:league_id>/delete/", leagues.delete, name="delete_league"),
]
