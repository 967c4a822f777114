"""Elo ratings for players and puzzles, so that each meets its match."""

from django.db.models import F, QuerySet

from accounts.models import Player
from learning.models import Puzzle, Solving

FIRST_RATING = 1000
SETTLING = 10  # Puzzles over which a newcomer's rating moves fast.
NEWCOMERS_STEP, PLAYERS_STEP, PUZZLES_STEP = 100, 40, 16


def rated(player: Player) -> QuerySet[Solving]:
    """The latest first."""
    return player.solvings.exclude(rating=None).order_by("-finished_at", "-pk")


def rating_of(player: Player | None) -> int:
    latest = rated(player).values_list("rating", flat=True).first() if player else None
    return FIRST_RATING if latest is None else latest


def rate(solving: Solving) -> None:
    """Sets its rating and change, and moves the puzzle's. The player is locked."""
    player, puzzle = solving.player, solving.puzzle
    before = rating_of(player)
    surprise = bool(solving.solved) - 1 / (1 + 10 ** ((puzzle.rating - before) / 400))
    step = NEWCOMERS_STEP if rated(player)[:SETTLING].count() < SETTLING else PLAYERS_STEP
    solving.change = round(step * surprise)
    solving.rating = before + solving.change
    Puzzle.objects.filter(pk=puzzle.pk).update(
        rating=F("rating") - round(PUZZLES_STEP * surprise), tries=F("tries") + 1
    )
