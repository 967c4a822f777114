"""A match in memory. Changes stay here until `matches.store` writes them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self
from uuid import UUID

from django.utils import timezone

from games.rules import Card, Hand, Move
from games.rules.shuffle import hand_salt, shuffled_deck
from matches.models import Assist, Match, Seat, StoredHand
from matches.reading import read_match


@dataclass
class MatchState:
    match: Match
    seats: list[Seat]
    stored: StoredHand  # The current hand. No earlier one is read, so long matches cost no more.
    positions: list[Hand]  # As dealt, and after each of its moves.
    changed_seats: dict[int, set[str]] = field(default_factory=dict)

    @classmethod
    def load(cls, match_id: UUID) -> Self:
        """Raises `Match.DoesNotExist`."""
        match, stored, seats = read_match(match_id)
        return cls(match, seats, stored, stored.replay(match.variant))

    @classmethod
    def dealt(cls, match: Match, seats: list[Seat], deck: Sequence[Card], leader: int) -> Self:
        stored = _new_hand(match, 1, deck, leader)
        return cls(match, seats, stored, stored.replay(match.variant))

    @property
    def hand(self) -> Hand:
        return self.positions[-1]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def next_move_key(self) -> str:
        """Where `StoredHand.assists` speaks of the move about to be made."""
        return str(len(self.hand.public.moves))

    def play(self, move: Move, assist: Assist | None = None) -> None:
        """Raises `IllegalMoveError`, and then has changed nothing."""
        after = self.hand.play(move)
        if assist:
            self.stored.assists[self.next_move_key] = assist.value
        self.positions.append(after)
        self.stored.moves = " ".join(after.public.moves)
        self._count_ply()
        if after.public.is_over:
            self.match.points.append(list(after.public.points))
            if self.match.standing.winner is not None:
                self.match.ended_at = self.match.moved_at

    def deal_next(self) -> None:
        match, number = self.match, self.stored.number + 1
        leader = match.variant.seat_after(self.stored.leader)
        self.stored = _new_hand(match, number, shuffled_deck(match.seed, number), leader)
        self.positions = self.stored.replay(match.variant)
        self._count_ply()
        self._clear_readiness()

    def concede(self, side: int) -> None:
        self.match.resigned = side
        self.match.ended_at = self.match.closes_at if self.match.is_overdue else timezone.now()
        self._clear_readiness()

    def change_seat(self, number: int, **values: object) -> None:
        seat = self.seats[number]
        for name, value in values.items():
            if getattr(seat, name) != value:
                setattr(seat, name, value)
                self.changed_seats.setdefault(number, set()).add(name)

    def _clear_readiness(self) -> None:
        for seat in self.seats:
            self.change_seat(seat.number, ready=False)

    def _count_ply(self) -> None:
        self.match.ply += 1
        self.match.moved_at = timezone.now()


def _new_hand(match: Match, number: int, deck: Sequence[Card], leader: int) -> StoredHand:
    salt = hand_salt(match.seed, number)
    return StoredHand(match=match, number=number, leader=leader, deck=" ".join(deck), salt=salt)
