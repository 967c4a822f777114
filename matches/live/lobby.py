"""From an invitation to a match. Every change holds the table's row lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from games.bots import Level
from games.rules import Variant, side_of
from matches import store
from matches.live.models import Place, Table
from matches.models import Match, Occasion, Seat
from matches.starting import Terms, start_match
from matches.state import MatchState


class TurnedAwayError(Exception):
    """Nothing was changed. The message is for the player."""


class GoneError(TurnedAwayError):
    """The table expired or was closed."""


class SideFullError(TurnedAwayError):
    """The other side may still have room."""


@transaction.atomic
def open_table(host: Player, nickname: str, variant: Variant) -> Table:
    table = Table.objects.create(host=host, **asdict(variant))
    Place.objects.create(table=table, number=0, player=host, nickname=nickname)
    return table


def check_not_gone(table: Table) -> None:
    if table.match_id is None and table.host_id is None:
        raise GoneError(_("The host has closed this table."))
    if table.match_id is None and table.is_expired:
        raise GoneError(_("This invitation has expired."))


def check_seated(table: Table, player: Player | None) -> None:
    """For a table whose match has begun."""
    if player is not None and player.seats.filter(match=table.match_id).exists():
        return
    if table.rematch_of_id is not None:
        raise TurnedAwayError(_("The rematch began without you."))
    raise TurnedAwayError(_("This table is full: its match has begun."))


def join(table_id: UUID, player: Player, nickname: str, side: int | None = None) -> Table:
    """Take a free place, or change sides. Joining twice is joining once."""
    with _locked(table_id) as table:
        if table.match is not None:
            check_seated(table, player)
            return table
        places = {place.number: place for place in table.places.all()}
        mine = next((place for place in places.values() if place.player_id == player.pk), None)
        if mine is not None and side in (None, side_of(mine.number)):
            return table
        number = _free_number(table, player, side, taken=set(places))
        Place.objects.update_or_create(
            table=table,
            player=player,
            defaults={"number": number, "nickname": mine.nickname if mine else nickname},
        )
        previous = table.rematch_of
        expected = previous.seats.exclude(player=None).count() if previous else table.players
        if mine is None and len(places) + 1 >= expected:
            _begin(table, Level((previous and previous.level) or Level.MEDIUM))
        _show_who_waits(table, previous)
        return table


def fill_with_computers(table_id: UUID, player: Player | None, level: Level) -> Table:
    with _locked(table_id) as table:
        if player is None or table.host_id != player.pk:
            raise TurnedAwayError(_("Only the host can start the match."))
        if table.match is None:
            _begin(table, level)
            _show_who_waits(table, table.rematch_of)
        return table


def leave(table_id: UUID, player: Player | None) -> Table:
    """Give up a place, unless the match has begun. When the host leaves, the table closes."""
    with _locked(table_id) as table:
        if table.match is not None:
            check_seated(table, player)
            return table
        previous = table.rematch_of
        if player is not None and table.host_id == player.pk:
            table.places.all().delete()
            table.host = table.rematch_of = None
            table.save(update_fields=["host", "rematch_of"])
        else:
            table.places.filter(player=player).delete()
        _show_who_waits(table, previous)
        return table


def ask_for_rematch(state: MatchState, seat: Seat, player: Player) -> Table:
    """The first to ask opens a table with the seats kept; it begins when all have asked."""
    match = state.match
    if not match.is_over or len(state.people) == 1:
        raise TurnedAwayError(_("A rematch follows a finished match between people."))
    for table in Table.objects.filter(rematch_of=match, match=None):
        if table.is_expired or table.host_id is None:
            table.delete()
    table, _created = Table.objects.get_or_create(
        rematch_of=match, defaults={"host": player, **asdict(match.variant)}
    )
    return join(table.pk, player, seat.nickname)


@contextmanager
def _locked(table_id: UUID) -> Iterator[Table]:
    with transaction.atomic():
        table = Table.objects.select_for_update().get(pk=table_id)
        check_not_gone(table)
        yield table


def _show_who_waits(table: Table, previous: Match | None) -> None:
    """Those still looking at the last match see who is waiting for them at this table."""
    if previous is None:
        return
    waiting = set(table.places.values_list("number", flat=True))

    def change(state: MatchState) -> None:
        for seat in state.people:
            state.change_seat(seat.number, ready=seat.number in waiting)

    store.update(MatchState.load(previous.pk), change)


def _free_number(table: Table, player: Player, side: int | None, taken: set[int]) -> int:
    numbers = list(range(table.players))
    if table.rematch_of is not None:
        numbers = [seat.number for seat in table.rematch_of.seats.filter(player=player)]
        if not numbers:
            raise TurnedAwayError(_("This rematch is for those who played the last match."))
    elif table.host_id == player.pk:
        raise TurnedAwayError(_("The host keeps the first seat."))
    for number in numbers:
        if number not in taken and side in (None, side_of(number)):
            return number
    raise SideFullError(_("That side is full."))


def _begin(table: Table, level: Level) -> None:
    people = [
        Seat(number=place.number, player=place.player, nickname=place.nickname)
        for place in table.places.select_related("player")
    ]
    alone = len(people) == 1
    if alone:
        people[0].number = 0
    terms = Terms() if alone else Terms(occasion=Occasion.FRIENDS, help_allowed=False)
    table.match = start_match(table.variant, people, level, terms)
    table.save(update_fields=["match"])
    table.places.all().delete()
