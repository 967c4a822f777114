"""A player's matches in play, as rows of what waits for them. A move writes nothing for these."""

from collections.abc import Iterator
from contextlib import suppress

from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from accounts.models import Player
from games.rules import STOCK_GAMES, AnyHand
from games.rules.variant import games_of
from matches import store
from matches.history import seats_in_play, seats_of
from matches.match_rows import row_about
from matches.models import Match, Occasion, Seat, StoredHand, TimeControl
from matches.moves import current_state
from matches.state import MatchState
from notices.rows import Row, Urgency, listed

MOST_AT_STAKE = 100
MOST_AT_LEISURE = 3


def count_for(player: Player) -> int:
    """One that is overdue counts too, since it becomes a notice as soon as it is read."""
    pressing, patient = 0, {}
    for seat in _at_stake(player):
        if seat.match.is_live or seat.match.rated or seat.match.is_overdue:
            pressing += 1
        else:
            patient[seat.match_id] = seat
    later = StoredHand.objects.filter(match=OuterRef("match")).order_by("-number")
    hands = StoredHand.objects.filter(match__in=patient, pk=Subquery(later.values("pk")[:1]))
    for stored in hands:
        seat = patient[stored.match_id]
        pressing += _is_awaited(seat, stored.replay(seat.match.variant)[-1])
    return pressing


def rows_for(player: Player) -> Iterator[Row]:
    for seat in [*_at_stake(player), *_at_leisure(player)]:
        with suppress(store.MatchGoneError):
            state = current_state(seat.match_id)
            if (own := state.seats[seat.number]).won is None:
                yield _among_people(state, own) if state.has_company else _alone(state, own)


def call_to(match: Match, player: Player) -> Row | None:
    """For a page that is open elsewhere when a match begins."""
    with suppress(store.MatchGoneError):
        state, words = store.load(match.pk), _("Your match is ready, and its clock is running.")
        for seat in state.people:
            if seat.player_id == player.pk:
                return row_about(state, seat, Urgency.CLOCK, words)
    return None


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


def _is_awaited(seat: Seat, hand: AnyHand) -> bool:
    if seat.is_played_by_computer:
        return False
    return not seat.ready if hand.public.is_over else hand.public.turn == seat.number


def _among_people(state: MatchState, seat: Seat) -> Row:
    awaited = [each for each in state.people if _is_awaited(each, state.hand)]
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
        pictured=next(iter(awaited), None),
        action=_("Resume"),
        is_your_turn=is_mine,
    )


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
