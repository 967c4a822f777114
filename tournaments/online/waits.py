"""How long a table waits for its players."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from matches import uptime
from matches.models import days_in_words
from matches.table.presence import AWAY_AFTER
from matches.uptime import LAST_STRETCH
from tournaments.models import Entrant, StoredFixture, Tournament
from tournaments.state import TournamentState

GRACE = timedelta(minutes=5)  # The least that is left of a wait that was interrupted.

PUNCTUAL = timedelta(minutes=3)  # The job runs each minute, so to be later is to have been down.
AFTER_A_LONG_OUTAGE = timedelta(minutes=15)


def is_present(entrant: Entrant) -> bool:
    seen_at = entrant.seen_at if entrant.player_id else None
    return seen_at is not None and timezone.now() - seen_at <= AWAY_AFTER


def has_come(entrant: Entrant, fixture: StoredFixture) -> bool:
    if fixture.tournament.days:
        return entrant.player_id is not None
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


def absent_in_days(tournament: Tournament) -> set[int]:
    """With days to a move, the entries with a link that nobody who may play has claimed."""
    entrants = Entrant.objects.filter(entry__tournament=tournament, is_replaced=False)
    missing = entrants.filter(Q(player=None) | Q(player__user__is_active=False))
    return set(missing.values_list("entry__number", flat=True))


def needing_nobody(state: TournamentState) -> list[StoredFixture]:
    """The tables that can begin with none of their players there."""
    if not state.tournament.days:
        return []
    absent = absent_in_days(state.tournament)
    return [fixture for fixture in timed(state) if absent.isdisjoint(fixture.expected)]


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
    return max(timedelta(minutes=tournament.wait_minutes), timedelta(days=tournament.days or 0))


def in_words(tournament: Tournament) -> str:
    now = timezone.now()
    wait = timeuntil(now + wait_of(tournament), now)
    if tournament.days:
        return _(
            "Each move may take %(days)s. Whoever has not claimed their private link after "
            "%(wait)s forfeits the match."
        ) % {"days": days_in_words(tournament.days), "wait": wait}
    return _("Whoever has not come to a match after %(wait)s forfeits it.") % {"wait": wait}


def _stated_deadline(fixture: StoredFixture, tournament: Tournament) -> datetime:
    usual = fixture.opened_at + wait_of(tournament)
    return max(usual, fixture.grace_until or usual)
