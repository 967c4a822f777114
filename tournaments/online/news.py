"""Telling those whom a change concerns, and waking nobody else."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from matches import streams
from matches.table.presence import AWAY_AFTER
from notices import alerts, inbox
from notices.models import Notice
from tournaments.models import Entrant, StoredEntry, StoredFixture
from tournaments.online import waits
from tournaments.state import TournamentState


def channel_of(entry: StoredEntry) -> str:
    """Of its players' private pages."""
    return streams.channel_of("entry", entry.pk)


def wake(entries: Iterable[StoredEntry]) -> None:
    for entry in entries:
        streams.announce(channel_of(entry))


def outline(fixture: StoredFixture) -> str:
    """What a private page shows of a match that has no result yet."""
    table = fixture.number, fixture.table, fixture.entries, fixture.forfeited
    wait = fixture.opened_at, fixture.grace_until, fixture.owed_until, fixture.is_held
    sent = fixture.proposal, fixture.proposed_by
    return repr((table, wait, sent, fixture.is_online, fixture.match_id))


def stop_calling(player_ids: Collection[int], tournament_id: UUID) -> None:
    """Their other pages look again, and find whatever calls them now."""
    inbox.take_back(player_ids, Notice.Kind.TABLE_READY, tournament_id)
    for player_id in player_ids:
        streams.announce(streams.channel_of("player", player_id))


def _alert(awaited: set[int], tournament_id: UUID) -> None:
    """Whoever was on their page just now is given time to show that they still are."""
    now = timezone.now()
    lately = Entrant.objects.filter(entry__tournament=tournament_id, seen_at__gte=now - AWAY_AFTER)
    present = awaited & set(lately.values_list("player", flat=True))
    alerts.send(present, alerts.Topic.TABLE, tournament_id, due_at=now + AWAY_AFTER)
    alerts.send_unless_seen(awaited - present, alerts.Topic.TABLE, tournament_id)


class News:
    """Made before a change, in order to tell of it afterwards."""

    def __init__(self, state: TournamentState) -> None:
        self.state = state
        self.tables, self.called, self.was_held_up = (
            self._tables(),
            self._called(),
            state.is_held_up,
        )

    def tell(self) -> None:
        state, tournament = self.state, self.state.tournament
        numbers = {entry for entry, _table in self.tables ^ self._tables()}
        wake(state.entries[number] for number in numbers & state.entries.keys())
        called = self._called()
        if concerned := {player for player, _table in self.called ^ called}:
            stop_calling(concerned, tournament.pk)
            awaited = concerned & {player for player, _table in called}
            inbox.tell(awaited, Notice.Kind.TABLE_READY, tournament.pk)
            _alert(awaited, tournament.pk)
        if state.is_held_up != self.was_held_up:
            officials = list(tournament.officials.values_list("player", flat=True))
            inbox.take_back(officials, Notice.Kind.HELD_UP, tournament.pk)
            inbox.tell(officials if state.is_held_up else [], Notice.Kind.HELD_UP, tournament.pk)

    def _tables(self) -> set[tuple[int, str]]:
        """Each entry, with each of its open matches."""
        open_now = (each for each in self.state.fixtures.values() if each.scores is None)
        return {(entry, outline(fixture)) for fixture in open_now for entry in fixture.entries}

    def _called(self) -> set[tuple[int, tuple[int, datetime]]]:
        """Each player for whom a table waits, with that table. None does with days to a move."""
        if self.state.tournament.days:
            return set()
        tables = defaultdict(list)
        for fixture in waits.timed(self.state):
            for entry in fixture.expected:
                tables[self.state.entries[entry].pk].append((fixture.number, fixture.opened_at))
        # Not from the state, which knows of no link that has just changed hands.
        entrants = Entrant.objects.filter(entry__in=tables, is_replaced=False)
        claimed = entrants.exclude(player=None).values_list("player", "entry")
        return {(player, table) for player, entry in claimed for table in tables[entry]}
