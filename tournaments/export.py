"""What tournaments hold about a player, for their data export. No key is in it."""

from typing import Any

from accounts.models import Player
from tournaments.models import StoredEntry, Tournament


def export_data(player: Player) -> dict[str, Any]:
    offices = player.offices.select_related("tournament").order_by("pk")
    entrants = player.entrants.select_related("entry__tournament").order_by("pk")
    typed = player.entries_named.select_related("tournament").order_by("pk")
    return {
        "offices": [
            _about(each.tournament) | {"organiser": each.is_organiser, "nickname": each.nickname}
            for each in offices
        ],
        "entries": [
            _entry(each.entry)
            | {"your_name": each.name, "replaced": each.is_replaced, "place": each.entry.place}
            for each in entrants.prefetch_related("entry__entrants")
        ],
        "entries_typed": map(_entry, typed.prefetch_related("entrants").iterator(chunk_size=500)),
    }


def _about(tournament: Tournament) -> dict[str, Any]:
    return {
        "tournament": str(tournament.pk),
        "name": tournament.name,
        "game": tournament.game,
        "format": tournament.format,
        "created_at": tournament.created_at,
        "ended_at": tournament.ended_at,
    }


def _entry(entry: StoredEntry) -> dict[str, Any]:
    return _about(entry.tournament) | {
        "entry": entry.number,
        "team": entry.team,
        "players": entry.player_names,
        "club": entry.club,
        "withdrawn": entry.is_withdrawn,
    }
