"""A drill: puzzles in which the card that a habit would play is clearly wrong."""

from django.urls import reverse

from games.rules import Game
from games.skill.habits import Habit


def drill_url(habit: Habit, game: Game) -> str:
    return reverse("learning:puzzles", query={"game": game, "habit": habit})
