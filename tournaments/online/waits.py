"""How long a table waits for its players."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from matches import uptime
from matches.table.presence import AWAY_AFTER
from tournaments.models import Entrant, StoredFixture, Tournament
from tournaments.state import TournamentState

GRACE = timedelta(minutes=5)  # The least that is left of a wait that was interrupted.

LAST_STRETCH = timedelta(hours=1)  # The part of a wait in which an outage is made good.
PUNCTUAL = timedelta(minutes=3)  # The job runs each minute, so to be later is to have been down.
AFTER_A_LONG_OUTAGE = timedelta(minutes=15)


def is_present(entrant: Entrant) -> bool:
    seen_at = entrant.seen_at if entrant.player_id else None
    return seen_at is not None and timezone.now() - seen_at <= AWAY_AFTER


def has_come(entrant: Entrant, fixture: StoredFixture) -> bool:
    return entrant.seen_at is not None and fixture.opened_at - entrant.seen_at <= AWAY_AFTER


def deadline_of(fixture: StoredFixture, tournament: Tournament) -> datetime:
    stated = _stated_deadline(fixture, tournament)
    return max(stated, fixture.owed_until or stated)


def deadline_shown(fixture: StoredFixture, tournament: Tournament) -> datetime | None:
    """None once it is past, as it may be while somebody plays another match."""
    deadline = deadline_of(fixture, tournament)
    return deadline if deadline > timezone.now() else None


def timed(state: TournamentState) -> list[StoredFixture]:
    """The tables whose wait runs."""
    return [fixture for fixture in state.ready() if not fixture.is_held]


def give_grace(fixture: StoredFixture, tournament: Tournament) -> None:
    lengthen(fixture, timezone.now() + min(GRACE, wait_of(tournament)))


def lengthen(fixture: StoredFixture, until: datetime) -> None:
    fixture.grace_until = max(until, fixture.grace_until or until)
    fixture.save(update_fields=["grace_until"])


def time_owed(fixture: StoredFixture, tournament: Tournament) -> timedelta:
    """What outages have taken of a wait that is up.

    A site that nobody visits looks like one that nobody can reach. So an hour after the stated
    deadline, silence is an outage only if the job was silent too.
    """
    now, stated = timezone.now(), _stated_deadline(fixture, tournament)
    stretch = min(wait_of(tournament), LAST_STRETCH)
    owed = uptime.downtime_since(stated - stretch) - (now - stated)
    if now - stated >= LAST_STRETCH:
        is_punctual = now - deadline_of(fixture, tournament) <= PUNCTUAL
        owed = timedelta() if is_punctual else min(owed, AFTER_A_LONG_OUTAGE)
    return owed if owed > uptime.SILENCE else timedelta()


def needs_uptime() -> bool:
    return Tournament.objects.filter(due_at__lte=timezone.now() + LAST_STRETCH).exists()


def wait_of(tournament: Tournament) -> timedelta:
    return timedelta(minutes=tournament.wait_minutes)


def in_words(tournament: Tournament) -> str:
    now = timezone.now()
    wait = timeuntil(now + wait_of(tournament), now)
    return _("Whoever has not come to a match after %(wait)s forfeits it.") % {"wait": wait}


def _stated_deadline(fixture: StoredFixture, tournament: Tournament) -> datetime:
    usual = fixture.opened_at + wait_of(tournament)
    return max(usual, fixture.grace_until or usual)
