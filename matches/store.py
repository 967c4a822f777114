"""The one place that writes a match: whole, with the computers' replies, or not at all."""

from collections.abc import Callable

from django.db import transaction

from accounts.models import Player
from matches import computer
from matches.models import Assist, Match, Seat
from matches.signals import match_ended
from matches.state import MatchState
from matches.tallies import count_result
from matches.writing import OvertakenError, write_progress


def create(state: MatchState, on_created: Callable[[Match], object] | None = None) -> None:
    _let_computers_answer(state)
    with transaction.atomic():
        state.match.save(force_insert=True)
        Seat.objects.bulk_create(state.seats)
        state.stored.save()
        if on_created:
            on_created(state.match)


def update(state: MatchState, change: Callable[[MatchState], None]) -> MatchState:
    """Apply `change`, let the computers answer, and write it all; return the state written.

    No lock is held while anybody thinks. The write is conditional on the version that was
    read, and whoever loses that race starts again from the winner's state, where `change`
    may now raise. Each round has a winner, so the loop ends.
    """
    while True:
        was_over = state.match.is_over
        change(state)
        _deal_when_all_are_ready(state)
        _let_computers_answer(state)
        try:
            _write(state, ends_now=state.match.is_over and not was_over)
        except OvertakenError:
            state = MatchState.load(state.match.pk)
        else:
            return state


def _deal_when_all_are_ready(state: MatchState) -> None:
    ready = [seat.ready for seat in state.seats if not seat.is_played_by_computer]
    if ready and all(ready) and not state.match.is_over:
        state.deal_next()


def _let_computers_answer(state: MatchState) -> None:
    for move in computer.replies(state):
        standing_in = state.seats[state.hand.public.turn].stand_in
        state.play(move, Assist.AUTO if standing_in else None)


def _write(state: MatchState, ends_now: bool) -> None:
    if not (ends_now or state.changed_seats):
        write_progress(state.match, state.stored)
        return
    with transaction.atomic():
        if ends_now:
            _lock_players(state)
            for seat in state.people:
                state.change_seat(seat.number, won=seat.side == state.match.standing.winner)
        write_progress(state.match, state.stored)
        while state.changed_seats:
            number, names = state.changed_seats.popitem()
            state.seats[number].save(update_fields=names)
        if ends_now:
            count_result(state)
            match_ended.send(Match, state=state)


def _lock_players(state: MatchState) -> None:
    """A result is written to its players. Lock them before the match, as signing in does."""
    players = Player.objects.filter(pk__in=[seat.player_id for seat in state.people])
    list(players.select_for_update(no_key=True).order_by("pk").values_list("pk"))
