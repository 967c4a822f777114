"""The public puzzles. A job finds them ahead; without it a page finds a quick one."""

from itertools import islice

from django.db.models import QuerySet
from django.utils import timezone

from games.puzzles import selfplay
from games.rules import Game, Variant
from games.rules.shuffle import new_seed
from learning.models import Puzzle

RESERVE = 100  # Of each game, that nobody has tried.
MOST = 5000  # Of each game.


def in_stock(game: Game) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(game=game, owner=None, day=None)


def top_up() -> None:
    """One of each kind for the game that has fewer, which takes a few seconds."""
    untried = {
        game: in_stock(game).filter(tries=0).count()
        for game in Game
        if in_stock(game).count() < MOST
    }
    for game in sorted(untried, key=untried.__getitem__)[:1]:
        if untried[game] < RESERVE:
            for position in islice(selfplay.puzzles(new_seed(), game), len(selfplay.Kind)):
                Puzzle.objects.create(**Puzzle.fields_of(position))


def add_quick_one(game: Game) -> Puzzle:
    position = selfplay.find(new_seed(), game, selfplay.Kind.LAST_TRICKS)
    return Puzzle.objects.create(**Puzzle.fields_of(position))


def puzzle_of_the_day() -> Puzzle:
    """Found on its day and no sooner. With the stock gone, it is a position of either game."""
    today = timezone.localdate()
    if puzzle := Puzzle.objects.filter(day=today).first():
        return puzzle
    kind = selfplay.Kind.LAST_TRICKS
    position = selfplay.find(
        new_seed(), Game.BRISCOLA, kind, cards_held=Variant(Game.BRISCOLA).cards_held
    )
    return Puzzle.objects.get_or_create(day=today, defaults=Puzzle.fields_of(position))[0]
