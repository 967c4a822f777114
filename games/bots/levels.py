"""The three levels, as pure functions of a view and a seed."""

from enum import StrEnum
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, HEAVY, POINTS
from games.bots.deal_from_view import deal_of
from games.bots.heuristics import easy_scores, medium_scores
from games.bots.learned.playouts import SWAP_NUMBER
from games.bots.learned.search import hard_move, is_sampled
from games.bots.sensible_cards import best_cards
from games.rules import SWAP, Move, View

_SEED_RANGE: Final = 2**64


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def choose(view: View, level: Level, seed: int = 0) -> Move:
    """A legal move. Raises `IllegalMoveError` if it is not this seat's turn."""
    if len(view.legal) == 1:
        return view.legal[0]
    number = _PLAYERS[Level(level)](view, seed)
    return SWAP if number == SWAP_NUMBER else CARD_OF[view.public.trump][number]


def will_search(view: View, level: Level) -> bool:
    """Whether `choose` will run a sampled search, which takes as long as fifty other moves.

    A server can let these take turns, so that they do not crowd out its quick requests.
    """
    return level == Level.HARD and len(view.legal) > 1 and is_sampled(view)


def _easy_move(view: View, seed: int) -> int:
    deal = deal_of(view, with_tells=False)
    # A beginner thinks of the swap only when an ace or a three lies there.
    if deal.swap(POINTS[deal.face_up] >= HEAVY) is not deal:
        return SWAP_NUMBER
    return int(best_cards(deal, easy_scores(deal, _chance(deal, seed)))[0])


def _medium_move(view: View, _seed: int) -> int:
    if SWAP in view.legal:
        return SWAP_NUMBER
    deal = deal_of(view, with_tells=False)
    return int(best_cards(deal, medium_scores(deal))[0])


def _hard_move(view: View, seed: int) -> int:
    deal = deal_of(view)
    return hard_move(deal, _chance(deal, seed))


def _chance(deal: Deals, seed: int) -> np.random.Generator:
    return np.random.default_rng([seed % _SEED_RANGE, deal.played, int(deal.held[0, 0])])


_PLAYERS: Final = {Level.EASY: _easy_move, Level.MEDIUM: _medium_move, Level.HARD: _hard_move}
