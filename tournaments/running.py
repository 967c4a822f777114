"""Draws, results and withdrawals. Each acts on a state that `store.changing` has locked."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date, timedelta
from http import HTTPStatus
from random import Random

from django.utils import timezone
from django.utils.translation import gettext as _

from games.rules import shuffle
from tournaments import amendments, draws
from tournaments.competition import Competition, Fixture
from tournaments.confirming import Consent, amend
from tournaments.errors import TieError
from tournaments.models import LogLine
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState

Kind = LogLine.Kind
# Says who goes through from a tie, or raises in order to ask.
Settle = Callable[[TieError], Collection[int]]


def draw(state: TournamentState, number: int, consent: Consent, settle: Settle) -> None:
    """Once, whoever presses and whatever job runs."""
    drawn = len(state.competition.rounds)
    if number <= drawn:
        return
    if number > drawn + 1:
        cause = _("Round %(number)d must be drawn first.") % {"number": drawn + 1}
        raise TournamentError(cause, state.tournament)
    after = _with_next_round(state, settle)
    if state.competition.outstanding:
        question = _("Some results are not in yet. Draw the next round, and enter them later?")
        amend(state, after, consent, question, HTTPStatus.CONFLICT)
    state.competition = after
    state.note(Kind.DRAWN, round=number)


def set_time(state: TournamentState, number: int, limit: timedelta | date | None) -> None:
    """So long from now, or a day to play by."""
    if number not in state.rounds:
        raise TournamentError(_("That round has not been drawn."), state.tournament)
    drawn = state.rounds[number]
    had_a_limit = drawn.ends_at or drawn.play_by
    drawn.ends_at = drawn.play_by = None
    if isinstance(limit, timedelta):
        drawn.ends_at = timezone.now() + limit
        state.note(Kind.TIMED, round=number, minutes=limit // timedelta(minutes=1))
    elif limit:
        drawn.play_by = limit
        state.note(Kind.TIMED, round=number, day=limit.isoformat())
    elif had_a_limit:
        state.note(Kind.TIMED, round=number)
    drawn.save(update_fields=["ends_at", "play_by"])


def take_back_draw(state: TournamentState, number: int, consent: Consent) -> None:
    drawn = len(state.competition.rounds)
    if number > drawn:
        return
    if number < drawn:
        raise TournamentError(_("Only the last draw can be taken back."), state.tournament)
    after = amendments.take_back_draw(state.competition)
    question = _("Take back the draw of round %(number)d?") % {"number": number}
    amend(state, after, consent, question)
    state.note(Kind.DRAW_TAKEN_BACK, round=number)


def enter_result(
    state: TournamentState, number: int, scores: Sequence[int], consent: Consent
) -> None:
    """The first result stands at once. Another, perhaps from a second helper, asks first."""
    after = amendments.enter_result(state.competition, number, scores)
    row = state.fixtures[number]
    if row.scores is None and not row.is_being_played_online:
        record(state, number, after)
    else:
        is_in_play = row.is_being_played_online
        question = _("Enter this result?") if is_in_play else _("Change the result that is in?")
        _ask_and_record(state, number, after, consent, question, HTTPStatus.CONFLICT)


def forfeit(
    state: TournamentState, number: int, entries: Collection[int], consent: Consent
) -> None:
    after = amendments.forfeit(state.competition, number, entries)
    _ask_and_record(state, number, after, consent, _("Record this forfeit?"))


def take_back_result(state: TournamentState, number: int, consent: Consent) -> None:
    after = amendments.take_back_result(state.competition, number)
    _ask_and_record(state, number, after, consent, _("Take back this result?"))


def record(state: TournamentState, number: int, after: Competition) -> None:
    """What has become of one fixture, with nobody to ask."""
    _note_result(state, number, state.competition, after)
    state.competition = after


def swap(state: TournamentState, one: int, other: int, consent: Consent) -> None:
    after = amendments.swap(state.competition, one, other)
    names = {"one": state.names[one], "other": state.names[other]}
    amend(state, after, consent, _("Swap %(one)s and %(other)s?") % names)
    state.note(Kind.SWAPPED, round=len(after.rounds), entries=[one, other])


def withdraw(state: TournamentState, entry: int, consent: Consent) -> None:
    if entry not in state.competition.withdrawn:
        question = _("Withdraw %(name)s?") % {"name": state.names[entry]}
        amend(state, amendments.withdraw(state.competition, entry), consent, question)
        state.note(Kind.WITHDRAWN, entries=[entry])


def reinstate(state: TournamentState, entry: int, consent: Consent) -> None:
    if entry in state.competition.withdrawn:
        question = _("Bring %(name)s back?") % {"name": state.names[entry]}
        amend(state, amendments.reinstate(state.competition, entry), consent, question)
        state.note(Kind.REINSTATED, entries=[entry])


def set_stopped(state: TournamentState, consent: Consent, *, is_stopped: bool) -> None:
    if is_stopped != state.competition.is_stopped:
        stop, resume = _("End the tournament with the places as they stand?"), _("Play on?")
        after = replace(state.competition, is_stopped=is_stopped)
        amend(state, after, consent, stop if is_stopped else resume)
        state.note(Kind.STOPPED if is_stopped else Kind.RESUMED)


def _with_next_round(state: TournamentState, settle: Settle) -> Competition:
    competition = state.competition
    while True:
        try:
            return draws.with_next_round(competition, Random(shuffle.new_seed()))
        except TieError as tie:
            through = list(settle(tie))
            competition = amendments.choose(competition, tie, through)
            state.note(Kind.CHOSEN, entries=through)


def _ask_and_record(
    state: TournamentState,
    number: int,
    after: Competition,
    consent: Consent,
    question: str,
    status: HTTPStatus = HTTPStatus.OK,
) -> None:
    before = state.competition
    if after != before:
        amend(state, after, consent, question, status)
        _note_result(state, number, before, after)


def _note_result(
    state: TournamentState, number: int, before: Competition, after: Competition
) -> None:
    row, was, now = state.fixtures[number], before.fixtures[number], after.fixtures[number]
    is_first = was.scores is None and set(was.forfeited) <= set(now.forfeited)
    state.note(
        Kind.RESULT,
        round=row.round,
        table=row.table,
        entries=now.entries,
        **_outcome(now),
        was=None if is_first else _outcome(was),
    )
    for taken_back in range(len(before.rounds), len(after.rounds), -1):
        state.note(Kind.DRAW_TAKEN_BACK, round=taken_back)


def _outcome(fixture: Fixture) -> dict[str, object]:
    return {name: getattr(fixture, name) for name in ("scores", "forfeited", "computers")}
