"""Saying what a change will do, before it is made."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus
from typing import Self

from django.http import HttpRequest
from django.utils.translation import gettext as _

from tournaments import standings
from tournaments.competition import Competition, Fixture
from tournaments.draws.schedule import Ending, ending_of, stages_to_come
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


def amend(
    state: TournamentState,
    after: Competition,
    consent: Consent,
    question: str,
    status: HTTPStatus = HTTPStatus.OK,
) -> None:
    """Make the change if it has been agreed to, and else ask."""
    before = state.competition
    changes = [(n, before.fixtures.get(n), now) for n, now in _changed(before, after)]
    seen = sha256(repr((changes, len(after.rounds))).encode()).hexdigest()[:16]
    if not consent.is_given or consent.seen not in ("", seen):
        error = UnconfirmedError(question, state.tournament, status)
        error.context |= {
            "consequences": list(consequences(state, after)),
            "names": list(state.names.values()),
            "seen": seen,
            "has_changed": consent.is_given,
        }
        raise error
    state.competition = after


def consequences(state: TournamentState, after: Competition) -> Iterator[str]:
    """`state.names` must have any entry that is new."""
    before = state.competition
    yield from _to_fixtures(state, after)
    for number in range(len(after.rounds) + 1, len(before.rounds) + 1):
        yield _("The draw of round %(number)d is taken back.") % {"number": number}
    if len(after.rounds) == len(before.rounds):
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
        words = {"round": row.round, "was": describe(row.value, state.names)}
        if now:
            words["now"] = describe(now, state.names)
            yield _("In round %(round)d, “%(was)s” becomes “%(now)s”.") % words
            is_new_pair = set(now.entries) != set(row.entries) and len(now.entries) <= 2
            if is_new_pair and meetings[frozenset(now.entries)] > 1 + after.plan.home_and_away:
                yield _("“%(now)s” repeats an earlier round.") % words
        if row.is_being_played_online and (
            now is None or now.is_decided or list(now.entries) != row.entries
        ):
            yield _("The online match “%(was)s” is being played, and will be called off.") % words


def _to_places(state: TournamentState, after: Competition) -> Iterator[str]:
    was = standings.places_in(state.competition)
    moves = [
        {"name": state.names[entry], "was": was[entry], "now": now}
        for entry, now in standings.places_in(after).items()
        if after.rounds and was.get(entry, now) != now
    ]
    for move in moves[:MOST_PLACES_LISTED]:
        yield _("%(name)s: from place %(was)d to place %(now)d.") % move
    if more := len(moves[MOST_PLACES_LISTED:]):
        yield _("Other places that change: %(count)d.") % {"count": more}


def _to_the_schedule(before: Competition, after: Competition) -> Iterator[str]:
    was, now = (len(each.rounds) + len(stages_to_come(each)) for each in (before, after))
    ended, ends = ending_of(before), ending_of(after)
    if before.rounds and after.rounds and was != now and not ends:
        yield _("The number of rounds goes from %(was)d to %(now)d.") % {"was": was, "now": now}
    if ends == Ending.DESERTED and not ended:
        yield _("Too few entries will be left, so the tournament ends.")
    elif ends and not ended:
        yield _("The tournament ends.")
    elif ended and not ends:
        yield _("The tournament is open again.")
