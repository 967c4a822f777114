"""Which puzzle a player gets. It is the same until they answer it, so a reload skips nothing."""

from django.db.models import F, QuerySet
from django.db.models.functions import Abs

from accounts.models import Player
from games.rules import Game
from games.skill.habits import Habit
from learning.models import Puzzle
from learning.puzzles import stock
from learning.puzzles.blunders import next_blunder
from learning.puzzles.ratings import rating_of

KINDER_BY = 100  # Points of rating, at which about two in three are solved.


def next_for(player: Player | None, game: Game) -> Puzzle:
    """One left unfinished; or every other time a blunder of theirs; or one near their rating."""
    unseen = stock.in_stock(game)
    if player is not None:
        solvings = player.solvings.select_related("puzzle")
        begun = solvings.filter(solved=None, puzzle__game=game).exclude(puzzle__theme__in=Habit)
        if unfinished := begun.first():
            return unfinished.puzzle
        last = solvings.order_by("-finished_at", "-pk").first()
        if not (last and last.puzzle.owner_id) and (blunder := next_blunder(player, game)):
            return blunder
        unseen = unseen.exclude(solvings__player=player)
    return stock.first_or_quick_one(_nearest_first(unseen, player), game)


def next_in_drill(player: Player | None, game: Game, habit: Habit) -> Puzzle:
    """One left unfinished, or one near their rating."""
    unseen = stock.in_drill(game, habit)
    if player is not None:
        if unfinished := unseen.filter(solvings__player=player, solvings__solved=None).first():
            return unfinished
        unseen = unseen.exclude(solvings__player=player)
    return stock.first_or_new_drill(_nearest_first(unseen, player), game, habit)


def _nearest_first(puzzles: QuerySet[Puzzle], player: Player | None) -> QuerySet[Puzzle]:
    return puzzles.order_by(Abs(F("rating") - (rating_of(player) - KINDER_BY)), "pk")
