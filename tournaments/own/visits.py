"""A look at a private page, in a few small queries whatever the tournament's size."""

from functools import cached_property
from hashlib import sha256

from django.db.models import Q
from django.utils import timezone

from matches import admission
from matches.models import Match
from matches.table.presence import SEEN_PRECISION
from tournaments import store
from tournaments.models import Entrant, StoredEntry, StoredFixture
from tournaments.online import beginning, news, waits
from tournaments.online.advancing import catch_up


def open_fixtures(entry: StoredEntry) -> list[StoredFixture]:
    """Those that it has yet to play. A bye is not one."""
    is_theirs = Q()
    for side in range(len(entry.tournament.variant.sides) + 1):  # A hall's table may seat one more.
        is_theirs |= Q(**{f"entries__{side}": entry.number})
    unplayed = entry.tournament.fixtures.filter(scores__isnull=True, table__isnull=False)
    found = unplayed.filter(is_theirs).order_by("number")
    return [] if entry.tournament.is_over else [e for e in found if entry.number in e.expected]


class Visit:
    def __init__(self, entrant: Entrant, *, is_holder: bool) -> None:
        self.entrant, self.is_holder = entrant, is_holder
        self.tournament = entrant.entry.tournament = catch_up(entrant.entry.tournament)
        self.fixtures = open_fixtures(entrant.entry)

    @cached_property
    def awaited(self) -> dict[StoredFixture, list[Entrant]]:
        """The tables that wait for their players online, with those players."""
        return {each: beginning.players_of(each) for each in self.fixtures if each.awaits_players}

    @cached_property
    def is_online(self) -> bool:
        is_planned = self.tournament.online and not self.tournament.is_over
        return is_planned or any(each.is_online for each in self.fixtures)

    @property
    def is_unavailable(self) -> bool:
        everybody = (each for entrants in self.awaited.values() for each in entrants)
        return any(each == self.entrant and each.is_unavailable for each in everybody)

    @property
    def stamp(self) -> str:
        """Changes with what is pressing for this player, and not with the others' results."""
        tournament, entrant = self.tournament, self.entrant
        shown = (
            (tournament.ending, tournament.draws_at, tournament.wait_minutes, tournament.days),
            (entrant.player_id, entrant.entry.is_withdrawn, self.is_holder),
            [news.outline(each) for each in self.fixtures],
            [[self.is_ready(each) for each in entrants] for entrants in self.awaited.values()],
            self.is_unavailable if self.is_holder else waits.is_present(entrant),
        )
        return sha256(repr(shown).encode()).hexdigest()[:12]

    def attend(self) -> Match | None:
        """Returns the holder's live match, which begins now if they are the last to come."""
        if not (self.is_holder and self.is_online):
            return None
        if any(each.match_id for each in self.fixtures) and (match := self._match()):
            return match
        if self.is_unavailable:
            return self._match()  # It may have begun since the fixtures were read.
        if not self.tournament.days:
            self._note_seen()
        for fixture, entrants in self.awaited.items():
            if all(map(self.is_ready, entrants)):
                beginning.begin(self.tournament, fixture, entrants)
                return self._match()
        return None

    def is_ready(self, entrant: Entrant) -> bool:
        is_there = entrant.player_id if self.tournament.days else waits.is_present(entrant)
        return bool(is_there) and not entrant.is_unavailable

    def _match(self) -> Match | None:
        seats = admission.seats_under_a_clock().filter(player=self.entrant.player_id)
        seat = (
            seats.filter(match__fixture__tournament=self.tournament).select_related("match").first()
        )
        return seat.match if seat else None

    def _note_seen(self) -> None:
        entrant, now = self.entrant, timezone.now()
        if entrant.seen_at and now - entrant.seen_at < SEEN_PRECISION:
            return
        is_new = not all(waits.has_come(entrant, fixture) for fixture in self.awaited)
        is_back = not waits.is_present(entrant)
        Entrant.objects.filter(pk=entrant.pk, player=entrant.player_id).update(seen_at=now)
        entrant.seen_at = now
        for entrants in self.awaited.values():
            for each in entrants:
                each.seen_at = now if each == entrant else each.seen_at
            if is_back:  # A hidden tab asks seldom, and so may only seem to be away.
                news.wake({each.entry for each in entrants})
        if is_new:
            store.note_changed(self.tournament)
