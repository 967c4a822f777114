"""The three levels, as pure functions of a view and a seed."""

from contextlib import nullcontext
from enum import StrEnum
from functools import partial
from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, HEAVY, POINTS
from games.bots.deal_from_view import deal_of
from games.bots.heuristics import easy_scores, medium_scores
from games.bots.learned.pairs_search import pairs_move
from games.bots.learned.playouts import SWAP_NUMBER, Turnstile
from games.bots.learned.two_handed_search import two_handed_move
from games.bots.sensible_cards import best_cards
from games.rules import SWAP, Move, View

_SEED_RANGE: Final = 2**64


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def choose(view: View, level: Level, seed: int = 0, *, turnstile: Turnstile | None = None) -> Move:
    """A legal move. Raises `IllegalMoveError` if it is not this seat's turn.

    A sampled search takes as long as dozens of other moves. With a lock for `turnstile`, a server
    lets those take turns, so that they do not crowd out its quick requests.
    """
    if len(view.legal) == 1:
        return view.legal[0]
    match Level(level):
        case Level.EASY:
            number = _easy_move(view, seed)
        case Level.MEDIUM:
            number = _medium_move(view)
        case Level.HARD:
            number = _hard_move(view, seed, turnstile or nullcontext())
    return SWAP if number == SWAP_NUMBER else CARD_OF[view.public.trump][number]


def _easy_move(view: View, seed: int) -> int:
    deal = deal_of(view, with_tells=False)
    # A beginner thinks of the swap only when an ace or a three lies there.
    if deal.swap(POINTS[deal.face_up] >= HEAVY) is not deal:
        return SWAP_NUMBER
    return int(best_cards(deal, easy_scores(deal, _chance(deal, seed)))[0])


def _medium_move(view: View) -> int:
    if SWAP in view.legal:
        return SWAP_NUMBER
    deal = deal_of(view, with_tells=False)
    return int(best_cards(deal, medium_scores(deal))[0])


def _hard_move(view: View, seed: int, turnstile: Turnstile) -> int:
    deal = deal_of(view)
    search = pairs_move if deal.partner else two_handed_move
    return search(deal, partial(_chance, deal, seed), turnstile)


def _chance(deal: Deals, seed: int) -> np.random.Generator:
    return np.random.default_rng([seed % _SEED_RANGE, deal.played, int(deal.held[0, 0])])
