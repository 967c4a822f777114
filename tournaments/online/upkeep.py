"""What any change to a tournament means for its matches online, its waits and its next draw."""

from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from matches import store as match_store
from matches.models import Match
from matches.state import MatchState
from tournaments.models import Tournament
from tournaments.online import waits
from tournaments.state import TournamentState

PAUSE = timedelta(minutes=1)  # From a round's last result to the next draw.
HANDS_OFF = timedelta(minutes=10)  # Before a draw that was taken back is made again.
CHECK_UP = timedelta(minutes=1)  # On the matches in play, whose clocks nobody may be watching.
CHECK_UP_IN_DAYS = timedelta(days=1)


class Upkeep:
    """Made before a change, in order to follow it afterwards."""

    def __init__(self, state: TournamentState) -> None:
        tournament = state.tournament
        self.state, self.rounds = state, len(state.rounds)
        self.was_over, self.wait = tournament.is_over, waits.wait_of(tournament)
        self.matches = {fixture.match_id for fixture in state.in_play()}
        self.awaiting = {n for n, fixture in state.fixtures.items() if fixture.awaits_players}
        self.deadlines = {e.number: waits.deadline_of(e, tournament) for e in state.ready()}

    def follow(self) -> None:
        self._call_off_dropped_matches()
        self._keep_waits_fair()
        self._set_next_draw()
        state, tournament = self.state, self.state.tournament
        moments = [waits.deadline_of(fixture, tournament) for fixture in waits.timed(state)]
        moments += [next_check_up(tournament)] if state.in_play() else []
        moments += [timezone.now()] if waits.needing_nobody(state) else []
        tournament.due_at = min(filter(None, [tournament.draws_at, *moments]), default=None)

    def _call_off_dropped_matches(self) -> None:
        """After the commit, since a match is never locked while its tournament is."""
        dropped = self.matches - {fixture.match_id for fixture in self.state.in_play()}
        running = {
            *Match.objects.filter(pk__in=dropped, ended_at=None).values_list("pk", flat=True)
        }
        for fixture in self.state.fixtures.values():
            if fixture.match_id in running:
                fixture.match = None
                fixture.save(update_fields=["match"])
        for match_id in running:
            _call_off_later(match_id)

    def _keep_waits_fair(self) -> None:
        tournament, wait = self.state.tournament, waits.wait_of(self.state.tournament)
        for fixture in self.state.ready():
            stated = self.deadlines.get(fixture.number)
            if self.was_over:
                fixture.open_afresh()
                fixture.save()
            elif stated and wait < self.wait:  # A shorter wait runs from now.
                waits.lengthen(fixture, min(stated, timezone.now() + wait))
            elif not stated and fixture.number in self.awaiting:  # Somebody was at another table.
                waits.give_grace(fixture, tournament)

    def _set_next_draw(self) -> None:
        state, tournament, now = self.state, self.state.tournament, timezone.now()
        is_taken_back = len(state.rounds) < self.rounds
        if not tournament.draws_itself or state.competition.outstanding:
            tournament.draws_at = None
        elif not state.rounds:
            if is_taken_back:
                tournament.starts_at = max(tournament.starts_at or now, now + HANDS_OFF)
            tournament.draws_at = tournament.starts_at
        elif is_taken_back:
            tournament.draws_at = now + HANDS_OFF
        elif tournament.draws_at is None or len(state.rounds) > self.rounds:
            tournament.draws_at = now + PAUSE


def next_check_up(tournament: Tournament) -> datetime:
    return timezone.now() + (CHECK_UP_IN_DAYS if tournament.days else CHECK_UP)


def _call_off_later(match_id: UUID) -> None:
    def call_off() -> None:
        with suppress(match_store.MatchGoneError):
            match_store.update(match_store.load(match_id), MatchState.call_off)

    transaction.on_commit(call_off, robust=True)
