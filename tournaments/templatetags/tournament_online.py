"""What any page says of a match that is played online."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django import template
from django.utils import timezone

from accounts.templatetags.moments import moment
from notices.rows import listed
from tournaments.entries.names import called
from tournaments.models import Entrant, StoredEntry, StoredFixture
from tournaments.online import moving, waits
from tournaments.state import TournamentState

register = template.Library()
register.filter("why_not_move", moving.why_not)

SAME_EVENING = timedelta(hours=6)


@dataclass(frozen=True)
class Wait:
    absent: str
    unavailable: str
    deadline: datetime | None


@register.filter
def wait_at(state: TournamentState, fixture: StoredFixture) -> Wait:
    entrants = [each for entry in fixture.expected for each in state.entries[entry].lineup]
    unavailable = () if state.tournament.days else state.unavailable
    return Wait(
        _names([each for each in entrants if not waits.has_come(each, fixture)]),
        _names([each for each in entrants if each.pk in unavailable]),
        waits.deadline_shown(fixture, state.tournament),
    )


@register.filter
def soon(when: datetime) -> str:
    """With its day, unless it is only hours away."""
    return moment(when, "time" if when - timezone.now() < SAME_EVENING else "date_time")


@register.filter
def claimed_links(entry: StoredEntry) -> list[tuple[str, str]]:
    """Each by its player's name and its key."""
    return [(called(each), each.key) for each in entry.lineup if each.player_id]


def _names(entrants: list[Entrant]) -> str:
    return listed(list(dict.fromkeys(each.name or each.entry.name for each in entrants)))
