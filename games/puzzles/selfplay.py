"""Finding puzzles in hands that the computer plays against itself."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from itertools import count, cycle, product
from typing import Final

import numpy as np

from games.bots import Level, choose
from games.bots.learned.playouts import policy_move
from games.puzzles.endings import is_ending
from games.puzzles.posing import (
    Position,
    exact_position,
    judged_position,
    obvious_cards,
    offers_a_choice,
    tempting_position,
)
from games.rules import STOCK_GAMES, Card, Game, Hand, Move, Variant, View, hand_winner
from games.rules.shuffle import bot_seed, first_leader, shuffled_deck
from games.rules.variant import PAIRS
from games.skill.habits import Habit

DRILLS_STOCK: Final = 18  # Earlier in a hand, a card is seldom clearly wrong and is slow to judge.


class Kind(Enum):
    LAST_TRICKS = auto()  # Exact, and the quickest to find.
    LAST_DRAW = auto()  # Exact.
    EARLIER = auto()  # Judged.
    PAIRS = auto()  # Judged.


def puzzles(seed: str) -> Iterator[Position]:
    """Each kind in turn, of each game, without end."""
    for number, (game, kind) in enumerate(cycle(product(STOCK_GAMES, Kind))):
        yield find(f"{seed} {number}", game, kind)


def find(
    seed: str,
    game: Game,
    kind: Kind,
    cards_held: int = 2,
    on_miss: Callable[[], None] = lambda: None,
) -> Position:
    """The first in this seed's hands, in which the player holds at least so many cards."""
    variant = Variant(game, 4 if kind is Kind.PAIRS else 2)
    rng = np.random.default_rng(bot_seed(seed, 0))
    # Judging reads the play so far as Hard's. An ending needs no reading, and Medium is quicker.
    is_judged = kind in (Kind.EARLIER, Kind.PAIRS)
    player = policy_move if is_judged else partial(choose, level=Level.MEDIUM)
    views = _views(variant, player, seed)
    wanted = (v for v in views if _kind_of(v) is kind and len(v.hand) >= cards_held)
    choices = filter(offers_a_choice, wanted)
    while not (position := _pose(next(choices), rng)):
        on_miss()  # It may end the search by raising.
    return position


def find_drill(seed: str, game: Game, habit: Habit, on_miss: Callable[[], None]) -> Position:
    """The first in this seed's hands in which the habit would play a card that is clearly wrong."""
    variant = Variant(game, PAIRS if habit is Habit.NOT_LOADING else 2)
    if habit is Habit.ENDING:
        return find(seed, game, Kind.LAST_TRICKS, variant.cards_held, on_miss)
    rng = np.random.default_rng(bot_seed(seed, 0))
    views = _views(variant, policy_move, seed)
    choices = (v for v in views if v.public.stock_size <= DRILLS_STOCK and offers_a_choice(v))
    while not (position := tempting_position(next(choices), habit, rng)):
        on_miss()
    return position


def _views(variant: Variant, player: Callable[[View], Move], seed: str) -> Iterator[View]:
    """Of one hand after another, each until it is decided."""
    for number in count(1):
        hand = Hand.deal(variant, shuffled_deck(seed, number), first_leader(seed, variant.players))
        while not hand.public.is_over and hand_winner(hand.public.points) is None:
            view = hand.view(hand.public.turn)
            yield view
            hand = hand.play(player(view))


def _kind_of(view: View) -> Kind:
    if is_ending(view):
        return Kind.LAST_DRAW if view.public.stock_size else Kind.LAST_TRICKS
    return Kind.PAIRS if view.public.variant.has_partners else Kind.EARLIER


def _pose(view: View, rng: np.random.Generator) -> Position | None:
    obvious = obvious_cards(view)
    if is_ending(view):
        position = exact_position(view)
    elif (expected := policy_move(view)) not in obvious and isinstance(expected, Card):
        position = judged_position(view, rng, worse=set(view.hand) - {expected})
    else:
        return None  # Seldom worth the cost of looking.
    is_puzzle = position and len(position.right_cards) == 1 and position.solution not in obvious
    return position if is_puzzle else None
