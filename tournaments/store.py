"""The one way to change a tournament. Changes take turns, and each is written whole."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.rules.variant import CHIAMATA_SEATS
from matches import streams
from tournaments import refusals, standings
from tournaments.competition import Competition, Fixture
from tournaments.draws.schedule import Ending, ending_of
from tournaments.errors import CannotError
from tournaments.models import (
    LogLine,
    Official,
    StoredEntry,
    StoredFixture,
    StoredRound,
    Tournament,
)
from tournaments.online.news import News
from tournaments.online.upkeep import Upkeep
from tournaments.state import TournamentState

Actor = Official | LogLine.Source


@contextmanager
def changing(tournament_id: UUID, by: Actor) -> Iterator[TournamentState]:
    """Lock any player or match first. A `CannotError` leaves as a refusal, in words."""
    with transaction.atomic():
        state = TournamentState.of(_lock(tournament_id, by))
        before, upkeep, news = state.competition, Upkeep(state), News(state)
        try:
            yield state
        except CannotError as error:
            raise refusals.in_words(error, state) from error
        _write_rounds(state)
        _write_fixtures(state, before)
        _write_ending(state)
        _write_entries(state)
        _write_log(state, by)
        state.tournament.chosen = sorted(state.competition.chosen)
        upkeep.follow()
        news.tell()
        _publish(state.tournament)


@contextmanager
def changing_one_row(tournament_id: UUID) -> Iterator[Tournament]:
    """It reads no state, since a whole round's matches may begin in one second."""
    with transaction.atomic():
        yield (tournament := _lock(tournament_id, LogLine.Source.SITE))
        _publish(tournament)


def note_changed(tournament: Tournament) -> None:
    """So that open pages look again."""
    with transaction.atomic():
        _publish(_lock(tournament.pk, LogLine.Source.SITE))


def channel_of(tournament: Tournament) -> str:
    return streams.channel_of("tournament", tournament.pk)


def _lock(tournament_id: UUID, by: Actor) -> Tournament:
    tournament = Tournament.objects.select_for_update(no_key=True).filter(pk=tournament_id).first()
    if tournament is None:
        raise refusals.NoTournamentError
    if isinstance(by, Official) and not tournament.officials.filter(pk=by.pk).exists():
        raise refusals.NotAnOfficialError(tournament)
    return tournament


def _write_rounds(state: TournamentState) -> None:
    tournament, rounds = state.tournament, state.competition.rounds
    if len(rounds) < len(state.rounds):
        tournament.rounds.filter(number__gt=len(rounds)).delete()
        tournament.fixtures.filter(round__gt=len(rounds)).delete()
        state.rounds = {n: each for n, each in state.rounds.items() if n <= len(rounds)}
        state.fixtures = {
            n: each for n, each in state.fixtures.items() if each.round <= len(rounds)
        }
    for number, drawn in enumerate(rounds, 1):
        if number not in state.rounds:
            state.rounds[number] = StoredRound.objects.create(
                tournament=tournament, number=number, stage=drawn.stage
            )


def _write_fixtures(state: TournamentState, before: Competition) -> None:
    competition, tournament = state.competition, state.tournament
    tables = defaultdict[int, int](int)
    for row in state.fixtures.values():
        tables[row.round] = max(tables[row.round], row.table or 0)
    added = []
    for number, fixture in competition.fixtures.items():
        if fixture == before.fixtures.get(number):
            continue
        if number not in state.fixtures:
            state.fixtures[number] = StoredFixture(
                tournament=tournament,
                number=number,
                round=competition.round_of(number),
                is_online=tournament.online,
            )
        row = state.fixtures[number]
        if row.table is None and not fixture.is_bye:  # A late entry moves nobody's table.
            row.table = tables[row.round] = tables[row.round] + 1
        _fill(row, fixture, before.fixtures.get(number))
        if row.pk:
            row.save()
        else:
            added.append(row)
    StoredFixture.objects.bulk_create(added)


def _fill(row: StoredFixture, fixture: Fixture, earlier: Fixture | None) -> None:
    for name, value in asdict(fixture).items():
        setattr(row, name, list(value) if isinstance(value, tuple) else value)
    row.proposal = row.proposed_by = None
    row.is_online &= len(fixture.entries) <= CHIAMATA_SEATS  # A late entry may be a sixth.
    if earlier and fixture.reopens(earlier):
        row.open_afresh()


def _write_ending(state: TournamentState) -> None:
    """A correction can open a finished tournament again."""
    tournament, ending = state.tournament, ending_of(state.competition)
    tournament.ending = ending or ""
    tournament.ended_at = (tournament.ended_at or timezone.now()) if ending else None


def _write_entries(state: TournamentState) -> None:
    competition = state.competition
    has_places = competition.rounds and state.tournament.ending not in ("", Ending.DESERTED)
    places = standings.places_in(competition) if has_places else {}
    changed = []
    for number, row in state.entries.items():
        now = (number in competition.withdrawn, places.get(number))
        if now != (row.is_withdrawn, row.place):
            row.is_withdrawn, row.place = now
            changed.append(row)
    StoredEntry.objects.bulk_update(changed, ["is_withdrawn", "place"])


def _write_log(state: TournamentState, by: Actor) -> None:
    for line in state.log:
        line.official = by if isinstance(by, Official) else None
        line.source = LogLine.Source.OFFICIAL if isinstance(by, Official) else by
    LogLine.objects.bulk_create(state.log)


def _publish(tournament: Tournament) -> None:
    tournament.version += 1
    tournament.changed_at = timezone.now()
    tournament.save()
    streams.announce(channel_of(tournament), tournament.version)
