from collections.abc import Callable

from django.db import connection, transaction
from django.utils import timezone

from accounts import players
from accounts.higher_apps import steps
from matches import clock, computer, streams
from matches.models import Match, Seat
from matches.state import MatchState
from matches.store.loading import load
from matches.store.one_statement import HAND_FIELDS, MATCH_FIELDS, write_in_one_statement


def update(state: MatchState, change: Callable[[MatchState], None]) -> MatchState:
    """Apply `change`, let the computers answer, and write it all; return the state written.

    No lock is held while anybody thinks. The write is conditional on the version that was
    read, and whoever loses that race starts again from the winner's state, where `change`
    may now raise. Each round has a winner, so the loop ends.
    """
    while True:
        was_over = state.match.is_over
        change(state)
        if state.is_ready_to_deal:
            state.deal_next()
        computer.answer(state)
        if _write(state, ends_now=state.match.is_over and not was_over):
            if state.has_company:
                streams.announce(streams.channel_of("match", state.match.pk), state.match.version)
            return state
        state = load(state.match.pk)


def catch_up(state: MatchState) -> MatchState:
    """Do what is due and awaits nobody: act on a time limit, or go on from a vacated seat."""
    is_late = state.match.is_overdue or clock.is_due(state)
    is_due = is_late or state.is_ready_to_deal or state.awaits_computer
    return update(state, _keep_time) if is_due else state


def note_seen(seat: Seat) -> None:
    """Presence raises no version, so it never makes a move start again."""
    seat.seen_at = timezone.now()
    Seat.objects.filter(pk=seat.pk).update(seen_at=seat.seen_at)


def _keep_time(state: MatchState) -> None:
    state.end_if_overdue()
    clock.enforce(state)


def _write(state: MatchState, ends_now: bool) -> bool:
    """False, with nothing written, if another request has written the match since it was read."""
    is_ordinary = state.stored.pk and not (ends_now or state.changed_seats)
    if is_ordinary and connection.vendor == "postgresql":
        return write_in_one_statement(state.match, state.stored)
    return _write_in_a_transaction(state, ends_now)


@transaction.atomic
def _write_in_a_transaction(state: MatchState, ends_now: bool) -> bool:
    match, hand = state.match, state.stored
    if ends_now:
        players.lock([seat.player_id for seat in state.people])  # The result goes to them.
    progress = {name: getattr(match, name) for name in MATCH_FIELDS}
    unchanged = Match.objects.filter(pk=match.pk, version=match.version)
    if not unchanged.update(version=match.version + 1, **progress):
        return False
    match.version += 1
    hand.save(update_fields=HAND_FIELDS if hand.pk else None)
    while state.changed_seats:
        number, names = state.changed_seats.popitem()
        state.seats[number].save(update_fields=names)
    if ends_now:
        steps.match_ended(state)
    return True
