import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.rules import Game, Variant
from matches.invitations import lobby, rematches
from tests.support.people import client_of, new_guest
from tests.support.play import resign
from tests.support.tables import HTMX, soup_of, start_with_friends

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]


def play_again(state, people):
    return [rematches.ask(state, each) for each in people][-1].match


def test_asking_from_the_first_result_costs_the_same_however_many_have_followed():
    match, people = start_with_friends()
    first, costs = resign(match), []
    for _ in range(6):
        with CaptureQueriesContext(connection) as queries:
            latest = play_again(first, people)
        costs.append(len(queries))
        assert not latest.is_over
        resign(latest)
    assert costs[1] == costs[-1]


def test_a_tables_link_and_a_watchers_pages_lead_to_the_latest_rematch():
    people = new_guest(), new_guest()
    invitation = lobby.invite(people[0], "Ana", Variant(Game.BRISCA))
    first, watcher = lobby.join(invitation.pk, people[1], "Bea").match, Client()
    poll = soup_of(watcher.get(first.get_absolute_url())).select_one("#table")["data-poll"]
    state = resign(first)
    assert "rematch" not in watcher.get(poll, headers=HTMX).text
    assert "rematch" not in watcher.get(first.get_absolute_url()).text
    latest = play_again(resign(play_again(state, people)), people).get_absolute_url()

    assert client_of(people[1]).get(invitation.get_absolute_url()).url == latest
    pages = [watcher.get(each.get_absolute_url()) for each in (invitation, first)]
    for page in (*pages, watcher.get(poll, headers=HTMX)):
        assert "Watch the" in soup_of(page).select_one(f"a[href='{latest}']").text


def test_a_rematch_is_declined_for_good_and_its_maker_is_told():
    match, (asker, other) = start_with_friends()
    state, result = resign(match), match.get_absolute_url()
    assert "No, thanks" not in client_of(other).get(result).text
    table = rematches.ask(state, asker).get_absolute_url()
    poll = soup_of(client_of(asker).get(table)).select_one("#places")["data-poll"]
    for page in (result, table):
        assert f"{result}rematch/decline/" in client_of(other).get(page).text

    assert client_of(other).post(f"{result}rematch/decline/").url == result
    assert "has said no" in client_of(asker).get(poll, headers=HTMX).text
    assert "Rematch declined by" in client_of(asker).get(result).text
    client_of(asker).post(f"{table}leave/"), rematches.ask(state, asker)
    assert not lobby.waiting_for(other)
    assert rematches.ask(state, other).match
    assert "declined" not in client_of(asker).get(result).text


def test_closing_a_table_twice_leads_home_twice():
    host = new_guest()
    leave = f"{lobby.invite(host, 'Ana', Variant(Game.BRISCA)).get_absolute_url()}leave/"
    assert [client_of(host).post(leave).url for _ in range(2)] == ["/", "/"]
