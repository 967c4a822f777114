"""The hours in which a player is not to be disturbed, by the clock on their own wall."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from notices.models import Wishes

STEP_MINUTES = 15  # Every zone's offset, and every change of clocks, is a multiple.


def quiet_until(wishes: Wishes, now: datetime) -> datetime | None:
    """None unless `now` is quiet. It steps in UTC, so an hour skipped or repeated does no harm."""
    if not _is_quiet(wishes, now):
        return None
    end = now.replace(minute=now.minute - now.minute % STEP_MINUTES, second=0, microsecond=0)
    while _is_quiet(wishes, end):
        end += timedelta(minutes=STEP_MINUTES)
    return end


def _is_quiet(wishes: Wishes, moment: datetime) -> bool:
    if not (wishes.is_quiet_at_night and wishes.zone):
        return False
    hour = moment.astimezone(ZoneInfo(wishes.zone)).hour
    return (hour - wishes.quiet_from) % 24 < (wishes.quiet_until - wishes.quiet_from) % 24
