from datetime import timedelta

import pytest
from django.utils import timezone

from games.rules import Variant
from matches.models import Uptime
from tests.support.online import begin, caught_up, come, fixture_of, online, players_at, sides_at
from tests.support.play import resign
from tests.support.tournaments import PAIRS, as_organiser, draw_next, enter_results, state_of
from tests.support.waiting import told
from tournaments import running
from tournaments.competition import Format
from tournaments.confirming import GIVEN
from tournaments.models import Entrant, LogLine
from tournaments.online import waits
from tournaments.online.advancing import catch_up
from tournaments.tasks import advance_tournaments

pytestmark = pytest.mark.usefixtures("db", "still_clock")

MINUTE = timedelta(minutes=1)


@pytest.fixture
def after(time_machine):
    def after(minutes, tournament):
        time_machine.shift(minutes * MINUTE)
        return caught_up(tournament)

    return after


def running_itself(entries, kind=Format.KNOCKOUT, **fields):
    starts_at = timezone.now() + 60 * MINUTE
    return online(entries, kind, is_drawn=False, runs_itself=True, starts_at=starts_at, **fields)


def reached(minutes):
    """Visitors get through for so long from now."""
    Uptime.objects.create(since=timezone.now(), until=timezone.now() + minutes * MINUTE)


def test_nothing_is_read_until_something_is_due(django_assert_num_queries):
    tournament = online()
    with django_assert_num_queries(0):
        assert catch_up(tournament) is tournament


def test_whoever_has_not_come_forfeits_when_the_wait_is_up(after):
    tournament = online(variant=PAIRS)
    whole, half = sides_at(tournament)
    come(*whole, half[0])
    assert after(9, tournament).fixtures[1].scores is None
    assert after(1, tournament).fixtures[1].forfeited == [half[0].entry.number]


@pytest.mark.parametrize("last", [0, 1])
def test_of_sides_that_came_but_never_together_the_last_wins(last, after):
    tournament = online(wait_minutes=7 * 24 * 60)
    entrants = players_at(tournament)
    come(entrants[1 - last])
    after(60, tournament)
    come(entrants[last])
    assert after(7 * 24 * 60, tournament).fixtures[1].value.winner == entrants[last].entry.number


def test_coming_after_the_deadline_is_too_late_though_no_job_ran(time_machine):
    tournament = online()
    time_machine.shift(11 * MINUTE)
    come(players_at(tournament)[0])
    assert len(fixture_of(tournament).forfeited) == 2


def test_a_table_of_chiamata_plays_on_without_those_who_stayed_away(time_machine):
    tournament = online(5, Format.TABLES, Variant.chiamata(1))
    absent, *others = players_at(tournament)
    time_machine.shift(10 * MINUTE - timedelta(seconds=5))
    come(*others)
    time_machine.shift(6)
    assert come(others[0]).status_code == 302
    fixture = fixture_of(tournament)
    assert fixture.forfeited == [absent.entry.number]
    assert fixture.match.seats.get(player=None).number == 0


def test_an_outage_is_charged_to_nobody(after):
    tournament = online()
    assert waits.needs_uptime()
    reached(4)
    assert after(30, tournament).fixtures[1].scores is None
    reached(60)
    assert after(5, tournament).fixtures[1].scores is None
    assert after(1.1, tournament).fixtures[1].scores == [0, 0]


def test_an_outage_of_hours_is_not_taken_for_a_quiet_site(after):
    tournament = online()
    reached(1)
    assert after(300, tournament).fixtures[1].scores is None
    reached(60)
    assert after(8, tournament).fixtures[1].scores is None


def test_on_a_site_that_nobody_visits_the_wait_still_ends(time_machine):
    tournament = online()
    reached(0)
    for _ in range(45):
        time_machine.shift(2 * MINUTE)
        advance_tournaments()
    assert state_of(tournament).tournament.is_over


def test_shortening_the_wait_forfeits_nobody_at_once(after):
    tournament = online(wait_minutes=600)
    after(60, tournament)
    with as_organiser(tournament) as state:
        state.tournament.wait_minutes = 30
    assert after(29, tournament).fixtures[1].scores is None
    assert after(1, tournament).fixtures[1].scores == [0, 0]


def test_nobody_forfeits_a_match_by_playing_one_that_was_put_off(after):
    tournament = online(4, Format.LEAGUE, wait_minutes=1)
    draw_next(tournament)
    after(0.9, tournament)
    match = begin(tournament)
    assert after(0.5, tournament).competition.outstanding == [1, 3, 4]
    resign(match)
    assert after(0.9, tournament).competition.outstanding == [3, 4]
    assert after(0.2, tournament).competition.outstanding == []


def test_it_draws_at_its_set_time_and_a_minute_after_each_round_and_ends(after):
    tournament = running_itself(4)
    assert not after(59, tournament).rounds
    assert len(after(1, tournament).rounds) == 1
    enter_results(tournament)
    assert len(after(0.9, tournament).rounds) == 1
    assert len(after(0.1, tournament).rounds) == 2
    tournament = enter_results(tournament).tournament
    assert (tournament.is_over, tournament.due_at) == (True, None)


def test_catching_up_twice_from_one_reading_draws_once(time_machine):
    tournament = state_of(running_itself(4, Format.LEAGUE)).tournament
    time_machine.shift(timedelta(days=2))
    catch_up(tournament), catch_up(tournament), advance_tournaments()
    assert tournament.rounds.count() == 1
    assert not tournament.fixtures.filter(scores__isnull=False).exists()


def test_with_too_few_entries_it_says_so_once(after):
    tournament = running_itself(1)
    state = after(60, tournament)
    assert (state.rounds, state.tournament.due_at) == ({}, None)
    assert tournament.log.last().kind == LogLine.Kind.NOT_STARTED
    assert "too few entries" in come(Entrant.objects.get()).text
    assert "too few entries" in told(tournament.officials.get().player)[0]


@pytest.mark.parametrize("rounds", [1, 2])
def test_a_draw_that_is_taken_back_is_left_alone_for_a_while(rounds, after):
    tournament = running_itself(4)
    after(60, tournament)
    if rounds == 2:
        enter_results(tournament), after(1, tournament)
    with as_organiser(tournament) as state:
        running.take_back_draw(state, rounds, GIVEN)
    assert len(after(9, tournament).rounds) == rounds - 1
    assert len(after(1, tournament).rounds) == rounds


def test_an_entry_that_misses_two_rounds_running_is_withdrawn(after):
    tournament = running_itself(4, Format.LEAGUE)
    after(60, tournament)
    for withdrawn in (set(), {1}):
        with as_organiser(tournament) as state:
            for number in state.competition.outstanding:
                if 1 in (entries := state.fixtures[number].entries):
                    opponent = state.entries[sum(entries) - 1].lineup[0]
                else:
                    running.enter_result(state, number, [1, 0], GIVEN)
        come(opponent)
        assert after(10, tournament).competition.withdrawn == withdrawn
        after(1, tournament)


def test_a_tie_for_a_place_is_settled_by_lot(after):
    tournament = running_itself(
        6, Format.TABLES, variant=Variant.chiamata(1), planned_rounds=1, final_table=True
    )
    after(60, tournament)
    with as_organiser(tournament) as state:
        for number in state.competition.outstanding:
            running.enter_result(state, number, [0, 0, 0], GIVEN)
    state = after(1, tournament)
    assert len(state.competition.chosen) == 5
    assert set(state.fixtures[3].entries) == state.competition.chosen


@pytest.mark.parametrize("entries", [2, 3])
def test_one_to_which_nobody_comes_has_no_winner(entries, after, client):
    tournament = running_itself(entries)
    for minutes in (60, 10, 1):
        state = after(minutes, tournament)
    assert "too few entries were left" in client.get(tournament.get_absolute_url()).text
    assert not any(entry.place for entry in state.entries.values())
