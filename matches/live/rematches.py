"""Playing the same people again. The first to ask opens an invitation with the seats kept."""

from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import players
from accounts.models import Player
from matches.live import lobby
from matches.live.models import Invitation
from matches.models import Match
from matches.panels import Panel
from matches.state import MatchState

BUTTON = Panel("live/rematch.html")


def ask(state: MatchState, player: Player) -> Invitation:
    """It begins when all have asked."""
    if not state.match.is_over or not state.has_company:
        raise lobby.TurnedAwayError(_("A rematch follows a finished match between people."))
    if players.kept_apart_from(player) & {seat.player_id for seat in state.people}:
        raise lobby.TurnedAwayError(_("You cannot sit at this table."))
    with transaction.atomic():
        players.lock([seat.player_id for seat in state.people])  # So that one of them is first.
        players.hold(player)
        invitation = _invitation_after(state.match, player)
    return lobby.join(invitation.pk, player, nickname="")


def _invitation_after(match: Match, host: Player) -> Invitation:
    earlier = Invitation.objects.filter(rematch_of=match).select_related("match").first()
    if earlier is not None:
        rematch = earlier.match
        if rematch is None:
            if earlier.host_id is not None and not earlier.is_expired:
                return earlier
        elif not rematch.is_over:
            return earlier
        elif _people_of(rematch) == _people_of(match):
            return _invitation_after(rematch, host)  # Where the others may be asking too.
        earlier.delete()
    return Invitation.objects.create(
        rematch_of=match, host=host, clocked=match.clocked, **asdict(match.variant)
    )


def _people_of(match: Match) -> set[int | None]:
    return set(match.seats.filter(level="").values_list("player", flat=True))
