"""Results that players send. One entry proposes, and another at that table confirms."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments import amendments, running
from tournaments.models import LogLine, StoredFixture
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState


def can_send(state: TournamentState, row: StoredFixture, entry: int) -> bool:
    is_open = not (row.value.is_decided or row.is_online or state.tournament.is_over)
    return is_open and entry in row.entries and entry not in row.forfeited


def send(state: TournamentState, row: StoredFixture, entry: int, scores: Sequence[int]) -> None:
    """Two entries that send the same result have agreed on it."""
    if row.scores == scores:
        return
    _check_can_send(state, row, entry)
    after = amendments.enter_result(state.competition, row.number, scores)
    if row.proposal != scores:
        row.proposal, row.proposed_by = scores, entry
        row.save(update_fields=["proposal", "proposed_by"])
        _note(state, LogLine.Kind.PROPOSED, row, entries=row.entries, scores=scores, by=entry)
    elif row.proposed_by != entry:
        running.record(state, row.number, after)


def confirm(state: TournamentState, row: StoredFixture, entry: int, seen: Sequence[int]) -> None:
    if row.scores != seen:
        _check_can_answer(state, row, entry, seen)
        send(state, row, entry, seen)


def dispute(state: TournamentState, row: StoredFixture, entry: int, seen: Sequence[int]) -> None:
    if not row.is_disputed:
        _check_can_answer(state, row, entry, seen)
        row.proposal = None
        row.save(update_fields=["proposal"])
        _note(state, LogLine.Kind.DISPUTED, row, by=entry)


def _check_can_send(state: TournamentState, row: StoredFixture, entry: int) -> None:
    if row.scores is not None:
        cause = _("This match has its result. If it is wrong, tell the organiser.")
    elif row.is_online:
        cause = _("This match is played online, so the site enters its result.")
    elif not can_send(state, row, entry):
        cause = _("You can no longer send a result for this match.")
    else:
        return
    raise TournamentError(cause, state.tournament)


def _check_can_answer(
    state: TournamentState, row: StoredFixture, entry: int, seen: Sequence[int]
) -> None:
    _check_can_send(state, row, entry)
    if row.proposal != seen:
        cause = _("The result that was sent has changed since you saw it. Please look again.")
        raise TournamentError(cause, state.tournament)
    if row.proposed_by == entry:
        cause = _("Your side sent this result, so another at your table must answer.")
        raise TournamentError(cause, state.tournament)


def _note(state: TournamentState, kind: LogLine.Kind, row: StoredFixture, **facts: object) -> None:
    state.note(kind, round=row.round, table=row.table, **facts)
