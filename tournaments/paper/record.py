"""A tournament for programs to read: see docs/formats.md. It holds no key."""

from typing import Any

from tournaments import standings
from tournaments.models import StoredEntry, StoredFixture
from tournaments.state import TournamentState

FORMAT = 1


def record_of(state: TournamentState) -> dict[str, Any]:
    competition = state.competition
    return {
        "format": FORMAT,
        "name": state.tournament.name,
        "finished": state.tournament.is_over,
        "entries": [_entry(entry) for entry in state.entries.values()],
        "rounds": [
            [_fixture(state.fixtures[number]) for number in competition.numbers_in(drawn)]
            for drawn in range(1, len(competition.rounds) + 1)
        ],
        "standings": [
            {"entry": entry, "place": place}
            for entry, place in standings.places_in(competition).items()
        ],
    }


def _entry(entry: StoredEntry) -> dict[str, Any]:
    return {
        "id": entry.number,
        "name": entry.name,
        "players": entry.player_names,
        "club": entry.club,
        "withdrawn": entry.is_withdrawn,
    }


def _fixture(fixture: StoredFixture) -> dict[str, Any]:
    return {
        "number": fixture.number,
        "entries": fixture.entries,
        "scores": fixture.scores,
        "match": fixture.match_id,
        "table": fixture.table,
        "forfeited": fixture.forfeited,
    }
