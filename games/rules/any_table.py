"""For code that serves every table, with a stock or with an auction."""

from collections.abc import Sequence
from typing import Final

from games.rules.cards import AnyMove, Card, parse_move
from games.rules.chiamata.auction import BIDS, PASS, TRUMPS_NAMED
from games.rules.chiamata.hand import ChiamataHand
from games.rules.chiamata.public import ChiamataPublic
from games.rules.chiamata.score_sheet import ScoreSheet
from games.rules.chiamata.view import ChiamataView
from games.rules.errors import MalformedError, quoted
from games.rules.hand import Hand
from games.rules.public import Public
from games.rules.standing import Standing
from games.rules.variant import Variant
from games.rules.view import View

AnyHand = Hand | ChiamataHand
AnyPublic = Public | ChiamataPublic
AnyView = View | ChiamataView

_BID_BY_CODE: Final = {bid.lower(): bid for bid in (PASS, *BIDS, *TRUMPS_NAMED)}


def deal(variant: Variant, deck: Sequence[Card], leader: int = 0) -> AnyHand:
    return (ChiamataHand if variant.is_chiamata else Hand).deal(variant, deck, leader)


def standing_of(
    variant: Variant,
    results: Sequence[Sequence[int]],
    resigned: int | None = None,
    withdrawn: Sequence[int] = (),
) -> Standing:
    return (ScoreSheet if variant.is_chiamata else Standing)(variant, results, resigned, withdrawn)


def parse_any_move(code: object) -> AnyMove:
    """A card, the swap or a move of the auction, in either letter case."""
    if isinstance(code, str) and len(code) > len("Ao"):
        if bid := _BID_BY_CODE.get(code.strip().lower()):
            return bid
        if ":" in code:
            raise MalformedError(f"{quoted(code)} is not a bid")
    return parse_move(code)


def onlookers_view(public: AnyPublic, seat: int) -> AnyView:
    """The table from behind this seat, with none of its cards."""
    return View(public, seat, ()) if isinstance(public, Public) else ChiamataView(public, seat, ())
