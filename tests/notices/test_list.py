"""What stands now: turns, clocks, deadlines and invitations, and their count in the header."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import blocks
from accounts.models import User
from brisca_site import steps
from games.bots import Level
from games.rules import Game, Variant
from matches.invitations import lobby, rematches
from matches.models import Seat
from matches.moves import Command, current_state, make_move
from matches.rated import start_rated
from notices.models import Notice
from tests.support.people import client_of
from tests.support.play import finish_hand, resign, start, step
from tests.support.strangers import members, paired, under_way
from tests.support.tables import soup_of, start_with_friends
from tests.support.waiting import count_on, home_of, told, turns_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]

BRISCOLA = Variant(Game.BRISCOLA)


def test_a_newcomer_has_no_list_and_costs_the_header_no_query(client, django_assert_num_queries):
    waiting = soup_of(client.get("/")).select_one("#waiting")
    assert (waiting["data-your-turn"], waiting.has_attr("hidden")) == ("0", True)
    with django_assert_num_queries(1):  # Announcements.
        assert "waiting-count" not in client.get("/privacy/").text


def test_the_turn_passes_with_each_move_and_no_notice_is_written():
    match, guests = start_with_friends()
    for _ in range(3):
        state = current_state(match.pk)
        turn = state.hand.public.turn
        mover, other = f"Friend{turn} (guest)", f"Friend{1 - turn} (guest)"
        assert told(guests[turn]) == [f"Your turn | Briscola against {other}"]
        assert told(guests[1 - turn]) == [f"Waiting for {mover} | Briscola against {mover}"]
        assert (turns_of(guests[turn]), turns_of(guests[1 - turn])) == (1, 0)
        step(state)
    assert not Notice.objects.exists()


def test_between_hands_it_is_the_turn_of_whoever_is_not_ready():
    match, guests = start_with_friends()
    state = finish_hand(match)
    make_move(state, 0, state.match.ply, Command.NEXT)
    assert [turns_of(each) for each in guests] == [0, 1]


def test_a_row_in_pairs_names_the_partner_and_the_opponents():
    _match, guests = start_with_friends(4, 4)
    company = "with Friend2 (guest), against Friend1 (guest) and Friend3 (guest)"
    assert told(guests[0])[0].endswith(company)


def test_a_seat_that_the_computer_has_taken_over_is_not_awaited():
    match, guests = start_with_friends()
    Seat.objects.filter(match=match, number=0).update(stand_in=True)
    assert told(guests[0])[0].startswith("The computer is playing for you")
    assert turns_of(guests[0]) == 0


def test_a_match_against_the_computer_is_listed_but_not_counted(guest):
    match = start(guest)
    page = home_of(guest)
    assert page.select_one("#waiting a")["href"] == match.get_absolute_url()
    assert (page.select_one("#waiting-count").has_attr("hidden"), turns_of(guest)) == (True, 0)


def test_a_running_clock_comes_first_and_is_counted_on_every_page():
    ana, beppe, ciro = members(3)
    match, people = paired(ana, beppe)
    turn = under_way(match).hand.public.turn
    lobby.invite(ciro, "", BRISCOLA, invitee=people[turn])
    assert [row.split(" | ")[0] for row in told(people[turn])] == [
        "Your clock is running",
        "Ciro invites you to play",
    ]
    assert told(people[1 - turn])[0].startswith("The clock is running")
    assert count_on(soup_of(client_of(people[turn]).get("/faq/"))) == 2


def test_a_rated_match_shows_its_deadline(member, time_machine):
    start_rated(member, BRISCOLA, Level.EASY)
    time_machine.shift(timedelta(hours=19))
    assert told(member)[0].startswith("5\xa0hours left to finish your rated match")
    assert (count_on(home_of(member)), turns_of(member)) == (1, 0)


def test_a_rematch_names_who_asks_and_who_is_awaited():
    match, (first, second) = start_with_friends()
    rematches.ask(resign(match), first)
    assert told(second)[0].startswith("Friend0 (guest) wants a rematch")
    assert told(first) == ["Waiting for Friend1 (guest) | Briscola · Rematch"]


@pytest.mark.parametrize("cause", ["block", "suspension"])
def test_an_invitation_goes_with_its_ground(cause):
    ana, beppe = members(2)
    lobby.invite(ana, "", BRISCOLA, invitee=beppe)
    assert len(told(beppe)) == 1
    if cause == "block":
        blocks.add(beppe, ana, "Ana")
    else:
        User.objects.filter(player=ana).update(is_active=False)
    assert told(beppe) == []


def test_beyond_three_rows_the_rest_are_folded():
    invitee, *hosts = members(6)
    for host in hosts:
        lobby.invite(host, "", BRISCOLA, invitee=invitee)
    page = home_of(invitee)
    assert (page.select_one("#waiting summary").text, count_on(page)) == ("2 more", 5)


def test_the_count_takes_five_queries_however_much_waits(django_assert_num_queries):
    ana, *others = members(4)
    with django_assert_num_queries(4):
        assert steps.count_waiting_for(ana) == 0
    for other in others:
        lobby.join(lobby.invite(ana, "", BRISCOLA).pk, other, "")
        lobby.leave(lobby.invite(ana, "", BRISCOLA, invitee=other).pk, other)
        lobby.invite(other, "", BRISCOLA, invitee=ana)
        resign(start(ana)), start(ana)
    with django_assert_num_queries(5):
        assert steps.count_waiting_for(ana) >= 6


@pytest.mark.parametrize("is_live", [False, True])
def test_a_move_against_the_computer_or_under_a_clock_touches_no_notice(guest, is_live):
    match, guests = paired(*members(2)) if is_live else (start(guest), [guest])
    state = current_state(match.pk)
    turn = state.hand.public.turn
    client, move = (
        client_of(guests[turn]),
        {"ply": state.match.ply, "move": state.hand.held[turn][0]},
    )
    with CaptureQueriesContext(connection) as queries:
        reply = client.post(f"/matches/{match.pk}/move/", move, headers={"HX-Request": "true"})
    assert reply.status_code == 200
    assert not [each for each in queries if re.search("notices_|live_", each["sql"])]


def test_an_open_page_can_fetch_the_count_and_the_list_alone(client):
    ana, beppe = members(2)
    lobby.invite(ana, "", BRISCOLA, invitee=beppe)
    source = home_of(beppe).select_one("#waiting-count")["data-source"]
    assert told(beppe, source) == told(beppe) != []
    assert not soup_of(client.get(source)).text.strip()
