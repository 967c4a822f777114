"""For code that serves every table, with a stock or with an auction.

It may use what both kinds have, and mypy refuses the rest. A hand has `public`, `held`, `view`,
`onlookers_view`, `play` and `follow`. A view has `public`, `seat`, `hand`, `legal`, `unseen`,
`is_with` and `is_won_with`. What a public part has is in `TrickPlay`.
"""

from typing import Final

from games.rules.cards import PACK, SWAP, AnyMove
from games.rules.chiamata.auction import BIDS, PASS, THROW_IN, TRUMPS_NAMED
from games.rules.chiamata.hand import ChiamataHand
from games.rules.chiamata.public import ChiamataPublic
from games.rules.chiamata.view import ChiamataView
from games.rules.errors import MalformedError, quoted
from games.rules.hand import Hand
from games.rules.public import Public
from games.rules.view import View

AnyHand = Hand | ChiamataHand
AnyPublic = Public | ChiamataPublic
AnyView = View | ChiamataView

_MOVES: Final[tuple[AnyMove, ...]] = (*PACK, SWAP, PASS, THROW_IN, *BIDS, *TRUMPS_NAMED)
_BY_CODE: Final = {move.lower(): move for move in _MOVES}


def parse_any_move(code: object) -> AnyMove:
    """A card, the swap or a move of the auction, in either letter case."""
    if isinstance(code, str) and (move := _BY_CODE.get(code.strip().lower())):
        return move
    is_a_bid = isinstance(code, str) and len(code) > len("Ao") and ":" in code
    raise MalformedError(f"{quoted(code)} is not a {'bid' if is_a_bid else 'card'}")
