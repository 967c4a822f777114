"""Whom a match waits for, and sending them word of it if they have left the site."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from games.rules import AnyHand
from matches.models import Seat, StoredHand
from matches.state import MatchState
from notices import alerts
from notices.alerts import Topic

TIME_TO_LOOK = timedelta(seconds=30)  # Whoever is at the table has seen the move by then.


def is_awaited(seat: Seat, hand: AnyHand) -> bool:
    if seat.is_played_by_computer:
        return False
    return not seat.ready if hand.public.is_over else hand.public.turn == seat.number


def awaited(state: MatchState) -> list[Seat]:
    people = [] if state.match.is_over else state.people
    return [seat for seat in people if is_awaited(seat, state.hand)]


def last_choice(positions: Sequence[AnyHand], stored: StoredHand, seat: int) -> int | None:
    """Where its owner last moved, and so saw the table. A last card may have played itself."""
    before = enumerate(position.public for position in positions[:-1])
    theirs = (n for n, public in before if public.turn == seat and public.held_count(seat) > 1)
    return max((n for n in theirs if str(n) not in stored.assists), default=None)


def are_told(state: MatchState) -> bool:
    """Under a live clock, word would come too late."""
    return state.has_company and not state.match.is_live


def tell(state: MatchState) -> None:
    """In the transaction of a move or a deal."""
    if not state.is_ready_to_deal:
        send_word(state, awaited(state))


def send_word(state: MatchState, seats: list[Seat]) -> None:
    if readers := [seat.player_id for seat in seats]:
        alerts.send(readers, Topic.TURN, state.match.pk, due_at=timezone.now() + TIME_TO_LOOK)


def note_shown(state: MatchState, seat: Seat) -> None:
    if are_told(state) and seat.player_id and seat in awaited(state):
        alerts.take_back([seat.player_id], Topic.TURN, state.match.pk)
