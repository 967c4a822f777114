"""From a seat's view of chiamata to the array forms of its auction and its play."""

from dataclasses import replace
from functools import reduce
from itertools import islice

import numpy as np

from games.bots.bitboards import NUMBER_OF, WHOLE_PACK, Ints, mask_of
from games.bots.chiamata.auctions import Auctions
from games.bots.chiamata.called_deals import CalledDeals, leaning_of
from games.bots.played_cards import open_trick, plays_of, tells_after
from games.rules import ChiamataView, IllegalMoveError, Suit
from games.rules.chiamata.auction import BIDS, OFFERS


def auction_of(view: ChiamataView) -> Auctions:
    """The one auction of the seat to speak. The other seats hold nothing."""
    _require_turn(view)
    variant, leader = view.public.variant, view.public.leader
    held = np.zeros((variant.players, 1), np.int64)
    held[variant.seat_after(view.seat, -leader)] = mask_of(view.hand)
    bids = (bid for _seat, bid in view.public.auction.said)
    return reduce(Auctions.after_moves, bids, Auctions.opening(held, variant.doubling))


def called_deal_of(view: ChiamataView, *, with_tells: bool = True) -> CalledDeals:
    """One deal that fits the view of the seat to play, with the hidden cards in pack order."""
    _require_turn(view)
    public, auction, variant = view.public, view.public.auction, view.public.variant
    if auction.called is None or auction.caller is None:
        raise IllegalMoveError("no card is played until trumps are named")
    trump, seats = auction.called.suit, list(variant.sides_from(view.seat))
    levels = {seat: BIDS.index(bid) + 1 for seat, bid in auction.said if bid in OFFERS}
    deal = CalledDeals.opening(
        held=_placed_cards(view, seats, trump),
        called=np.array([NUMBER_OF[trump][auction.called]]),
        target=np.array([auction.target]),
        caller=np.array([seats.index(auction.caller)]),
        bids=np.array([[levels.get(seat, 0)] for seat in seats]),
    )
    plays, leanings = plays_of(public, trump), np.zeros(variant.players, np.int64)
    callers_place = (auction.caller - plays.seats + plays.positions) % variant.players
    is_winning = (plays.positions > 0) & (callers_place == plays.winners)
    leaning = leaning_of(plays.cards, plays.bests, is_winning, callers_place > plays.positions)
    np.add.at(leanings, plays.seats, leaning)
    best, best_seat, pot = open_trick(public, trump)
    return replace(
        deal,
        played=len(plays.cards),
        turn=np.array([view.seat]),
        live=np.array([WHOLE_PACK ^ mask_of(public.played, trump)]),
        best=best,
        best_seat=best_seat,
        pot=pot,
        points=np.array(public.points)[seats, None],
        tells=tells_after(plays, variant)[0, seats, None] if with_tells else deal.tells,
        is_unmasked=np.array([[seat == public.partner] for seat in seats]),
        leanings=leanings[seats, None],
    )


def _placed_cards(view: ChiamataView, seats: list[int], trump: Suit) -> Ints:
    hidden = iter(view.unseen)
    others = (islice(hidden, view.public.held_count(seat)) for seat in seats[1:])
    return np.array([[mask_of(cards, trump)] for cards in (view.hand, *others)])


def _require_turn(view: ChiamataView) -> None:
    if not view.legal:
        raise IllegalMoveError(f"seat {view.seat} has no move to make")
