from datetime import date, timedelta

import pytest

from leaderboard import books, days, tasks
from leaderboard.clock import close_of, date_at, end_of
from leaderboard.models import Challenge, Day
from matches.models import Reply
from tests.leaderboard.support import TODAY, at, at_once, begin
from tests.support.people import client_of

ZONES = ["UTC", "Europe/Madrid", "Europe/London", "America/New_York", "America/Santiago"]
ZONES += ["America/Havana", "Australia/Lord_Howe", "Pacific/Kiritimati"]


@pytest.mark.parametrize("zone", ZONES)
def test_no_clock_change_repeats_or_skips_a_day_or_shortens_its_grace(settings, zone):
    settings.TIME_ZONE = zone
    for day in (date(2026, 1, 1) + timedelta(days=n) for n in range(365)):
        assert date_at(end_of(day) - timedelta(seconds=1)) == day
        assert date_at(end_of(day)) == day + timedelta(days=1)
        assert timedelta(hours=2) <= close_of(day) - end_of(day) <= timedelta(hours=3)


@pytest.mark.parametrize(
    ("day", "closes_at"),
    [
        pytest.param(date(2026, 3, 28), at(29, 1), id="02:00 does not exist"),
        pytest.param(date(2026, 10, 24), at(25, 0, month=10), id="02:00 happens twice"),
        pytest.param(date(2026, 7, 1), at(2, 0, month=7), id="an ordinary night"),
    ],
)
def test_a_day_in_madrid_closes_at_the_first_two_o_clock(settings, day, closes_at):
    settings.TIME_ZONE = "Europe/Madrid"
    assert close_of(day) == closes_at


def test_the_day_turns_at_midnight_in_the_configured_zone(settings, clock):
    settings.TIME_ZONE = "Europe/Rome"
    clock.move_to(at(11, 22, 59, 50))
    assert days.today().date == TODAY
    clock.move_to(at(11, 23))
    assert days.today().date == date(2026, 3, 12)


def test_travellers_share_one_day_boundary(clock, ana, beppe):
    clock.move_to(at(11, 23, 30))
    for player, language in ((ana, "ja-JP"), (beppe, "en-US")):
        client_of(player, headers={"accept-language": language}).post(
            "/daily/start/", {"level": "easy"}
        )
    assert ana.attempts.get().challenge == beppe.attempts.get().challenge


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_change_of_zone_moves_no_day_under_way_and_repeats_none(settings, clock, zone):
    clock.move_to(at(11, 11))
    days.prepare_ahead()
    settings.TIME_ZONE = zone
    assert (days.today().date, days.today().closes_at) == (TODAY, at(12, 2))
    seen = []
    for hours in range(0, 72, 3):
        clock.move_to(at(12, 0) + timedelta(hours=hours))
        seen.append(days.begin_today())
        assert seen[-1].ends_at == end_of(seen[-1].date)
    assert seen[0].date == date(2026, 3, 12)
    assert [day.date for day in seen] == sorted(day.date for day in seen)


def test_nothing_derives_from_the_date_alone(clock):
    days.prepare_ahead()
    first = set(Challenge.objects.values_list("seed", flat=True))
    Day.objects.all().delete()
    days.prepare_ahead()
    assert len(first) == 6 * (1 + days.DAYS_AHEAD)
    assert first.isdisjoint(Challenge.objects.values_list("seed", flat=True))


def test_a_day_is_played_with_the_seeds_prepared_for_it(clock, ana):
    days.prepare_ahead()
    prepared = Challenge.objects.get(day=date(2026, 3, 12), game="briscola", level="easy")
    days.prepare_ahead()
    clock.move_to(at(12))
    assert begin(ana).match.seed == prepared.seed


def test_a_prepared_day_cannot_be_had_early(clock, client):
    days.prepare_ahead()
    tomorrow = {"level": "easy", "date": "2026-03-12"}
    assert client.get("/leaderboard/", tomorrow).status_code == 404
    assert client.post("/daily/practice/", tomorrow).status_code == 404
    client.post("/daily/start/", tomorrow)
    assert Challenge.objects.get(attempts__isnull=False).day_id == TODAY


def test_days_missed_while_the_site_was_off_are_filled_in(clock, client):
    days.begin_today()
    clock.move_to(at(31))
    missed = {"level": "easy", "date": "2026-03-20"}
    assert client.get("/leaderboard/", missed).status_code == 200
    assert client.post("/daily/practice/", missed).status_code == 302
    assert Day.objects.filter(begun=True).count() == 21
    assert Challenge.objects.count() == 21 * 6


def test_a_day_begun_by_several_at_once_has_one_set_of_deals(transactional_db):
    def seeds():
        return set(days.begin_today().challenges.values_list("seed", flat=True))

    first, *others = at_once(seeds, seeds, seeds, days.prepare_ahead)
    assert others == [first, first, None]
    assert len(first) == 6


def test_replies_are_kept_for_a_week_and_then_swept(clock, monkeypatch):
    monkeypatch.setattr(books, "BATCH", 2)
    kept = ["another-book", "daily-2026-03-04-easy", "daily-2026-03-11-hard", "link-2026-03-04-1"]
    old = ["daily-2026-03-03-medium", "daily-2025-12-31-hard-brisca", "link-2026-03-03-99"]
    for book in kept + old:
        Reply.objects.bulk_create(Reply(book=book, position=n, moves="Ao") for n in "abc")
    tasks.close_days()
    assert sorted(set(Reply.objects.values_list("book", flat=True))) == kept
