"""From a seat's view to the array form of the rules."""

from itertools import islice

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.batched_sides import are_partners
from games.bots.bitboards import ASKED, NO_CARD, NUMBER_OF, WHOLE_PACK, Ints, mask_of
from games.bots.habits import habit_of
from games.bots.tells import TRICKS_REMEMBERED, read_play, remember
from games.rules import Card, Hand, IllegalMoveError, Public, View, beats
from games.rules.tricks import winning_position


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
    best, best_seat = NO_CARD, 0
    if public.trick:
        position = winning_position(public.trick, trump)
        best = NUMBER_OF[trump][public.trick[position]]
        best_seat = variant.players - len(public.trick) + position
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
        live=np.array([WHOLE_PACK ^ mask_of(played, trump)]),
        known=np.array([mask_of(public.known_holders, trump)]),
        has_swap=np.array([variant.has_swap]),
        best=np.array([best]),
        best_seat=np.array([best_seat]),
        pot=np.array([sum(card.points for card in public.trick)]),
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
    number, players = NUMBER_OF[public.trump], public.variant.players
    # Tells fade, but habits, which only pairs need, go back to the first trick.
    remembered = public.tricks[0 if public.variant.has_partners else -TRICKS_REMEMBERED :]
    tricks = [(trick.leader, trick.cards) for trick in remembered]
    plays = []
    for leader, cards in (*tricks, (public.trick_leader, public.trick)):
        winning, pot = 0, 0
        for position, card in enumerate(cards):
            best = number[cards[winning]] if position else NO_CARD
            plays.append(
                ((leader + position) % players, number[card], best, pot, position, winning)
            )
            if beats(card, cards[winning], public.trump):
                winning = position
            pot += card.points
    registers, habits = [(0, 0)] * players, np.zeros(players, np.int64)
    if plays:
        seats, played, bests, pots, positions, winners = np.array(plays).T
        partner_winning = are_partners(public.variant, positions, winners)
        tells, passes = read_play(played, bests, pots, partner_winning)
        for seat, tell, passed in zip(seats.tolist(), tells.tolist(), passes.tolist(), strict=True):
            told, passed_before = registers[seat]
            registers[seat] = remember(told, passed_before, tell, passed)
        if public.variant.has_partners:
            is_last = positions == players - 1
            np.add.at(habits, seats, habit_of(played, bests, pots, partner_winning, is_last))
    return np.array([*zip(*registers, strict=True), habits])
