"""Everything the table template prints. Its cards all come from the viewer's own views."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from accounts.models import Player
from games.bots import Hint
from games.looks import Look
from games.names import RANK_NAMES
from games.rules import SWAP, Card, View
from games.rules.cards import POINTS
from matches import computer
from matches.models import Assist, Occasion
from matches.state import MatchState
from matches.table import company, notes
from matches.table.events import Event, events_since
from matches.table.results import result_for
from matches.table.seating import seating_for


@dataclass(frozen=True)
class SeatShown:
    place: str
    name: str
    is_guest: bool
    cards: tuple[Card | None, ...]  # None lies face down.
    played: Card | None  # To the open trick.
    is_dealer: bool
    has_turn: bool
    absence: str
    phrase: str


@dataclass(frozen=True)
class SideShown:
    key: str
    name: str
    points: int | None  # None for a player who prefers to count.
    hands_won: int


@dataclass(frozen=True)
class SlotShown:
    card: Card | None
    is_offered: bool
    is_hinted: bool


@dataclass(frozen=True)
class CardPlayed:
    card: Card
    name: str
    won: bool


@dataclass(frozen=True)
class TrickShown:
    cards: list[CardPlayed]
    winner: str
    points: int


class Scene:
    card_values = tuple((RANK_NAMES[rank], points) for rank, points in POINTS.items())

    def __init__(self, state: MatchState, viewer: int, seen_ply: int | None) -> None:
        match, me = state.match, state.seats[viewer]
        views = [position.view(viewer) for position in state.positions]
        view = views[-1]
        self._state, self._views, self._view = state, views, view
        self._seating = seating = seating_for(state, viewer)

        self.player = me.player or Player()
        self.look = Look.of(match.game, self.player.pack, self.player.discs)
        self.public = view.public
        self.hand_number, self.fingerprint = state.stored.number, state.stored.fingerprint
        self.result = result_for(state, viewer)
        self.company = company.company_for(state, seating)

        self.my_turn = bool(view.legal) and not match.is_over
        self.can_swap = self.my_turn and SWAP in view.legal
        self.turn_line = "" if self.result else notes.turn_line(view, seating)
        self.swap_line = "" if self.result else notes.swap_line(views, seating)
        self.events = self._events(views, seen_ply)

    @property
    def subtitle(self) -> str:
        match = self._state.match
        occasion = "" if match.occasion == Occasion.CASUAL else match.get_occasion_display()
        hand = _("Hand %(number)d") % {"number": self.hand_number}
        return " · ".join(str(part) for part in (occasion, match.get_level_display(), hand) if part)

    @cached_property
    def hint(self) -> Hint | None:
        state = self._state
        if self.my_turn and state.stored.assists.get(state.next_move_key) == Assist.HINT:
            return computer.advise(state, self._view.seat)
        return None

    @property
    def slots(self) -> list[SlotShown]:
        hint = self.hint
        return [
            SlotShown(card, self.my_turn and card is not None, bool(hint and hint.move == card))
            for card in held_in_place(self._views)
        ]

    @cached_property
    def hint_line(self) -> str:
        return notes.hint_line(self.hint) if self.hint else ""

    @cached_property
    def pointer_line(self) -> str:
        wanted = self.player.pointers and self.hand_number == 1 and self.my_turn
        return notes.pointer_line(self._view) if wanted else ""

    @cached_property
    def seats(self) -> list[SeatShown]:
        """In playing order from the viewer."""
        variant, viewer = self.public.variant, self._view.seat
        return [self._seat(variant.seat_after(viewer, steps)) for steps in range(variant.players)]

    @cached_property
    def sides(self) -> list[SideShown]:
        ours, won = self._view.side, self._state.match.standing.hands_won
        hidden = self.player.hide_score and not self.public.is_over
        named = (("us", self._seating.our_name, ours), ("them", self._seating.their_name, 1 - ours))
        return [
            SideShown(key, name, None if hidden else self.public.points[side], won[side])
            for key, name, side in named
        ]

    @property
    def last_trick(self) -> TrickShown | None:
        if not self.public.tricks:
            return None
        trick, names = self.public.tricks[-1], self._seating.names
        seats = [self.public.variant.seat_after(trick.leader, n) for n in range(len(trick.cards))]
        cards = [
            CardPlayed(card, names[seat], seat == trick.winner)
            for card, seat in zip(trick.cards, seats, strict=True)
        ]
        return TrickShown(cards, names[trick.winner], trick.points)

    @property
    def announcement(self) -> str:
        ending = self.result.sentence if self.result else self.hint_line or f"{self.turn_line}."
        return " ".join([*(event.sentence for event in self.events if event.sentence), ending])

    def _events(self, views: Sequence[View], seen_ply: int | None) -> list[Event]:
        match = self._state.match
        if match.resigned is not None:
            return []
        dealt_at = match.ply - (len(views) - 1)
        seen = None if seen_ply is None or seen_ply < dealt_at else seen_ply - dealt_at
        return events_since(views, seen, self._seating)

    def _seat(self, number: int) -> SeatShown:
        public, view, seat = self.public, self._view, self._state.seats[number]
        place = self._seating.places[number]
        cards: tuple[Card | None, ...] = (None,) * public.held_count(number)
        if place == "south":
            cards = ()
        elif place == "north" and view.partner is not None:
            cards = view.partner
        position = (number - public.trick_leader) % public.variant.players
        # The plate may cut a long name short, so "guest" has a tag of its own there.
        is_guest = place != "south" and bool(seat.nickname and seat.player and not seat.player.user)
        return SeatShown(
            place,
            seat.nickname if is_guest else self._seating.names[number],
            is_guest,
            cards,
            played=public.trick[position] if position < len(public.trick) else None,
            is_dealer=number == public.dealer,
            has_turn=number == public.turn and not self.result,
            absence=company.absence(seat) if self.company else "",
            phrase=company.phrase_of(seat),
        )


def held_in_place(views: Sequence[View]) -> list[Card | None]:
    """The viewer's cards, each where it first lay, so that none moves under a finger."""
    slots: list[Card | None] = list(views[0].hand)
    for view in views:
        slots = [card if card in view.hand else None for card in slots]
        for card in view.hand:
            if card not in slots:
                slots[slots.index(None)] = card
    return slots
