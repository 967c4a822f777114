"""Playing the same people again. The first to ask opens an invitation with the seats kept."""

from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import players
from accounts.models import Player
from matches import admission, store, streams
from matches.history import latest_in_series
from matches.invitations import asking, lobby, news
from matches.invitations.models import Invitation
from matches.models import Match, Seat
from matches.state import MatchState


def ask(state: MatchState, player: Player) -> Invitation:
    """It begins when all have asked."""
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
            admission.check_may_sit(player, company, clocked=latest.is_live)
        if invitation is None:
            invitation = Invitation.objects.create(
                rematch_of=latest,
                host=player,
                clocked=latest.is_live,
                days=latest.days,
                **asdict(latest.variant),
            )
            asking.ask_to_rematch(invitation, latest)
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
