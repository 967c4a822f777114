"""From a seat's view to the array form of the rules."""

from functools import cache
from itertools import islice

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.batched_sides import are_partners
from games.bots.bitboards import ASKED, NUMBER_OF, Ints, mask_of
from games.bots.card_evidence import TRICKS_REMEMBERED
from games.bots.played_cards import open_trick, plays_of, tells_after
from games.bots.tendency_tallies import habit_of
from games.rules import Card, Hand, IllegalMoveError, Public, Suit, Variant, View


def deal_of(view: View, *, with_tells: bool = True) -> Deals:
    """One deal that fits the view of the seat to play, with the hidden cards in pack order.

    The tells are half the work, and only the networks read them.
    """
    if not view.legal:
        raise IllegalMoveError(f"seat {view.seat} has no move to make")
    public, variant, trump = view.public, view.public.variant, view.public.trump
    seats = [variant.seat_after(view.seat, steps) for steps in variant.seats]
    sides = [variant.side_of(seat) for seat in seats]
    held, stock = _place_cards(view)
    best, best_seat, pot = open_trick(public, trump)
    may_swap = [
        variant.has_swap and (not variant.trick_before_swap or public.has_trick(side))
        for side in sides
    ]
    registers = _registers(public) if with_tells else np.zeros((3, variant.players), np.int64)
    tells, passes, habits = registers[:, seats, None]
    played = public.played
    asked = {variant.partner_of(call.seat): ASKED[call.ask] for call in public.open_calls}
    return Deals(
        variant=variant,
        played=len(played),
        turn=np.array([view.seat]),
        stock=np.array([NUMBER_OF[trump][card] for card in stock], np.int64).reshape(-1, 1),
        live=np.array([_pack_of(variant, trump) ^ mask_of(played, trump)]),
        known=np.array([mask_of(public.known_holders, trump)]),
        has_swap=np.array([variant.has_swap]),
        best=best,
        best_seat=best_seat,
        pot=pot,
        held=np.array([[mask_of(held[seat], trump)] for seat in seats]),
        points=np.array([[public.points[side]] for side in sides]),
        may_swap=np.array(may_swap)[:, None],
        tells=tells,
        passes=passes,
        habits=habits,
        asked=np.array([[asked.get(seat, 0)] for seat in seats]),
        signing=np.full(habits.shape, view.signs is not None),
        styles=np.zeros_like(habits),
    )


def any_deal(view: View) -> Hand:
    """A hand that fits the view, with the hidden cards in pack order."""
    held, stock = _place_cards(view)
    return Hand(view.public, tuple(map(tuple, held)), tuple(stock))


@cache
def _pack_of(variant: Variant, trump: Suit) -> int:
    return mask_of(variant.pack, trump)


def _place_cards(view: View) -> tuple[list[list[Card]], list[Card]]:
    public, known = view.public, view.public.known_holders
    partner = view.partner if view.signs is None else view.signed_hand()
    hidden = (card for card in view.unseen if card not in known and card not in (partner or ()))
    held = []
    for seat in public.variant.seats:
        if seat == view.seat:
            cards = list(view.hand)
        elif partner is not None and public.variant.are_partners(seat, view.seat):
            cards = list(partner)
        else:
            cards = [card for card, holder in known.items() if holder == seat]
            cards += islice(hidden, public.held_count(seat) - len(cards))
        held.append(cards)
    return held, [*hidden, public.bottom] if public.stock_size else []


def _registers(public: Public) -> Ints:
    """The tells, passes and habits of each seat, as [3, seats]."""
    variant, habits = public.variant, np.zeros(public.variant.players, np.int64)
    # Tells fade, but habits, which are kept only in company, go back to the first trick.
    has_company = variant.players > 2
    plays = plays_of(public, public.trump, 0 if has_company else -TRICKS_REMEMBERED)
    if has_company:
        partner_winning = are_partners(variant, plays.positions, plays.winners)
        is_last = plays.positions == variant.players - 1
        habit = habit_of(plays.cards, plays.bests, plays.pots, partner_winning, is_last)
        np.add.at(habits, plays.seats, habit)
    return np.array([*tells_after(plays, variant), habits])
