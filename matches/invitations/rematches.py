"""Playing the same people again. The first to ask opens an invitation with the seats kept.

With days to a move nobody need be there, so the first to ask sits down for them all.
"""

from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import players
from accounts.models import Player
from matches import admission, store, streams
from matches.history import latest_in_series
from matches.invitations import asking, lobby, news
from matches.invitations.models import Invitation, Reservation
from matches.models import Match, Seat
from matches.state import MatchState


def ask(state: MatchState, player: Player) -> Invitation:
    """It begins when all are seated."""
    _require_a_result(state)
    company = [seat.player_id for seat in state.people]
    with transaction.atomic():
        players.lock(company)  # So that one of them is first.
        players.hold(player)
        latest = latest_in_series(state.match)  # Where the others may be asking too.
        if not latest.is_over:
            return latest.invitation
        invitation = _offered_after(latest)
        if invitation is None or invitation.match_id is None:
            admission.check_may_sit(
                player, company, clocked=latest.is_live, in_days=latest.is_in_days
            )
        invitation = invitation or _open(latest, player)
    return lobby.join(invitation.pk, player, nickname="")


def decline(state: MatchState, seat: Seat) -> None:
    """It stands until they ask for one themselves, however often the others do."""
    _require_a_result(state)

    def change(state: MatchState) -> None:
        if not state.seats[seat.number].ready:
            state.seats[seat.number].declines_rematch = True

    assert seat.player
    with transaction.atomic():
        players.hold(seat.player)
        has_declined = store.update(state, change).seats[seat.number].declines_rematch
        invitation = Invitation.objects.filter(rematch_of=state.match).first()
        if invitation and has_declined:
            news.tell_refused(invitation, seat.player, seat.nickname)
            streams.announce(streams.channel_of("invitation", invitation.pk))


def dealt_after(match: Match) -> Match | None:
    """The same people's next match, while it is in play."""
    latest = latest_in_series(match)
    return None if latest.is_over else latest


def _open(last: Match, host: Player) -> Invitation:
    invitation = Invitation.objects.create(
        rematch_of=last, host=host, clocked=last.is_live, days=last.days, **asdict(last.variant)
    )
    people = list(last.seats.filter(level="").select_related("player"))
    if _may_be_seated_unasked(last, people):
        Reservation.objects.bulk_create(
            Reservation(
                invitation=invitation,
                number=seat.number,
                player=seat.player,
                nickname=seat.nickname,
            )
            for seat in people
            if seat.player
        )
    else:
        asking.ask_to_rematch(invitation, last)
    return invitation


def _may_be_seated_unasked(last: Match, people: list[Seat]) -> bool:
    """Not after a match that was called off, or whoever declines could be dealt in for ever."""
    if not last.is_in_days or last.is_aborted:
        return False
    company = [seat.player_id for seat in people]
    return all(
        seat.player
        and not seat.declines_rematch
        and admission.may_sit(seat.player, company, clocked=False, in_days=True)
        for seat in people
    )


def _require_a_result(state: MatchState) -> None:
    if not state.match.is_over or not state.has_company:
        raise lobby.TurnedAwayError(_("A rematch follows a finished match between people."))
    if state.match.is_in_tournament:
        raise lobby.TurnedAwayError(_("A match in a tournament has no rematch."))


def _offered_after(match: Match) -> Invitation | None:
    """One that has lapsed, or that some of them have played without the rest, makes way."""
    earlier = Invitation.objects.filter(rematch_of=match).select_related("match").first()
    if earlier is None:
        return None
    if earlier.match.is_over if earlier.match else earlier.is_closed or earlier.is_expired:
        earlier.delete()
        return None
    return earlier
