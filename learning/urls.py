from django.urls import path

import games.urls  # noqa: F401 - registers the converter for a game
from learning.lesson import views as lesson
from learning.puzzles import views as puzzles
from learning.strength import views as strength

app_name = "learning"
urlpatterns = [
    path("learn/", lesson.learn, name="learn"),
    path("learn/<game:game>/<int:step>/", lesson.step, name="step"),
    path("learn/<game:game>/match/", lesson.first_match, name="first_match"),
    path("puzzles/", puzzles.next_puzzle, name="puzzles"),
    path("puzzles/today/", puzzles.today, name="today"),
    path("puzzles/<uuid:puzzle_id>/", puzzles.show, name="puzzle"),
    path("puzzles/<uuid:puzzle_id>/move/", puzzles.move, name="move"),
    path("puzzles/<uuid:puzzle_id>/why/<int:step>/", puzzles.why, name="why"),
    path("puzzles/<uuid:puzzle_id>/again/", puzzles.again, name="again"),
    path("profile/strength/", strength.how_you_play, name="strength"),
]
