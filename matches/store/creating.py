from collections.abc import Callable

from django.db import transaction

from accounts import players
from matches import admission, computer, time_limits, turns
from matches.models import Match, Seat
from matches.state import MatchState


def create(state: MatchState, on_created: Callable[[Match], object] | None = None) -> None:
    """Raises `PlayerGoneError` or `NotAdmittedError`.

    `on_created` runs in the transaction, with the players locked.
    """
    computer.answer(state)
    time_limits.set_deadline(state)
    people = [seat.player for seat in state.seats if seat.player]
    match = state.match
    is_limited = match.is_in_days and not match.is_in_tournament  # Others arranged that one.
    with transaction.atomic():
        players.hold(*people)
        for player in people if state.has_company else ():
            company = [each.pk for each in people]
            admission.check_may_sit(player, company, clocked=match.is_live, in_days=is_limited)
        match.save(force_insert=True)
        Seat.objects.bulk_create(state.seats)
        state.stored.save()
        if on_created:
            on_created(match)
        if turns.are_told(state):
            turns.tell(state)
