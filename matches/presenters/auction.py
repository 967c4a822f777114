"""Chiamata's parts as values: the bids made and on offer, the contract, and the score sheet."""

from typing import NamedTuple

from games.house_rules import stake_line
from games.names import bid_name
from games.rules import AnyMove, Bid, Card, Suit
from games.rules.chiamata.auction import OFFERS, TRUMPS_NAMED, USUAL_TARGET
from games.rules.chiamata.stakes import stake_at


class BidShown(NamedTuple):
    move: Bid
    name: str
    label: str  # Short enough for a button.
    is_hinted: bool
    suit: Suit | None

    @classmethod
    def of(cls, bid: Bid, hinted: AnyMove | None = None, doubling: bool = False) -> "BidShown":
        name = label = bid_name(bid)
        if bid in OFFERS and (OFFERS[bid].target > USUAL_TARGET or OFFERS[bid].rank in "76542"):
            label = bid.removeprefix("bid:")
            if doubling and (stake := stake_at(OFFERS[bid].target)) > 1:
                label += f" ×{stake}"
        return cls(bid, name, label, bid == hinted, TRUMPS_NAMED.get(bid))


class BidsOffered(NamedTuple):
    at_hand: tuple[BidShown, ...]
    higher: tuple[BidShown, ...]


class Bidder(NamedTuple):
    place: str
    name: str
    bids: tuple[str, ...]
    has_passed: bool
    is_highest: bool


class Contract(NamedTuple):
    """What stays on show. Of the partner it has only what the viewer knows."""

    caller: str = ""  # While the auction lasts, the highest bidder.
    bid: str = ""
    called: Card | None = None
    target: int = 0
    partner_line: str = ""
    stake: int = 1

    @property
    def stake_line(self) -> str:
        return stake_line(self.stake)


class SheetLine(NamedTuple):
    name: str
    scores: tuple[int, ...]  # Of each hand that was played.
    total: int
    is_winner: bool
    has_conceded: bool
