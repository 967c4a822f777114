"""Word of a found opponent, for a seeker whose page is out of sight."""

from dataclasses import replace
from uuid import UUID

from accounts.models import Player
from matches import admission, in_play
from notices.rows import Row


def opponent_alert(reader: Player, match_id: UUID) -> Row | None:
    seats = admission.seats_under_a_clock().select_related("match")
    seat = seats.filter(player=reader, match=match_id).first()
    if seat is None or seat.match.has_moved(seat.number) or seat.match.is_overdue:
        return None
    row = in_play.call_to(seat.match, reader)
    return row and replace(row, ends_at=seat.match.deadline)
