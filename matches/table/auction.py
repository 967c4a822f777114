"""What chiamata adds to the table: the bids made, the bids on offer, and the score sheet."""

from dataclasses import dataclass
from typing import Self

from games.names import bid_name
from games.rules import AnyMove, AnyView, Bid, ChiamataPublic, ChiamataView, Standing, Suit
from games.rules.chiamata.auction import OFFERS, PASS, TRUMPS_NAMED, USUAL_TARGET
from matches.auction_words import unmasking_sentence
from matches.seating import Seating

BIDS_AT_HAND = 10  # The rest take a second tap.
BIDS_RECALLED = 4  # Of each seat.


@dataclass(frozen=True)
class BidShown:
    move: Bid
    name: str
    label: str  # Short enough for a button.
    is_hinted: bool = False
    suit: Suit | None = None

    @classmethod
    def of(cls, bid: Bid, hinted: AnyMove | None = None) -> Self:
        name = label = bid_name(bid)
        if bid in OFFERS and (OFFERS[bid].target > USUAL_TARGET or OFFERS[bid].rank in "76542"):
            label = bid.removeprefix("bid:")
        return cls(bid, name, label, bid == hinted, TRUMPS_NAMED.get(bid))


@dataclass(frozen=True)
class BidsOffered:
    at_hand: tuple[BidShown, ...]
    higher: tuple[BidShown, ...]

    @classmethod
    def to(cls, view: ChiamataView, hinted: AnyMove | None) -> Self:
        bids = tuple(BidShown.of(bid, hinted) for bid in view.public.auction.legal)
        return cls(bids[: 1 + BIDS_AT_HAND], bids[1 + BIDS_AT_HAND :])


@dataclass(frozen=True)
class Bidder:
    place: str
    name: str
    bids: tuple[str, ...]
    has_passed: bool
    is_highest: bool


def bidders(public: ChiamataPublic, seating: Seating) -> tuple[Bidder, ...]:
    """In the order in which they speak."""
    auction = public.auction

    def shown(seat: int) -> Bidder:
        bids = [bid for speaker, bid in auction.said if speaker == seat]
        labels = tuple(BidShown.of(bid).label for bid in bids[-BIDS_RECALLED:])
        place, name = seating.places[seat], seating.names[seat]
        return Bidder(place, name, labels, PASS in bids, seat == auction.caller)

    return tuple(map(shown, public.variant.sides_from(public.leader)))


@dataclass(frozen=True)
class SheetLine:
    name: str
    scores: tuple[int, ...]  # Of each hand that was played.
    total: int
    is_winner: bool
    has_conceded: bool


def score_sheet(standing: Standing, seating: Seating) -> tuple[SheetLine, ...]:
    """The viewer's line first."""
    played, totals = [scores for scores in standing.points if any(scores)], standing.totals
    winners, conceded = standing.winners, standing.conceded
    return tuple(
        SheetLine(
            seating.names[seat],
            tuple(scores[seat] for scores in played),
            totals[seat],
            seat in winners,
            seat in conceded,
        )
        for seat in seating.sides
    )


def unmasking_line(view: AnyView, seating: Seating) -> str:
    """From when the called card falls until the viewer's next card, so that it is not missed."""
    public = view.public
    if not isinstance(public, ChiamataPublic) or public.partner is None:
        return ""
    tricks = [(trick.leader, trick.cards) for trick in public.tricks]
    plays = [
        (public.variant.seat_after(leader, steps), card)
        for leader, cards in (*tricks, (public.trick_leader, public.trick))
        for steps, card in enumerate(cards)
    ]
    since = plays[[card == public.auction.called for _, card in plays].index(True) + 1 :]
    return (
        "" if any(seat == view.seat for seat, _ in since) else unmasking_sentence(public, seating)
    )
