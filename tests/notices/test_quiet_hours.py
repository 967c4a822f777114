from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from notices.models import Topic, Wishes
from notices.quiet_hours import quiet_until
from tests.support.alerts import subscribed
from tests.support.people import new_guest


def utc(text):
    return text and datetime.fromisoformat(f"2026-{text}").replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "hours", "now", "end"),
    [
        ("Europe/Madrid", (22, 8), "08-12 19:59", None),
        ("Europe/Madrid", (22, 8), "08-12 20:00", "08-13 06:00"),
        ("Europe/Madrid", (22, 8), "08-13 06:00", None),
        ("Europe/Madrid", (14, 17), "08-12 12:07", "08-12 15:00"),
        ("Asia/Kathmandu", (22, 8), "08-12 20:07", "08-13 02:15"),
        ("Europe/Rome", (22, 8), "03-28 22:00", "03-29 06:00"),  # The clocks go forward,
        ("Europe/Rome", (22, 2), "03-28 22:00", "03-29 01:00"),  # over the hour itself,
        ("Europe/Rome", (22, 8), "10-24 22:00", "10-25 07:00"),  # and back.
        ("", (22, 8), "08-12 23:00", None),
    ],
)
def test_they_follow_the_players_own_clock(zone, hours, now, end):
    wishes = Wishes(zone=zone, quiet_from=hours[0], quiet_until=hours[1])
    assert quiet_until(wishes, utc(now)) == utc(end)


def test_only_what_would_be_too_late_comes_in_the_night(push_service, tell, run_job):
    def shown():
        return {each["title"]: each["silent"] for each in push_service.read_by(phone)}

    guest = new_guest()
    phone = subscribed(guest, zone="Asia/Tokyo")
    run_job(hours=3)  # Midnight there.
    tell(guest, Topic.TURN, "turn")
    tell(guest, Topic.OPPONENT, "opponent")
    tell(guest, Topic.REMINDER, "undated")
    tell(guest, Topic.REMINDER, "by 8:30", ends_at=timezone.now() + timedelta(hours=8.5))
    tell(guest, Topic.REMINDER, "by noon", ends_at=timezone.now() + timedelta(hours=12))
    run_job(), run_job(hours=7.9)
    at_night = {"opponent": False, "undated": True, "by 8:30": True}
    assert shown() == at_night
    run_job(hours=0.1)
    assert shown() == at_night | {"turn": False, "by noon": False}
