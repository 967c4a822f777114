from collections.abc import Callable
from typing import NamedTuple

from django.db import connection, transaction
from django.utils import timezone

from accounts import players
from accounts.higher_apps import steps
from matches import computer, streams, time_limits, turns
from matches.models import Match, Seat
from matches.state import MatchState
from matches.store.changes import Values, changes_in, values_of
from matches.store.loading import load
from matches.store.one_statement import write_in_one_statement


class _AsRead(NamedTuple):
    match: Values
    hand: Values
    seats: list[Values]


Step = Callable[[MatchState], None]


def update(state: MatchState, change: Step, on_written: Step | None = None) -> MatchState:
    """Apply `change`, let the computers answer, and write it all; return the state written.

    No lock is held while anybody thinks. The write is conditional on the version that was
    read, and whoever loses that race starts again from the winner's state, where `change`
    may now raise. Each round has a winner, so the loop ends.

    `on_written` runs in the transaction that writes it.
    """
    while True:
        before = _AsRead(
            values_of(state.match), values_of(state.stored), [*map(values_of, state.seats)]
        )
        hands_played = len(state.match.points)
        change(state)
        _go_on(state, may_deal=len(state.match.points) == hands_played)
        if _write(state, before, on_written):
            if len(state.match.points) > hands_played:
                steps.hand_played_out(state)
            if state.has_company:
                streams.announce(streams.channel_of("match", state.match.pk), state.match.version)
            # A write holds one hand, so one that deals itself takes a second.
            return catch_up(state) if state.is_ready_to_deal else state
        state = load(state.match.pk)


def catch_up(state: MatchState) -> MatchState:
    """Do what is due and awaits nobody: act on a time limit, or go on from a vacated seat."""
    can_go_on = state.is_ready_to_deal or state.awaits_computer or state.is_agreed_on_days
    return update(state, time_limits.enforce) if can_go_on or time_limits.is_due(state) else state


def note_seen(seat: Seat) -> None:
    """Presence raises no version, so it never makes a move start again."""
    seat.seen_at = timezone.now()
    Seat.objects.filter(pk=seat.pk).update(seen_at=seat.seen_at)


def _go_on(state: MatchState, *, may_deal: bool) -> None:
    """As far as the next choice that a person has to make, or the end of the hand."""
    if state.is_agreed_on_days:
        state.turn_into_days()
    if may_deal and state.is_ready_to_deal:
        state.deal_next()
    computer.answer(state)
    while card := state.forced_card:
        state.play(card)
        computer.answer(state)
    if not state.match.is_over:
        time_limits.set_deadline(state)


def _write(state: MatchState, before: _AsRead, on_written: Step | None) -> bool:
    """False, with nothing written, if another request has written the match since it was read."""
    match, hand = state.match, state.stored
    progress = changes_in(match, before.match) | {"version": match.version + 1}
    played = changes_in(hand, before.hand) if hand.pk else {}
    seats = [changes_in(*pair) for pair in zip(state.seats, before.seats, strict=True)]
    ends_now = "ended_at" in progress
    is_told = not progress.keys().isdisjoint({"ply", "days"}) and turns.are_told(state)
    has_more_to_write = ends_now or is_told or any(seats) or on_written
    if played and not has_more_to_write and connection.vendor == "postgresql":
        return write_in_one_statement(match, progress, hand, played)
    with transaction.atomic():
        if ends_now:
            players.lock([seat.player_id for seat in state.people])  # The result goes to them.
        if not Match.objects.filter(pk=match.pk, version=match.version).update(**progress):
            return False
        match.version += 1
        hand.save(update_fields=played if hand.pk else None)
        for seat, changes in zip(state.seats, seats, strict=True):
            seat.save(update_fields=changes)
        if on_written:
            on_written(state)
        if ends_now:
            steps.match_ended(state)
        elif any("left" in changes for changes in seats):
            steps.seat_left(state)
        if is_told:
            turns.tell(state)
    return True
