"""Moving one match from the hall to the site, or back."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.rules.variant import CHIAMATA_SEATS
from tournaments import amendments
from tournaments.confirming import Consent, require
from tournaments.models import LogLine, StoredFixture
from tournaments.online import waits
from tournaments.refusals import TournamentError
from tournaments.state import TournamentState
from tournaments.wording import describe


def why_not(state: TournamentState, fixture: StoredFixture) -> str:
    """Empty if it can be moved."""
    is_chiamata, size = state.tournament.variant.is_chiamata, len(fixture.entries)
    if fixture.value.is_decided or state.tournament.is_over:
        return _("Only a match that is still to be played can be moved.")
    if is_chiamata and size > CHIAMATA_SEATS:
        return _("A table of six cannot be played online.")
    if is_chiamata and size < CHIAMATA_SEATS and fixture.is_online:
        return _("A table of fewer than five needs the computer, so it must be played online.")
    return ""


def move(state: TournamentState, number: int, consent: Consent, *, is_online: bool) -> None:
    amendments.fixture_at(state.competition, number)
    fixture = state.fixtures[number]
    if fixture.is_online == is_online:
        return
    if cause := why_not(state, fixture):
        raise TournamentError(cause, state.tournament)
    words = _("Play “%(match)s” online?") if is_online else _("Play “%(match)s” with real cards?")
    question = words % {"match": describe(fixture.value, state.names)}
    at_stake = fixture.entries, fixture.match_id
    require(state, consent, question, _consequences(state, fixture), at_stake)
    fixture.is_online, fixture.proposal, fixture.proposed_by = is_online, None, None
    fixture.open_afresh()
    fixture.save()
    state.note(LogLine.Kind.MOVED, round=fixture.round, table=fixture.table, is_online=is_online)


def _consequences(state: TournamentState, fixture: StoredFixture) -> Iterator[str]:
    if fixture.is_being_played_online:
        yield _("The online match is being played, and will be called off.")
    if fixture.is_online:
        yield _("Nobody forfeits by staying away, and its result must be entered by hand.")
        return
    yield _("It begins when all its players have opened their private links.")
    yield waits.in_words(state.tournament)
    if fixture.proposal:
        yield _("The result that was sent is dropped.")
