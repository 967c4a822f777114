"""Who answers for each name in a tournament, and how staff take one off and put it back."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypedDict
from uuid import UUID

from django.apps import apps
from django.db.models import Q, QuerySet

from accounts.models import Player
from matches.models import Seat
from matches.nicknames import as_seated, cut_short
from tournaments import store
from tournaments.models import Entrant, LogLine, StoredEntry, Tournament
from tournaments.state import TournamentState


@dataclass(frozen=True)
class Name:
    text: str
    entry: int | None  # None for the tournament's own.
    author_id: int | None  # None if whoever typed it has left, and there is no organiser.


class Change(TypedDict):
    """What staff's record keeps, in order to undo it."""

    tournament: str
    model: str
    pk: str
    field: str
    was: str
    now: str


def names_in(state: TournamentState) -> list[Name]:
    organisers = state.tournament.officials.filter(is_organiser=True)
    organiser = organisers.values_list("player", flat=True).first()
    return [Name(state.tournament.name, None, organiser)] + [
        Name(text, entry.number, entry.author_id or organiser)
        for entry in state.entries.values()
        for text in dict.fromkeys([entry.team, *(each.name for each in entry.lineup), entry.club])
        if text
    ]


def take_off(tournament_id: UUID, author: Player, name: str) -> list[Change]:
    """Wherever the author answers for it. Somebody else's entry may be called the same."""
    own = Tournament.objects.filter(pk=tournament_id)
    entries = StoredEntry.objects.filter(Q(author=author) | Q(author=None), tournament__in=own)
    entrants = Entrant.objects.filter(entry__in=entries, name=name)
    seats = Seat.objects.filter(
        match__fixture__tournament__in=own,
        player__in=Entrant.objects.filter(entry__in=entries).values("player"),
        nickname__regex=as_seated(cut_short(name)),
    )
    titled = own.filter(name=name, officials__player=author)
    changes = [
        *(_change(tournament_id, each, "name", _neutral(each)) for each in titled),
        *(_change(tournament_id, e, "team", f"#{e.number}") for e in entries.filter(team=name)),
        *(_change(tournament_id, each, "club", "") for each in entries.filter(club=name)),
        *(_change(tournament_id, each, "nickname", "") for each in seats),
        *_unnamed(entrants),
    ]
    _make(changes)
    return changes


def take_off_entrants(player: Player, name: str) -> list[Change]:
    """Where a player whose own name has been taken away plays under it, whole or cut short."""
    seated = re.compile(as_seated(name))
    entrants = player.entrants.all()
    named = [e.pk for e in entrants if seated.match(cut_short(e.name))]
    changes = _unnamed(entrants.filter(pk__in=named))
    _make(changes)
    return changes


def put_back(changes: Iterable[Change]) -> None:
    """A name that has been changed or erased since stays as it is now."""
    _make([each | {"was": each["now"], "now": each["was"]} for each in changes])


def _neutral(tournament: Tournament) -> str:
    return f"{tournament.game.title()} {tournament.created_at:%Y-%m-%d}"


def _unnamed(entrants: QuerySet[Entrant]) -> list[Change]:
    return [
        _change(each.entry.tournament_id, each, "name", f"#{each.entry.number}")
        for each in entrants.select_related("entry")
    ]


def _change(tournament_id: UUID, row: Any, field: str, now: str) -> Change:
    return Change(
        tournament=str(tournament_id),
        model=row._meta.label,
        pk=str(row.pk),
        field=field,
        was=getattr(row, field),
        now=now,
    )


def _make(changes: list[Change]) -> None:
    """Seats come before the tournament's lock, as they do when a match ends."""
    for change in changes:
        if change["model"] == Seat._meta.label:
            _write(change, player__isnull=False)
    touched = Tournament.objects.filter(pk__in={each["tournament"] for each in changes})
    for pk in touched.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True):
        with store.changing(pk, LogLine.Source.SITE) as state:
            for change in changes:
                if change["tournament"] == str(pk) and change["model"] != Seat._meta.label:
                    _write(change)
            state.tournament.refresh_from_db(fields=["name"])


def _write(change: Change, **conditions: object) -> None:
    rows = apps.get_model(change["model"])._default_manager.filter(pk=change["pk"], **conditions)
    rows.filter(**{change["field"]: change["was"]}).update(**{change["field"]: change["now"]})
