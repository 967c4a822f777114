"""A match in memory. Changes stay here until `matches.store` writes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self, cast

from django.utils import timezone

from games.formats.json_fields import dump_call
from games.rules import AnyHand, AnyMove, Ask, Card, Hand, IllegalMoveError
from games.rules.shuffle import hand_salt, shuffled_deck
from matches.models import Assist, Ending, Leaving, Match, Seat, StoredHand, TimeControl

FAIR_WAIT = timedelta(seconds=15)  # For another's first move.
AGREED_DAYS = 3  # To a move, in a match that is put off.
MOST_PASSED_DEALS = 15  # In a match of chiamata, which could otherwise grow for ever.


@dataclass
class MatchState:
    match: Match
    seats: list[Seat]
    stored: StoredHand  # The current hand. No earlier one is read, so long matches cost no more.
    positions: list[AnyHand]  # As dealt, and after each of its moves.

    @classmethod
    def dealt(cls, match: Match, seats: list[Seat], deck: Sequence[Card], leader: int) -> Self:
        stored = _new_hand(match, 1, deck, leader)
        return cls(match, seats, stored, stored.replay(match.variant))

    @property
    def hand(self) -> AnyHand:
        return self.positions[-1]

    @property
    def dealt_at(self) -> int:
        """The ply of this hand's first position."""
        return self.match.ply - (len(self.positions) - 1)

    @property
    def hand_in_pairs(self) -> Hand | None:
        """The hand, at the one table where partners talk."""
        return cast(Hand, self.hand) if self.match.variant.is_in_pairs else None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.is_person]

    @property
    def has_company(self) -> bool:
        return len(self.people) > 1

    @property
    def awaits_computer(self) -> bool:
        public = self.hand.public
        in_play = not (self.match.is_over or public.is_over)
        return in_play and self.seats[public.turn].is_played_by_computer

    @property
    def deserted_side(self) -> int | None:
        """One whose seats were all people's, none of whom is left."""
        staying = {seat.side for seat in self.seats if not seat.stand_in}
        return next((side for side in self.match.standing.contenders if side not in staying), None)

    @property
    def forced_card(self) -> Card | None:
        """A last card, which nobody should be kept waiting days for."""
        if not self.match.is_in_days or self.match.is_over or self.hand.public.is_over:
            return None
        held = self.hand.view(self.hand.public.turn).hand
        return held[0] if len(held) == 1 else None

    @property
    def is_ready_to_deal(self) -> bool:
        if self.match.is_in_days:
            return self.hand.public.is_over and not self.match.is_over
        ready = [seat.ready for seat in self.seats if not seat.is_played_by_computer]
        return bool(ready) and all(ready) and not self.match.is_over

    @property
    def is_agreed_on_days(self) -> bool:
        """By all who remain, so it may come true when somebody leaves."""
        staying = [seat.wants_days for seat in self.people if not seat.left]
        return any(staying) and all(staying) and not self.match.is_over

    @property
    def is_yet_to_begin(self) -> bool:
        """Under a clock or friends' days to a move, until every person has made a move."""
        if self.match.is_in_days and self.stored.number == 1 and not self.match.is_in_tournament:
            movers = {position.public.turn for position in self.positions[:-1]}
            return any(seat.number not in movers for seat in self.people)
        moved = (self.match.has_moved(seat.number) for seat in self.people)
        return self.match.is_live and not all(moved)

    @property
    def is_called_off_by_organiser(self) -> bool:
        is_by_a_player = self.is_yet_to_begin and any(seat.left for seat in self.people)
        is_called_off = self.match.is_aborted and self.passes_left != 0
        return self.match.is_in_tournament and is_called_off and not is_by_a_player

    @property
    def passes_left(self) -> int | None:
        """After a deal was passed or thrown in: how many more such deals call the match off."""
        if not self.hand.public.is_over or any(self.match.points[-1]):
            return None
        return max(MOST_PASSED_DEALS - sum(not any(points) for points in self.match.points), 0)

    @property
    def next_move_key(self) -> str:
        """Where `StoredHand.assists` speaks of the move about to be made."""
        return str(len(self.hand.public.moves))

    def seat_of(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.people if seat.player_id == player_id), None)

    def may_call(self, seat: int) -> bool:
        return self.hand_in_pairs is not None and self.hand_in_pairs.public.may_call(seat)

    def computer_partner_of(self, seat: int) -> Seat | None:
        partner = self.match.variant.partner_of(seat)
        if partner is None or not self.seats[partner].is_played_by_computer:
            return None
        return self.seats[partner]

    def play(self, move: AnyMove, assist: Assist | None = None) -> None:
        """Raises `IllegalMoveError`, and then has changed nothing."""
        after = self.hand.play(move)
        if assist:
            self.stored.assists[self.next_move_key] = assist.value
        self.positions.append(after)
        self.stored.moves, self.stored.hint = " ".join(after.public.moves), ""
        self._count_ply()
        if after.public.is_over:
            self.match.points.append(list(after.public.result))
            if self.match.standing.winners:
                self._end(Ending.PLAYED_OUT, self.match.moved_at)
            elif self.passes_left == 0:
                self._end(Ending.ABORTED, self.match.moved_at)

    def call(self, seat: int, ask: Ask) -> None:
        """A call takes no ply. Raises `IllegalMoveError`, and then has changed nothing."""
        if (hand := self.hand_in_pairs) is None:
            raise IllegalMoveError("only pairs call to a partner")
        self.positions[-1] = called = hand.call(seat, ask)
        self.stored.calls.append(dump_call(called.public.calls[-1]))

    def deal_next(self) -> None:
        match, number = self.match, self.stored.number + 1
        leader = match.variant.seat_after(self.stored.leader)
        deck = shuffled_deck(match.seed, number, match.variant.pack)
        self.stored = _new_hand(match, number, deck, leader)
        self.stored.doubled = self.hand.public.doubles_next
        self.positions = self.stored.replay(match.variant)
        self._count_ply()
        for seat in self.seats:
            seat.ready = False

    def leave(self, number: int, how: Leaving) -> None:
        """A person gives up their seat for good. The computer plays it, if the match goes on."""
        seat, now = self.seats[number], timezone.now()
        if self.is_yet_to_begin:  # Nobody wins it.
            if how != Leaving.RESIGNED or not self._is_kept_waiting(number):
                seat.left = how
            self._end(Ending.ABORTED, now)
            return
        seat.left, seat.won, seat.ready = how, False, False
        if how == Leaving.OUT_OF_TIME:
            seat.stand_in = True
            if self.deserted_side is None and not all(each.stand_in for each in self.people):
                return  # Their partner plays on. Resigning is for the whole side.
        if self._goes_on_without(seat.side):
            seat.stand_in = True
            self.match.withdrawn.append(seat.side)
            if self.match.standing.winners:  # They were level with the leader, all hands played.
                self._end(Ending.PLAYED_OUT, now)
        else:
            self.match.resigned = seat.side
            self._end(Ending.OUT_OF_TIME if how == Leaving.OUT_OF_TIME else Ending.RESIGNED, now)

    def turn_into_days(self) -> None:
        self.match.time_control, self.match.days = TimeControl.DAYS, AGREED_DAYS
        self.match.moved_at = timezone.now()
        for seat in self.people:
            seat.wants_days, seat.stand_in = False, bool(seat.left)

    def call_off(self) -> None:
        """By whoever arranged it."""
        if not self.match.is_over:
            self._end(Ending.ABORTED, timezone.now())

    def expire(self) -> None:
        """Unfinished at its deadline, it is lost by the side that went away first."""
        playing = (seat for seat in self.people if seat.side not in self.match.withdrawn)
        self.match.resigned = min(playing, key=lambda seat: seat.seen_at).side
        self._end(Ending.OUT_OF_TIME, self.match.deadline)

    def _is_kept_waiting(self, number: int) -> bool:
        """By somebody else, who may never come. Then giving up on them is nobody's fault."""
        is_long = timezone.now() - self.match.moved_at >= FAIR_WAIT
        is_expected_now = self.match.is_live and not self.match.is_in_tournament
        return is_long and is_expected_now and self.hand.public.turn != number

    def _goes_on_without(self, side: int) -> bool:
        """Whether two sides would be left, and a person on one of them."""
        others = set(self.match.standing.contenders) - {side}
        return len(others) > 1 and any(
            seat.side in others and seat.player_id for seat in self.people
        )

    def _end(self, ending: Ending, at: datetime | None) -> None:
        self.match.ending, self.match.ended_at = ending, at
        winners = self.match.standing.winners
        for seat in self.people:
            seat.ready, seat.won = False, seat.side in winners and not seat.left

    def _count_ply(self) -> None:
        self.match.ply += 1
        self.match.moved_at, self.match.days_granted = timezone.now(), 0


def _new_hand(match: Match, number: int, deck: Sequence[Card], leader: int) -> StoredHand:
    salt = hand_salt(match.seed, number)
    return StoredHand(match=match, number=number, leader=leader, deck=" ".join(deck), salt=salt)
