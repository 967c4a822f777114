"""The public puzzles. A job finds them ahead; without it a page finds a quick one."""

from itertools import product
from typing import Any

from django.db.models import Case, Count, Q, QuerySet, When
from django.utils import timezone

from accounts.costly_work import BusyError, Checkpoint, claim, one_slice
from games.puzzles import selfplay
from games.rules import STOCK_GAMES, Game, Variant
from games.rules.shuffle import new_seed
from games.skill.habits import Habit
from learning.models import Puzzle

RESERVE = 8  # Of each game, that nobody has tried.
MOST = 5000  # Of each game.
DRILLS_RESERVE, DRILLS_MOST = 4, 200  # The same, of each habit in each game.
WORTH_OF_A_HINT = 300  # Points of rating, at a guess: a drill says what to look out for.


def in_stock(game: Game) -> QuerySet[Puzzle]:
    return _public().filter(game=game).exclude(theme__in=Habit)


def in_drill(game: Game, habit: Habit) -> QuerySet[Puzzle]:
    return _public().filter(game=game, theme=habit)


def top_up(checkpoint: Checkpoint) -> None:
    """Replace those that have been tried, with each kind in turn."""
    kinds = list(selfplay.Kind)
    while shortest := _shortest():
        game, habit = shortest
        if habit:
            _add_to_drill(game, habit, checkpoint)
        else:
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


def first_or_new_drill(unseen: QuerySet[Puzzle], game: Game, habit: Habit) -> Puzzle:
    """Raises `BusyError` while somebody else is finding one, or after a slice without luck."""
    if puzzle := unseen.first():
        return puzzle
    with claim(f"puzzle:{game}:{habit}"), one_slice() as checkpoint:
        return unseen.first() or _add_to_drill(game, habit, checkpoint)
    raise BusyError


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


def _public() -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(owner=None, day=None)


def _find_quickly(game: Game, **options: Any) -> dict[str, Any]:
    return Puzzle.fields_of(selfplay.find(new_seed(), game, selfplay.Kind.LAST_TRICKS, **options))


def _add_to_drill(game: Game, habit: Habit, checkpoint: Checkpoint) -> Puzzle:
    position = selfplay.find_drill(new_seed(), game, habit, on_miss=checkpoint)
    drill = {"theme": habit, "rating": position.difficulty - WORTH_OF_A_HINT}
    return Puzzle.objects.create(**Puzzle.fields_of(position) | drill)


def _shortest() -> tuple[Game, Habit | None] | None:
    """The stock or drill that is furthest below its reserve, if any is. It takes one query."""
    drill = Case(When(theme__in=Habit, then="theme"), default=None)
    shelves = _public().values_list("game", drill)
    counts = shelves.annotate(untried=Count("pk", filter=Q(tries=0)), held=Count("pk"))
    stocked = {(game, habit): (untried, held) for game, habit, untried, held in counts}

    def lacking(habit: Habit | None, game: Game) -> int:
        untried, held = stocked.get((game, habit), (0, 0))
        reserve, most = (DRILLS_RESERVE, DRILLS_MOST) if habit else (RESERVE, MOST)
        return int(min(reserve - untried, most - held))

    habit, game = max(product([None, *Habit], STOCK_GAMES), key=lambda shelf: lacking(*shelf))
    return (game, habit) if lacking(habit, game) > 0 else None
