from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import costly_work, players
from accounts.models import User
from brisca_site.activity import counting
from brisca_site.models import Bookmark, DayTotal
from brisca_site.tasks import count_activity
from games.rules import Game, Variant
from leaderboard import attempts, days
from leaderboard.links import entering
from matches.invitations import lobby
from tests.support.people import client_of, new_guest, new_member, sign_in
from tests.support.play import start
from tests.support.world import EASY

pytestmark = pytest.mark.django_db

TODAY, TOMORROW = date(2026, 8, 12), date(2026, 8, 13)


def totals():
    """By day: players, matches, sign-ups and daily attempts."""
    rows = DayTotal.objects.values_list("date", "players", "matches", "sign_ups", "attempts")
    return {day: tuple(figures) for day, *figures in rows}


@pytest.fixture
def count(time_machine):
    def a_little_later():
        time_machine.move_to(timezone.now() + counting.RIPE_AFTER)
        count_activity()
        return totals()

    return a_little_later


def test_each_person_match_account_and_attempt_counts_once(member, guest, count):
    new_member("Mirón")
    start(member), start(member, players=4)
    lobby.join(lobby.invite(member, "", Variant(Game.BRISCA)).pk, guest, "Nonna")
    attempts.start_or_resume(guest, days.challenge_of(days.begin_today(), EASY))
    entering.make(member, "", EASY)
    assert count() == count() == {TODAY: (2, 5, 2, 1)}


def test_a_player_counts_once_a_day_however_many_runs_see_them(guest, count, time_machine):
    start(guest), count(), start(guest)
    time_machine.move_to(timezone.now() + timedelta(days=1))
    start(guest)
    assert count() == {TODAY: (1, 2, 0, 0), TOMORROW: (1, 1, 0, 0)}


def test_a_guest_who_signs_in_is_still_one_player(member, guest, count):
    start(guest), count()
    sign_in(client_of(guest), member)
    start(member)
    assert count() == {TODAY: (1, 2, 1, 0)}


def test_a_day_is_the_sites_own(guest, count, settings, time_machine):
    settings.TIME_ZONE = "Europe/Madrid"
    for hour in (21, 22):
        time_machine.move_to(datetime(2026, 8, 12, hour, 30, tzinfo=UTC))
        start(guest)
    assert count() == {TODAY: (1, 1, 0, 0), TOMORROW: (1, 1, 0, 0)}


def test_totals_outlive_those_they_counted(member, count):
    start(member), count()
    players.erase(member)
    assert count() == {TODAY: (1, 1, 1, 0)}


def test_the_past_is_counted_over_several_runs(guest, count, monkeypatch, time_machine):
    monkeypatch.setattr(counting, "BATCH", 3)
    monkeypatch.setattr(costly_work, "SLICE_SECONDS", 0)
    for _ in range(4):
        start(guest)
        time_machine.move_to(timezone.now() + timedelta(days=1))
    assert len(count()) == 2
    assert counting.counted_until().date() == TOMORROW
    count()
    assert list(count().values()) == [(1, 1, 0, 0)] * 4


def test_a_row_that_commits_after_a_later_one_is_not_missed(count):
    User.objects.create(pk=9002, username="Pronto")
    count_activity()
    User.objects.create(pk=9001, username="Tarde")
    assert count() == {TODAY: (0, 0, 2, 0)}


def test_a_row_from_the_future_holds_up_nothing(count):
    new_member("Futuro", date_joined=timezone.now() + timedelta(days=400)), new_member("Ciro")
    assert count()[TODAY] == (0, 0, 1, 0)


def test_an_id_given_out_again_after_a_restore_is_counted(member, count):
    count()
    User.objects.all().delete()
    count()
    User.objects.create(pk=member.user_id, username="Otra")
    assert count() == {TODAY: (0, 0, 2, 0)}


def test_a_crash_loses_nothing_and_doubles_nothing(guest, count, monkeypatch):
    def add_and_crash(rows, add=counting._add):
        add(rows)
        raise MemoryError

    start(guest)
    with monkeypatch.context() as patch:
        patch.setattr(counting, "_add", add_and_crash)
        with pytest.raises(MemoryError):
            count()
    assert count() == {TODAY: (1, 1, 0, 0)}


def test_of_two_runs_that_read_the_same_rows_one_adds_them(member, count, monkeypatch):
    def read_and_be_overtaken(last_id, read=counting.READERS[User]):
        rows = list(read(last_id))
        monkeypatch.setitem(counting.READERS, User, read)
        count_activity()
        return rows

    monkeypatch.setitem(counting.READERS, User, read_and_be_overtaken)
    assert count() == {TODAY: (0, 0, 1, 0)}


def test_starting_a_match_touches_no_total():
    with CaptureQueriesContext(connection) as queries:
        start(new_guest())
    tables = [model._meta.db_table for model in (Bookmark, DayTotal)]
    assert not [query for query in queries for table in tables if table in query["sql"]]
