"""The three levels, as pure functions of a view and a seed."""

from contextlib import nullcontext
from enum import StrEnum
from functools import partial
from typing import Final, cast, overload

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, HEAVY, POINTS, mask_of
from games.bots.chiamata.from_view import auction_of
from games.bots.chiamata.heuristics import BEGINNERS_WHIM, bid_scores
from games.bots.either_kind import best_cards, deal_of, medium_scores
from games.bots.heuristics import easy_scores
from games.bots.learned.company_search import move_in_company
from games.bots.learned.playouts import SWAP_NUMBER, Turnstile, policy_move
from games.bots.learned.two_handed_search import two_handed_move
from games.rules import SWAP, AnyMove, AnyView, ChiamataView, Move, View
from games.rules.chiamata.auction import PASS, THROW_IN

_SEED_RANGE: Final = 2**64


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@overload
def choose(
    view: View, level: Level, seed: int = 0, *, turnstile: Turnstile | None = None
) -> Move: ...
@overload
def choose(
    view: AnyView, level: Level, seed: int = 0, *, turnstile: Turnstile | None = None
) -> AnyMove: ...
def choose(
    view: AnyView, level: Level, seed: int = 0, *, turnstile: Turnstile | None = None
) -> AnyMove:
    """A legal move. Raises `IllegalMoveError` if it is not this seat's turn.

    A sampled search takes as long as dozens of other moves. With a lock for `turnstile`, a server
    lets those take turns, so that they do not crowd out its quick requests.
    """
    level, trump = Level(level), view.public.trump
    if len(view.legal) == 1:
        return view.legal[0]
    if level == Level.MEDIUM and SWAP in view.legal:
        return SWAP
    if trump is None:
        return _bid(cast(ChiamataView, view), level, seed)
    deal = deal_of(view, with_tells=level == Level.HARD)
    match level:
        case Level.EASY:
            number = _easy_move(deal, seed)
        case Level.MEDIUM:
            number = _medium_move(deal)
        case Level.HARD:
            search = move_in_company if deal.has_company else two_handed_move
            number = search(deal, partial(_chance, deal, seed), turnstile or nullcontext())
    return SWAP if number == SWAP_NUMBER else CARD_OF[trump][number]


def _bid(view: ChiamataView, level: Level, seed: int) -> AnyMove:
    if level == Level.HARD:
        return policy_move(view)
    auction, whim = auction_of(view), 0.0
    if level == Level.EASY:  # The same all through an auction, since its cards are.
        rng = np.random.default_rng([seed % _SEED_RANGE, mask_of(view.hand)])
        whim = rng.normal(0, BEGINNERS_WHIM)
    scores = np.where(auction.allowed, bid_scores(auction, whim), -np.inf)
    move = auction.move_of(int(scores.argmax()))
    return THROW_IN if move == PASS and THROW_IN in view.legal else move


def _easy_move(deal: Deals, seed: int) -> int:
    # A beginner thinks of the swap only when an ace or a three lies there.
    if deal.swap(POINTS[deal.face_up] >= HEAVY) is not deal:
        return SWAP_NUMBER
    return int(best_cards(deal, easy_scores(deal, _chance(deal, seed)))[0])


def _medium_move(deal: Deals) -> int:
    return int(best_cards(deal, medium_scores(deal))[0])


def _chance(deal: Deals, seed: int) -> np.random.Generator:
    return np.random.default_rng([seed % _SEED_RANGE, deal.played, int(deal.held[0, 0])])
