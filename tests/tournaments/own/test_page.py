from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.rules import Game, Variant
from tests.support.online import begin, come, online, players_at
from tests.support.people import client_of
from tests.support.play import resign
from tests.support.tables import soup_of
from tests.support.tournaments import (
    as_organiser,
    draw_next,
    enter_results,
    new_tournament,
    play_out,
    state_of,
)
from tests.support.waiting import told
from tournaments import running
from tournaments.competition import Format
from tournaments.confirming import GIVEN
from tournaments.online import news

pytestmark = pytest.mark.usefixtures("db", "still_clock")


def page_of(client, tournament, entry=1):
    return soup_of(client.get(state_of(tournament).entries[entry].lineup[0].get_absolute_url()))


def words(page, selector):
    return " ".join(page.select_one(selector).text.split())


def poller(entrant):
    client = client_of(entrant.player)
    address = soup_of(client.get(entrant.get_absolute_url())).select_one("#own")["data-poll"]
    return lambda: client.get(address)


def decide(tournament, number):
    with as_organiser(tournament) as state:
        running.enter_result(state, number, [1, 0], GIVEN)


def test_it_shows_every_open_match_with_a_way_to_send_its_result(client, member):
    variant = Variant(Game.BRISCA, no_swap=True)
    tournament = new_tournament(member, 4, Format.LEAGUE, variant)
    assert "not been made yet" in words(page_of(client, tournament), "#now")
    draw_next(tournament)
    state, page = draw_next(tournament), page_of(client, tournament)
    own = [each for each in state.fixtures.values() if 1 in each.entries]
    for fixture, shown in zip(own, page.select(".own__now"), strict=True):
        opponent = state.names[sum(fixture.entries) - 1]
        assert (
            words(shown, "div") == f"Round {fixture.round} Table {fixture.table} against {opponent}"
        )
        assert "Send the result" in shown.text
    assert "cannot be swapped" in words(page, "#rules")


def test_it_shows_results_and_the_place(client, member):
    tournament = new_tournament(member, 8, Format.GROUPS)
    draw_next(tournament), enter_results(tournament)
    assert ": place 1 of 4" in words(page_of(client, tournament), "#results")
    play_out(tournament)
    page = page_of(client, tournament)
    assert words(page, "#now") == "The tournament is over Place 1 of 8"
    assert page.select_one(".own__result h3").text == "Final"


@pytest.mark.parametrize(("third_place", "said"), [(False, "no more"), (True, "the next round")])
def test_a_beaten_semi_finalist_is_told_whether_to_wait(client, member, third_place, said):
    tournament = new_tournament(member, 4, third_place=third_place)
    draw_next(tournament), enter_results(tournament)
    assert said in words(page_of(client, tournament, entry=4), "#now")
    assert "the next round" in words(page_of(client, tournament, entry=1), "#now")


def test_its_queries_do_not_grow_with_the_entries(client, member):
    def queries(entries):
        tournament = new_tournament(member, entries, Format.SWISS, online=True)
        draw_next(tournament), enter_results(tournament)
        link = draw_next(tournament).entries[1].lineup[0].get_absolute_url()
        with CaptureQueriesContext(connection) as made:
            client.get(link)
        return len(made)

    client.get("/")
    assert queries(4) == queries(24)


def test_a_waiting_players_poll_is_four_reads(django_assert_num_queries):
    poll = poller(players_at(online())[0])
    with django_assert_num_queries(4) as made:
        assert poll().status_code == 204
    assert all(each["sql"].startswith("SELECT") for each in made)


def test_a_poll_shows_who_has_gone_and_leads_to_the_table(time_machine):
    tournament = online(variant=Variant(Game.BRISCA, 4))
    first, second, *_others = players_at(tournament)
    come(second)
    poll = poller(first)
    time_machine.shift(30)
    assert len(soup_of(poll()).select(".own__players .badge--good")) == 1
    match = begin(tournament)
    assert poll()["Location"] == match.get_absolute_url()


def test_anothers_result_wakes_nobody_else_and_shows_within_a_minute(time_machine):
    tournament = online(4, Format.LEAGUE, online=False)
    poll = poller(players_at(tournament, 1)[0])
    with patch("matches.streams.announce") as announce:
        decide(tournament, 2)
        assert poll().status_code == 204
    woken = {call.args[0] for call in announce.call_args_list}
    entries = state_of(tournament).entries.values()
    at_that_table = {each.entry for each in players_at(tournament, 2)}
    assert {each for each in entries if news.channel_of(each) in woken} == at_that_table
    time_machine.shift(60)
    assert poll().status_code == 200


def test_the_notice_waits_as_long_as_the_table(time_machine):
    tournament = online(4)
    playing, decided = players_at(tournament, 1)[0], players_at(tournament, 2)[0]
    time_machine.shift(timedelta(seconds=30))
    assert told(decided.player) == [
        "Your table is ready | Festa di San Rocco · Round 1 | "
        "Come within 9\xa0minutes, or you forfeit."
    ]
    decide(tournament, 2), begin(tournament, 1)
    assert told(decided.player) == []
    assert ["clock is running" in row for row in told(playing.player)] == [True]


def test_a_guest_is_called_from_the_last_result_and_never_from_the_table():
    tournament = online(4)
    winner = players_at(tournament)[1]
    client = client_of(winner.player)
    assert not soup_of(client.get("/")).select("#calls")
    client.get(winner.get_absolute_url())
    match = begin(tournament)
    table = match.get_absolute_url()
    source = soup_of(client.get(table)).select_one("#calls")["data-source"]

    def called_to(at):
        return [
            each["data-table"] for each in soup_of(client.get(source, {"at": at})).select(".call")
        ]

    assert (called_to("/"), called_to(table)) == ([table], [])
    resign(match, 0), decide(tournament, 2)
    assert called_to(table) == []
    draw_next(tournament)
    assert called_to(table) == [winner.get_absolute_url()]
    decide(tournament, 3), called_to("/")
    assert not soup_of(client.get("/")).select("#calls")
