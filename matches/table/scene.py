"""Everything the table template prints. Its cards all come from the viewer's own views."""

from collections.abc import Sequence
from itertools import groupby

from accounts.models import Player
from games.bots import Hint
from games.bots.reasons import explain
from games.looks import Look
from games.rules import SWAP, Card, Public, View
from matches import computer
from matches.models import Assist, Match, Seat
from matches.seating import Seating, seating_at_table
from matches.state import MatchState
from matches.table import company, notes
from matches.table.events import Event, events_since
from matches.table.parts import (
    CardPlayed,
    Controls,
    Masthead,
    SeatShown,
    SideShown,
    SlotShown,
    StockShown,
    TrickShown,
)
from matches.table.results import result_for


class Scene:
    """Ready values only. Positions kept here would linger in the cycles of a template context."""

    def __init__(self, state: MatchState, viewer: int, seen_ply: int | None) -> None:
        match, seating = state.match, seating_at_table(state, viewer)
        views = [position.view(viewer) for position in state.positions]
        view, public = views[-1], views[-1].public

        self.player = player = state.seats[viewer].player or Player()
        self.look = Look.of(match.game, player.pack, player.discs)
        self.result = result_for(state, seating)
        self.company = company.company_for(state, seating)
        self.my_turn = my_turn = bool(view.legal) and not match.is_over
        hint = _hint(state, viewer) if my_turn else None

        self.other_names = [name for seat, name in enumerate(seating.names) if seat != viewer]
        self.masthead = _masthead(state)
        self.sides = _sides(match, view, seating, player.hide_score)
        self.seats = [self._seat(seat, view, seating) for seat in seating.seats]
        self.stock = StockShown(public.face_up, public.stock_size)
        self.last_trick = _last_trick(public, seating)
        self.slots = [
            SlotShown(card, my_turn and card is not None, bool(hint and hint.move == card))
            for card in held_in_place(views)
        ]
        self.controls = Controls(
            match.pk, my_turn and SWAP in view.legal, my_turn and match.help_allowed
        )

        self.turn_line = "" if self.result else notes.turn_line(view, seating)
        self.swap_line = "" if self.result else notes.swap_line(views, seating)
        self.hint_line = notes.hint_line(hint) if hint else ""
        wants_pointers = player.pointers and state.stored.number == 1 and my_turn
        self.pointer_line = notes.pointer_line(view) if wants_pointers else ""
        self.events = _events(match, views, seen_ply, seating)

    @property
    def announcement(self) -> str:
        ending = self.result.sentence if self.result else self.hint_line or f"{self.turn_line}."
        return " ".join([*(event.sentence for event in self.events if event.sentence), ending])

    def _seat(self, seat: Seat, view: View, seating: Seating) -> SeatShown:
        public, number, place = view.public, seat.number, seating.places[seat.number]
        cards: tuple[Card | None, ...] = (None,) * public.held_count(number)
        if place == "south":
            cards = ()
        elif place == "north" and view.partner is not None:
            cards = view.partner
        position = public.variant.seat_after(number, -public.trick_leader)
        # The plate may cut a long name short, so "guest" has a tag of its own there.
        is_guest = place != "south" and bool(seat.nickname and seat.player and not seat.player.user)
        return SeatShown(
            place,
            seat.nickname if is_guest else seating.names[number],
            is_guest,
            cards,
            played=public.trick[position] if position < len(public.trick) else None,
            is_dealer=number == public.dealer,
            has_turn=number == public.turn and not self.result,
            absence=company.absence(seat) if self.company else "",
            phrase=company.phrase_of(seat),
        )


def _hint(state: MatchState, viewer: int) -> Hint | None:
    is_asked_for = state.stored.assists.get(state.next_move_key) == Assist.HINT
    if not is_asked_for:
        return None
    move = computer.advise(state, viewer)
    return Hint(move, explain(state.hand.view(viewer), move))


def _masthead(state: MatchState) -> Masthead:
    match, stored = state.match, state.stored
    return Masthead(
        match.pk,
        match.variant.game,
        match.occasion,
        match.level,
        match.trick_before_swap,
        match.is_over,
        stored.number,
        stored.fingerprint,
        state.hand.public.trump,
    )


def _sides(match: Match, view: View, seating: Seating, hide_score: bool) -> list[SideShown]:
    won, points = match.standing.hands_won, view.public.points
    hidden = hide_score and not view.public.is_over
    names = seating.side_names
    return [
        SideShown(key, names[side], None if hidden else points[side], won[side], match.hands_to_win)
        for key, side in zip(("us", "them"), seating.sides, strict=True)
    ]


def _last_trick(public: Public, seating: Seating) -> TrickShown | None:
    if not public.tricks:
        return None
    trick, names = public.tricks[-1], seating.names
    seats = [public.variant.seat_after(trick.leader, n) for n in range(len(trick.cards))]
    cards = [
        CardPlayed(card, names[seat], seat == trick.winner)
        for card, seat in zip(trick.cards, seats, strict=True)
    ]
    return TrickShown(cards, names[trick.winner], trick.points)


def _events(
    match: Match, views: Sequence[View], seen_ply: int | None, seating: Seating
) -> list[Event]:
    if match.resigned is not None:
        return []
    dealt_at = match.ply - (len(views) - 1)
    seen = None if seen_ply is None or seen_ply < dealt_at else seen_ply - dealt_at
    return events_since(views, seen, seating)


def held_in_place(views: Sequence[View]) -> list[Card | None]:
    """The viewer's cards, each where it first lay, so that none moves under a finger."""
    slots: list[Card | None] = list(views[0].hand)
    for hand, _views in groupby(view.hand for view in views):
        slots = [card if card in hand else None for card in slots]
        for card in hand:
            if card not in slots:
                slots[slots.index(None)] = card
    return slots
