"""The public puzzles. A job finds them ahead; without it a page finds a quick one."""

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.costly_work import Checkpoint, claim
from games.puzzles import selfplay
from games.rules import STOCK_GAMES, Game, Variant
from games.rules.shuffle import new_seed
from learning.models import Puzzle

RESERVE = 8  # Of each game, that nobody has tried.
MOST = 5000  # Of each game.


def in_stock(game: Game) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(game=game, owner=None, day=None)


def top_up(checkpoint: Checkpoint) -> None:
    """Replace those that have been tried, with each kind in turn."""
    kinds = list(selfplay.Kind)
    while game := _shortest():
        kind = kinds[in_stock(game).count() % len(kinds)]
        position = selfplay.find(new_seed(), game, kind, on_miss=checkpoint)
        Puzzle.objects.create(**Puzzle.fields_of(position))
        checkpoint()


def first_or_quick_one(unseen: QuerySet[Puzzle], game: Game) -> Puzzle:
    """Raises `BusyError` while somebody else is finding one."""
    if puzzle := unseen.first():
        return puzzle
    with claim(f"puzzle:{game}"):
        return unseen.first() or Puzzle.objects.create(**_find_quickly(game))


def puzzle_of_the_day() -> Puzzle:
    """Found on its day and no sooner. Raises `BusyError` while somebody else is finding it."""
    today = timezone.localdate()
    todays = Puzzle.objects.filter(day=today)
    if puzzle := todays.first():
        return puzzle
    with claim(f"puzzle:{today}"):
        if puzzle := todays.first():
            return puzzle
        # With the stock gone, it is a position of either game.
        fields = _find_quickly(Game.BRISCOLA, cards_held=Variant(Game.BRISCOLA).cards_held)
        return Puzzle.objects.get_or_create(day=today, defaults=fields)[0]


def _find_quickly(game: Game, **options: Any) -> dict[str, Any]:
    return Puzzle.fields_of(selfplay.find(new_seed(), game, selfplay.Kind.LAST_TRICKS, **options))


def _shortest() -> Game | None:
    """The game with the fewest untried, unless each has enough."""
    untried = {
        game: in_stock(game).filter(tries=0).count()
        for game in STOCK_GAMES
        if in_stock(game).count() < MOST
    }
    short = [game for game, count in untried.items() if count < RESERVE]
    return min(short, key=untried.__getitem__, default=None)
