"""What a tournament does by itself when its time comes."""

from contextlib import suppress
from datetime import timedelta
from secrets import SystemRandom

from django.utils import timezone

from matches.models import Match
from matches.moves import current_state
from matches.store import MatchGoneError
from tournaments import running, store
from tournaments.confirming import GIVEN
from tournaments.draws.schedule import fewest_entries
from tournaments.errors import TieError
from tournaments.models import LogLine, Tournament
from tournaments.online import beginning, forfeits, results, waits
from tournaments.state import TournamentState

CLAIM = timedelta(seconds=30)  # After which whoever was catching up is taken for dead.


def catch_up(tournament: Tournament) -> Tournament:
    """It costs no query unless something is due. Then one caller does it, and no other waits."""
    now = timezone.now()
    if tournament.due_at is None or tournament.due_at > now:
        return tournament
    if not Tournament.objects.filter(pk=tournament.pk, due_at__lte=now).update(due_at=now + CLAIM):
        return tournament
    _check_matches(tournament)
    with store.changing(tournament.pk, LogLine.Source.SITE) as state:
        forfeits.enforce(state)
        if state.tournament.draws_at and state.tournament.draws_at <= now:
            _draw(state)
    for fixture in waits.needing_nobody(state):
        beginning.begin(state.tournament, fixture, beginning.players_of(fixture))
    return state.tournament


def _check_matches(tournament: Tournament) -> None:
    """Reading a match acts on its clock. That locks it, so the tournament is not locked yet."""
    unsettled = Match.objects.filter(fixture__tournament=tournament, fixture__scores__isnull=True)
    for match_id in unsettled.filter(deadline__lte=timezone.now()).values_list("pk", flat=True):
        with suppress(MatchGoneError):
            if (played := current_state(match_id)).match.is_over:
                results.enter(played)


def _draw(state: TournamentState) -> None:
    competition = state.competition
    if len(competition.active) >= fewest_entries(competition.plan):
        running.draw(state, len(competition.rounds) + 1, GIVEN, _by_lot)
    else:
        state.tournament.starts_at = None
        state.note(LogLine.Kind.NOT_STARTED)


def _by_lot(tie: TieError) -> list[int]:
    return SystemRandom().sample(tie.entries, tie.places)
