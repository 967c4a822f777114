"""What every row about a match has: its game, its standing, its people and a face."""

from typing import Any

from django.utils.translation import gettext as _

from matches.history import HistoryLine
from matches.models import Seat
from matches.seating import seating_at_table
from matches.state import MatchState
from notices.rows import Row, Urgency, listed


def row_about(
    state: MatchState,
    seat: Seat,
    urgency: Urgency,
    headline: str,
    note: str = "",
    *,
    pictured: Seat | None = None,
    **more: Any,
) -> Row:
    """The computers are named only where no other person plays."""
    match, seating = state.match, seating_at_table(state, seat.number)
    others = [each for each in seating.seats[1:] if each.is_person or not state.has_company]
    partners = [seating.names[each.number] for each in others if each.side == seat.side]
    opponents = [seating.names[each.number] for each in others if each.side != seat.side]
    game = f"{match.game_name} {HistoryLine(seat).figures}" if match.points else match.game_name
    return Row(
        urgency=urgency,
        url=match.get_absolute_url(),
        headline=headline,
        details=[f"{game} {_company(partners, opponents)}"],
        note=note,
        names=[*partners, *opponents],
        face=seating.portraits[
            (pictured if pictured and pictured is not seat else others[0]).number
        ],
        **more,
    )


def _company(partners: list[str], opponents: list[str]) -> str:
    names = {"partners": listed(partners), "opponents": listed(opponents)}
    if partners and opponents:
        return _("with %(partners)s, against %(opponents)s") % names
    return (_("with %(partners)s") if partners else _("against %(opponents)s")) % names
