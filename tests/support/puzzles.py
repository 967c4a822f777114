"""Puzzles that are found once for a whole run."""

from functools import cache
from itertools import count

from games.puzzles.endings import sure_points
from games.puzzles.posing import Position, offers_a_choice
from games.puzzles.selfplay import Kind, find
from games.rules import STOCK_GAMES, Card, Game
from games.skill.habits import Habit
from learning.models import Puzzle
from learning.puzzles import playing, stock
from tests.support.review import random_hand


@cache
def position_of(kind, game=Game.BRISCOLA):
    return find("a test", game, kind, cards_held=3)


def new_puzzle(kind=Kind.LAST_TRICKS, game=Game.BRISCOLA, **fields):
    return Puzzle.objects.create(**Puzzle.fields_of(position_of(kind, game)) | fields)


def fill_the_stock():
    """So that a worker does not search for puzzles, which takes as long as its luck decides."""
    for game in STOCK_GAMES:
        fields = Puzzle.fields_of(position_of(Kind.LAST_TRICKS, game))
        Puzzle.objects.bulk_create(Puzzle(**fields) for _ in range(stock.RESERVE))
        drills = [fields | {"theme": habit} for habit in Habit] * stock.DRILLS_RESERVE
        Puzzle.objects.bulk_create(Puzzle(**drill) for drill in drills)


def wrong_card(puzzle):
    return next(card for card in puzzle.figures if card not in puzzle.position.right_cards)


def answer(player, puzzle, right=True):
    """Play it to its end: at its best, or from a wrong first card."""
    line = playing.Line(puzzle.position, [])
    while not line.is_over:
        first = puzzle.position.solution if right else wrong_card(puzzle)
        card = playing.best_move(line.hands[-1]) if line.cards else Card(first)
        playing.play(player, puzzle, line.ply, card)
        line = playing.Line(puzzle.position, [*line.cards, card])
    return player.solvings.get(puzzle=puzzle)


def last_draws():
    """Of random hands of Brisca, whether or not one card alone wins."""
    hands = (hand for seed in count() for hand in random_hand(seed, Game.BRISCA))
    views = (hand.view(hand.public.turn) for hand in hands if hand.public.stock_size == 2)
    return (Position(view, True, sure_points(view)) for view in views if offers_a_choice(view))


def puzzle_after_a_swap():
    """The opponent still holds the card that they took."""
    position = next(
        each for each in last_draws() if set(each.view.public.known_holders) & set(each.view.unseen)
    )
    return Puzzle.objects.create(**Puzzle.fields_of(position))
