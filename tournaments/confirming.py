"""Saying what a change will do, before it is made."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus
from typing import Self

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from notices.rows import listed
from tournaments import standings
from tournaments.competition import Competition, Fixture, Stage
from tournaments.draws.schedule import Ending, ending_of, stages_to_come
from tournaments.models import StoredFixture
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState
from tournaments.wording import describe

MOST_PLACES_LISTED = 6


@dataclass(frozen=True)
class Consent:
    is_given: bool = False
    seen: str = ""  # What the page showed, so that a yes covers no more. A program need not say.

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        return cls("confirm" in request.POST, request.POST.get("seen", ""))


GIVEN = Consent(is_given=True)


class UnconfirmedError(TournamentError):
    """Its page lists the consequences, and sends the same form again with a yes."""

    template = "tournaments/confirm.html"


def require(
    state: TournamentState,
    consent: Consent,
    question: str,
    consequences: Iterable[str],
    at_stake: object = None,
    status: HTTPStatus = HTTPStatus.OK,
    names: Iterable[str] = (),  # Of any people in those words, beside the entries.
) -> None:
    """Ask, unless it has been agreed to while what is `at_stake` was as it is now."""
    seen = sha256(repr(at_stake).encode()).hexdigest()[:16]
    if not consent.is_given or consent.seen not in ("", seen):
        error = UnconfirmedError(question, state.tournament, status)
        error.context |= {
            "consequences": list(consequences),
            "names": [*state.names.values(), *names],
            "seen": seen,
            "has_changed": consent.is_given,
        }
        raise error


def amend(
    state: TournamentState,
    after: Competition,
    consent: Consent,
    question: str,
    status: HTTPStatus = HTTPStatus.OK,
) -> None:
    """Make the change if it has been agreed to, and else ask."""
    before = state.competition
    changes = [(n, before.fixtures[n], now) for n, now in _changed(before, after)]
    at_stake = changes, len(after.rounds)
    require(state, consent, question, consequences(state, after), at_stake, status)
    state.competition = after


def consequences(state: TournamentState, after: Competition) -> Iterator[str]:
    """One may have several lines. `state.names` must have any entry that is new."""
    before = state.competition
    yield from _to_fixtures(state, after)
    for number in range(len(after.rounds) + 1, len(before.rounds) + 1):
        yield _("Round %(number)d will have to be drawn again.") % {"number": number}
    if _are_places_at_stake(before, after):
        yield from _to_places(state, after)
    yield from _to_the_schedule(before, after)


def _changed(before: Competition, after: Competition) -> list[tuple[int, Fixture | None]]:
    """Of the fixtures that there were. None stands for one that goes."""
    now = after.fixtures
    return [(n, now.get(n)) for n, fixture in before.fixtures.items() if fixture != now.get(n)]


def _to_fixtures(state: TournamentState, after: Competition) -> Iterator[str]:
    meetings = Counter(frozenset(fixture.entries) for fixture in after.fixtures.values())
    for number, now in _changed(state.competition, after):
        row = state.fixtures[number]
        words = {"was": describe(row.value, state.names)}
        if now and len(now.entries) > 2 and now.scores is None and row.scores is None:
            yield from _at_a_table(state, row, now)
        elif now:
            words |= {"place": _place(row), "now": describe(now, state.names)}
            yield _("%(place)s.\nNow: %(was)s.\nWill be: %(now)s.") % words
            is_new_pair = set(now.entries) != set(row.entries) and len(now.entries) <= 2
            if is_new_pair and meetings[frozenset(now.entries)] > 1 + after.plan.home_and_away:
                names = listed([state.names[entry] for entry in now.entries])
                met = _("%(names)s have already met.")
                yield (_("%(names)s: a second bye.") if now.is_bye else met) % {"names": names}
    for row in state.in_play():
        now = after.fixtures.get(row.number)
        if after.is_stopped or now is None or now.is_decided or now.reopens(row.value):
            words = {"was": describe(row.value, state.names)}
            yield _("The online match “%(was)s” is being played, and will be called off.") % words


def _at_a_table(state: TournamentState, row: StoredFixture, now: Fixture) -> Iterator[str]:
    """Of chiamata, where one name that changes would be lost among the rest."""
    for entry in now.entries:
        words = {"place": _place(row), "name": state.names[entry]}
        if entry in now.forfeited and entry not in row.forfeited:
            yield _("%(place)s: %(name)s forfeits, and a stand-in plays that seat.") % words
        elif entry in now.present and entry not in row.expected:
            yield _("%(place)s: %(name)s takes a seat.") % words


def _place(row: StoredFixture) -> str:
    if row.table is None:
        return _("Round %(number)d") % {"number": row.round}
    return _("Round %(round)d, table %(table)d") % {"round": row.round, "table": row.table}


def _are_places_at_stake(before: Competition, after: Competition) -> bool:
    """Any new result moves some, so only a correction is worth a list. A bracket says it itself."""
    if not before.rounds or len(after.rounds) != len(before.rounds):
        return False
    is_corrected = any(
        before.fixtures[number].scores and now and now.scores
        for number, now in _changed(before, after)
    )
    return is_corrected and bool(ending_of(after) or after.rounds[-1].stage != Stage.KNOCKOUT)


def _to_places(state: TournamentState, after: Competition) -> Iterator[str]:
    was = standings.places_in(state.competition)
    moves = [
        {"name": state.names[entry], "was": was[entry], "now": now}
        for entry, now in standings.places_in(after).items()
        if was.get(entry, now) != now
    ]
    lines = [_("%(name)s: from place %(was)d to place %(now)d.") % move for move in moves]
    if more := len(lines[MOST_PLACES_LISTED:]):
        rest = ngettext("%(count)d more place changes.", "%(count)d more places change.", more)
        lines[MOST_PLACES_LISTED:] = [rest % {"count": more}]
    if lines:
        yield "\n".join(lines)


def _to_the_schedule(before: Competition, after: Competition) -> Iterator[str]:
    was, now = (len(each.rounds) + len(stages_to_come(each)) for each in (before, after))
    ended, ends = ending_of(before), ending_of(after)
    if before.rounds and after.rounds and was != now and not ends:
        yield _("The number of rounds goes from %(was)d to %(now)d.") % {"was": was, "now": now}
    if ends == Ending.DESERTED and not ended:
        yield _("Too few entries will be left, so the tournament ends.")
    elif ends and not ended:
        yield _("The tournament ends.")
        if unplayed := len(after.outstanding):
            left = ngettext(
                "%(count)d match is left without a result.",
                "%(count)d matches are left without a result.",
                unplayed,
            )
            yield left % {"count": unplayed}
    elif ended and not ends:
        yield _("The tournament is open again.")
