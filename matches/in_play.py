"""A player's matches in play, as rows of what waits for them. A move writes nothing for these."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from accounts.models import Player
from games.rules import STOCK_GAMES
from games.rules.variant import games_of
from matches import endings, store, turns
from matches.history import seats_in_play, seats_of
from matches.match_rows import row_about
from matches.models import Match, Occasion, Seat, StoredHand, TimeControl
from matches.moves import current_state
from matches.state import MatchState
from notices import alerts
from notices.rows import Row, Urgency, listed

MOST_AT_STAKE = 100
MOST_AT_LEISURE = 3
ROUNDING = timedelta(minutes=1)


def count_for(player: Player) -> int:
    """One that is overdue counts too, since it becomes a notice as soon as it is read."""
    seats = _at_stake(player)
    patient = [
        s for s in seats if not (s.match.is_live or s.match.rated or s.match.is_past_deadline)
    ]
    return len(seats) - len(patient) + len(_awaited_among(patient))


def next_for(player: Player, after: Match) -> Match | None:
    """Of the other matches that wait for their move, the one whose time is up soonest."""
    others = [seat for seat in _at_stake(player) if seat.match != after]
    return min((seat.match for seat in _awaited_among(others)), key=_due, default=None)


def rows_for(player: Player) -> Iterator[Row]:
    """Whoever reads these needs no word of their turns."""
    soonest_first = sorted(_at_stake(player), key=lambda seat: _due(seat.match))
    alerts.take_back([player.pk], alerts.Topic.TURN, *(seat.match_id for seat in soonest_first))
    for seat in [*soonest_first, *_at_leisure(player)]:
        with suppress(store.MatchGoneError):
            state = current_state(seat.match_id)
            if (own := state.seats[seat.number]).won is None:
                yield _among_people(state, own) if state.has_company else _alone(state, own)


def call_to(match: Match, player: Player) -> Row | None:
    """For a page that is open elsewhere when a match begins."""
    with suppress(store.MatchGoneError):
        state, words = store.load(match.pk), _("Your match is ready, and its clock is running.")
        if seat := state.seat_of(player.pk):
            return row_about(state, seat, Urgency.CLOCK, words)
    return None


def turn_alert(player: Player, match_id: UUID) -> Row | None:
    """That it is their turn, or else that the match has ended."""
    with suppress(store.MatchGoneError):
        state = current_state(match_id)
        if seat := state.seat_of(player.pk):
            is_awaited = seat in turns.awaited(state)
            return _among_people(state, seat) if is_awaited else endings.unread_row(state, seat)
    return None


def reminder_alert(player: Player, match_id: UUID) -> Row | None:
    """None once they have moved, and the next turn has its own reminder to come."""
    row = turn_alert(player, match_id)
    is_due = Match.objects.filter(pk=match_id, remind_at=None).exists()
    if row is None or not (row.is_your_turn and is_due):
        return None
    return replace(row, headline=_("Your time to move is running out"))


def _awaited_among(seats: list[Seat]) -> list[Seat]:
    by_match = {seat.match_id: seat for seat in seats}
    later = StoredHand.objects.filter(match=OuterRef("match")).order_by("-number")
    hands = StoredHand.objects.filter(match__in=by_match, pk=Subquery(later.values("pk")[:1]))
    pairs = ((by_match[stored.match_id], stored) for stored in hands)
    return [s for s, stored in pairs if turns.is_awaited(s, stored.replay(s.match.variant)[-1])]


def _due(match: Match) -> datetime:
    return match.deadline or match.moved_at


def _at_stake(player: Player) -> QuerySet[Seat]:
    return seats_of(player).filter(_is_at_stake(), won__isnull=True)[:MOST_AT_STAKE]


def _at_leisure(player: Player) -> list[Seat]:
    """The latest of each game, so that neither crowds the other out."""
    seats = seats_in_play(player).exclude(_is_at_stake())
    by_game = (seats.filter(match__game__in=games_of([game])) for game in STOCK_GAMES)
    latest = [seat for each in by_game for seat in each[:MOST_AT_LEISURE]]
    return sorted(latest, key=lambda seat: -seat.pk)


def _is_at_stake() -> Q:
    """Other people play in it, or it is rated."""
    company = Seat.objects.filter(match=OuterRef("match"), level="").exclude(pk=OuterRef("pk"))
    return Q(match__rated=True) | Q(Exists(company))


def _among_people(state: MatchState, seat: Seat) -> Row:
    awaited, deadline = turns.awaited(state), state.match.deadline
    is_mine = seat in awaited
    if state.match.is_live:
        urgency = Urgency.CLOCK
        is_running = is_mine and not state.hand.public.is_over
        headline = _("Your clock is running") if is_running else _("The clock is running")
    elif is_mine:
        urgency, headline = Urgency.TURN, _("Your turn")
    elif seat.stand_in or not awaited:
        urgency, headline = Urgency.AT_LEISURE, _("The computer is playing for you")
    else:
        names = listed([each.name for each in awaited])
        urgency, headline = Urgency.AT_LEISURE, _("Waiting for %(name)s") % {"name": names}
    return row_about(
        state,
        seat,
        urgency,
        headline,
        _time_note(state, seat),
        ends_at=deadline,
        pictured=next(iter(awaited), None),
        action=_("Resume"),
        is_your_turn=is_mine,
    )


def _time_note(state: MatchState, seat: Seat) -> str:
    match = state.match
    if match.is_in_days and match.deadline and seat in turns.awaited(state):
        # Or a move that has just been allowed three days would say two.
        left = timeuntil(match.deadline + ROUNDING, timezone.now(), depth=1)
        return _("You have %(time)s to move.") % {"time": left}
    is_asked = not seat.wants_days and any(each.wants_days for each in state.people)
    return _("You are asked to finish it another day.") if is_asked else ""


def _alone(state: MatchState, seat: Seat) -> Row:
    match = state.match
    urgency, headline, note = Urgency.AT_LEISURE, match.get_occasion_display(), ""
    if match.occasion == Occasion.CASUAL:
        headline = _("Unfinished match")
    if match.time_control == TimeControl.BY_DATE and match.deadline:
        left = {"time": timeuntil(match.deadline, timezone.now(), depth=1)}
        if match.rated:
            urgency = Urgency.DEADLINE
            headline = _("%(time)s left to finish your rated match") % left
        else:
            note = _("It closes in %(time)s.") % left
    return row_about(state, seat, urgency, headline, note, action=_("Resume"))
