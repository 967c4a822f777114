"""The moment at which a table that waits becomes a match."""

from collections.abc import Sequence

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet

from accounts.blocks import kept_apart_from
from accounts.players import PlayerGoneError
from games.bots import Level
from matches import admission
from matches.models import Match, Occasion, Seat, TimeControl
from matches.nicknames import cut_short, told_apart
from matches.starting import Terms, start_match
from tournaments import store
from tournaments.models import Entrant, LogLine, StoredFixture, Tournament
from tournaments.online import news, waits
from tournaments.online.upkeep import next_check_up


class _OvertakenError(Exception):
    """The table is no longer as it was read."""


def players_of(fixture: StoredFixture) -> list[Entrant]:
    """Each with its entry and player, and whether it `is_unavailable`."""
    unavailable = ExpressionWrapper(admission.is_unavailable(), BooleanField())
    if fixture.tournament.days:  # A clock elsewhere is no obstacle.
        unavailable = ExpressionWrapper(Q(player__user__is_active=False), BooleanField())
    entrants = _entrants_of(fixture).select_related("entry", "player")
    return list(entrants.annotate(is_unavailable=unavailable))  # type: ignore[no-redef]


def begin(tournament: Tournament, fixture: StoredFixture, entrants: Sequence[Entrant]) -> None:
    """They are all ready. Of requests that race, one begins it and the rest change nothing."""

    def claim(match: Match) -> None:
        with store.changing_one_row(tournament.pk) as locked:
            row = locked.fixtures.filter(pk=fixture.pk).first()
            if locked.is_over or row is None or news.outline(row) != news.outline(fixture):
                raise _OvertakenError
            seated = {(each.pk, each.player_id) for each in entrants}
            if seated != set(_entrants_of(fixture).values_list("pk", "player")):
                raise _OvertakenError
            locked.fixtures.filter(pk=fixture.pk).update(match=match)
            check_up = next_check_up(locked)
            locked.due_at = min(locked.due_at or check_up, check_up)
        news.stop_calling([seat.player_id for seat in seats if seat.player_id], tournament.pk)
        news.wake({each.entry for each in entrants})

    if any(each.player is None for each in entrants):  # A link has just been freed.
        return
    if fixture.is_held:
        if not _are_kept_apart(entrants):
            _set_held(tournament, fixture, is_held=False)
        return
    seats = _seats(tournament, fixture, entrants)
    terms = Terms(
        occasion=Occasion.TOURNAMENT,
        help_allowed=False,
        on_profiles=False,  # Its page leads to the tournament, which may be unlisted.
        time_control=TimeControl.DAYS if tournament.days else TimeControl.LIVE,
        days=tournament.days,
    )
    try:
        start_match(tournament.variant, seats, Level.MEDIUM, terms, on_created=claim)
    except admission.NotAdmittedError as refusal:
        if not refusal.context["unfinished"] and _are_kept_apart(entrants):
            _set_held(tournament, fixture, is_held=True)
    except (_OvertakenError, PlayerGoneError):
        pass


def _entrants_of(fixture: StoredFixture) -> QuerySet[Entrant]:
    return Entrant.objects.filter(
        entry__tournament=fixture.tournament_id,
        entry__number__in=fixture.expected,
        is_replaced=False,
    ).order_by("entry__number", "position")


def _seats(
    tournament: Tournament, fixture: StoredFixture, entrants: Sequence[Entrant]
) -> list[Seat]:
    """An entry's place in the fixture is its side. The computer takes any seat that is left."""
    seats: list[Seat] = []
    for entrant in entrants:
        assert entrant.player
        side = fixture.entries.index(entrant.entry.number)
        seat = Seat(number=tournament.variant.seats_of(side)[entrant.position])
        seat.player = entrant.player
        if entrant.player.user_id is None:
            name = cut_short(entrant.name or entrant.entry.team)  # Unnamed players share it.
            seat.nickname = told_apart(name, [each.nickname for each in seats])
        seats.append(seat)
    return seats


def _are_kept_apart(entrants: Sequence[Entrant]) -> bool:
    players = [each.player for each in entrants if each.player]
    return any(kept_apart_from(player) & {each.pk for each in players} for player in players)


def _set_held(tournament: Tournament, fixture: StoredFixture, *, is_held: bool) -> None:
    """It is held for an official to settle, since a forfeit would reward a block."""
    with store.changing(tournament.pk, LogLine.Source.SITE) as state:
        row = state.fixtures.get(fixture.number)
        if row and news.outline(row) == news.outline(fixture):
            row.is_held = is_held
            row.save(update_fields=["is_held"])
            waits.give_grace(row, state.tournament)
