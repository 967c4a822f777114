from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.players import erase
from brisca_site.models import JobRecord
from matches import more_time, uptime
from matches.models import Ending, Match, Tally
from matches.moves import current_state
from matches.tasks import keep_time
from tests.support.people import client_of
from tests.support.play import play_until, resign, step
from tests.support.tables import HTMX, post_move, soup_of, start_in_days
from tests.support.waiting import told

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]

DAY, HOUR, SECOND = timedelta(days=1), timedelta(hours=1), timedelta(seconds=1)


def under_way(players=2, **terms):
    """The match, its players by seat, and the seat to play."""
    match, people = start_in_days(players, players, **terms)
    state = play_until(match, lambda state: state.hand.public.tricks)
    return match, people, state.hand.public.turn


def stored(match):
    return Match.objects.get(pk=match.pk)


def run_the_job():
    keep_time()
    JobRecord.objects.update_or_create(
        task="matches.tasks.keep_time", defaults={"succeeded_at": timezone.now()}
    )


def stay_up(time_machine, time):
    """The job runs throughout, though only its last run is made."""
    time_machine.shift(time)
    JobRecord.objects.update(succeeded_at=timezone.now() - timedelta(minutes=1))
    run_the_job()


def grant(player, match, day=1):
    data = {"ply": stored(match).ply, "day": day}
    return client_of(player).post(f"/matches/{match.pk}/grant/", data, headers=HTMX)


@pytest.mark.parametrize("days", [1, 3, 7])
def test_each_move_has_its_days_and_then_the_job_ends_the_match(time_machine, days):
    match, people, _ = under_way(days=days)
    stay_up(time_machine, days * DAY - SECOND)
    turn = step(current_state(match.pk)).hand.public.turn
    stay_up(time_machine, days * DAY - SECOND)
    assert not stored(match).is_over
    stay_up(time_machine, SECOND)
    assert (stored(match).ending, stored(match).standing.winner) == (Ending.OUT_OF_TIME, 1 - turn)
    assert told(people[turn])[0].startswith("You lost on time")
    assert told(people[1 - turn])[0].startswith("You won on time")


def test_a_late_card_is_refused_though_no_job_has_ever_run(time_machine):
    match, people, turn = under_way()
    card, ply = current_state(match.pk).hand.held[turn][0], stored(match).ply
    time_machine.shift(DAY)
    answer = post_move(client_of(people[turn]), match, card, ply)
    assert answer.status_code == 409
    assert soup_of(answer).select_one("#result-headline").text == "Your time ran out: you lose"


def test_a_partner_plays_on_with_the_computer_and_has_a_whole_day(time_machine):
    match, _, turn = under_way(4)
    time_machine.shift(DAY + HOUR)
    state = current_state(match.pk)
    assert state.seats[turn].has_forfeited
    assert state.match.deadline == timezone.now() + DAY


@pytest.mark.parametrize("is_to_play", [True, False])
def test_the_job_goes_on_at_once_from_the_seat_of_somebody_who_has_been_erased(is_to_play):
    match, people, turn = under_way(days=7)
    ply = stored(match).ply
    erase(people[turn if is_to_play else 1 - turn])
    keep_time()
    assert (stored(match).ply > ply) is is_to_play
    assert (stored(match).deadline, stored(match).is_over) == (timezone.now() + 7 * DAY, False)


@pytest.mark.parametrize("how", ["silence", "resigning"])
def test_one_that_somebody_never_moved_in_counts_for_nobody(time_machine, how):
    match, _ = start_in_days()
    turn = step(current_state(match.pk)).hand.public.turn
    if how == "silence":
        time_machine.shift(DAY)
    else:
        resign(match, turn)
    assert current_state(match.pk).match.is_aborted
    assert not Tally.objects.exists()


@pytest.mark.parametrize("is_job_first", [True, False])
def test_an_outage_is_given_back_whole_and_once(time_machine, is_job_first):
    match, _, _ = under_way()
    run_the_job()
    stay_up(time_machine, 20 * HOUR)
    time_machine.shift(3 * DAY)
    if not is_job_first:
        current_state(match.pk)
    keep_time()  # A run that dies before it is recorded.
    run_the_job()
    assert stored(match).deadline == timezone.now() + 4 * HOUR
    stay_up(time_machine, 4 * HOUR - SECOND)
    assert not stored(match).is_over
    stay_up(time_machine, SECOND)
    assert stored(match).is_over


def test_the_table_shows_the_time_owed_at_once_and_the_next_move_is_owed_none(time_machine):
    match, people, turn = under_way(days=3)
    run_the_job()
    time_machine.shift(DAY)
    run_the_job()
    table = soup_of(client_of(people[turn]).get(match.get_absolute_url()))
    due = (timezone.now() + 3 * DAY).isoformat(timespec="seconds")
    assert table.select_one(".deadline time")["datetime"] == due
    time_machine.shift(SECOND)
    assert step(current_state(match.pk)).match.deadline == timezone.now() + 3 * DAY


@pytest.mark.parametrize(("last_visit", "is_put_off"), [(23 * HOUR, False), (22 * HOUR, True)])
def test_a_deadline_that_nobody_may_have_been_able_to_reach_is_put_off_once(
    time_machine, last_visit, is_put_off
):
    match, _, _ = under_way()
    stay_up(time_machine, last_visit)
    assert uptime.is_needed() is not is_put_off
    uptime.note_reached()
    stay_up(time_machine, DAY - last_visit)
    assert stored(match).is_over is not is_put_off
    stay_up(time_machine, 12 * HOUR - SECOND)
    assert stored(match).is_over is not is_put_off
    stay_up(time_machine, SECOND)
    assert stored(match).is_over


def test_while_a_match_waits_neither_its_open_table_nor_the_job_writes(time_machine):
    match, people, turn = under_way(days=3)
    client = client_of(people[1 - turn])
    stay_up(time_machine, DAY)
    table = soup_of(client.get(match.get_absolute_url())).select_one("#table")
    assert table["data-pace"] == "slow"
    time_machine.shift(60)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(table["data-poll"], headers=HTMX).status_code == 204
        keep_time()
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert not uptime.is_needed()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans any small table.")
def test_the_job_reads_no_match_that_is_not_due():
    with CaptureQueriesContext(connection) as queries:
        keep_time()
    searches = [query["sql"] for query in queries if '"matches_match"' in query["sql"]]
    with connection.cursor() as cursor:
        plans = [cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchone()[-1] for sql in searches]
    assert [plan.split()[0] for plan in plans] == ["SEARCH", "SEARCH"]


def test_a_day_granted_twice_is_one_day_and_only_for_that_move():
    match, people, turn = under_way()
    assert [grant(people[1 - turn], match).status_code for _ in range(2)] == [200, 200]
    assert stored(match).deadline == timezone.now() + 2 * DAY
    assert step(current_state(match.pk)).match.deadline == timezone.now() + DAY


def test_nobody_grants_themselves_time_or_more_than_the_limit():
    match, people, turn = under_way()
    assert grant(people[turn], match).status_code == 400
    most = more_time.MOST_DAYS_GRANTED
    answers = [grant(people[1 - turn], match, day) for day in range(1, most + 2)]
    assert [each.status_code for each in answers] == [200] * most + [400]
    assert not soup_of(answers[-1]).select("[name=day]")
    assert stored(match).deadline == timezone.now() + (1 + most) * DAY
