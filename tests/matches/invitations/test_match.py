from datetime import timedelta
from functools import partial

import pytest
from django.test import Client

from matches.moves import current_state
from tests.support.people import client_of
from tests.support.play import finish_hand, resign, start, step
from tests.support.races import all_at_once
from tests.support.tables import HTMX, offered, post_move, soup_of, start_with_friends

pytestmark = pytest.mark.django_db


class Sitting:
    def __init__(self, people=2, players=2):
        self.match, guests = start_with_friends(people, players)
        self.clients = [client_of(guest) for guest in guests]
        self.mover = self.state.hand.public.turn
        self.waiter = (self.mover + 1) % people

    @property
    def state(self):
        return current_state(self.match.pk)

    def page(self, seat, prefix=""):
        return soup_of(self.clients[seat].get(prefix + self.match.get_absolute_url()))

    def poller(self, seat):
        url = self.page(seat).select_one("#table")["data-poll"]
        return lambda client=self.clients[seat]: client.get(url, headers=HTMX)

    def post(self, seat, action, **data):
        url = f"/matches/{self.match.pk}/{action}/"
        return self.clients[seat].post(url, {"ply": self.state.match.ply, **data})


def test_a_move_out_of_turn_is_a_conflict():
    table = Sitting()
    card = table.state.hand.held[table.waiter][0]
    response = table.post(table.waiter, "move", move=card)
    assert (response.status_code, "not your turn" in response.text) == (409, True)


def test_an_unchanged_poll_takes_at_most_two_queries(time_machine, django_assert_max_num_queries):
    table = Sitting()
    poll = table.poller(0)
    for seconds in (0, 10):
        time_machine.move_to(table.state.seats[0].seen_at + timedelta(seconds=seconds))
        with django_assert_max_num_queries(2):
            assert poll().status_code == 204


def test_a_poll_brings_the_others_move_but_not_to_whoever_has_only_its_address():
    table = Sitting()
    poll = table.poller(table.waiter)
    card = step(table.state).hand.public.trick[0]
    assert poll(Client()).status_code == 404
    page = soup_of(poll())
    assert (page.template.i["data-place"], page.template.svg["data-card"]) == ("north", card)
    assert page.find()["data-turn"] == "Your turn"


def test_without_javascript_the_page_refreshes_only_while_waiting():
    table = Sitting()
    assert table.page(table.waiter).select_one("noscript meta[http-equiv=refresh]")
    assert not table.page(table.mover).select_one("meta[http-equiv=refresh]")
    still = (
        table.match.get_absolute_url() + table.page(table.waiter).select("noscript a")[0]["href"]
    )
    assert 'http-equiv="refresh"' not in table.clients[table.waiter].get(still).text


def test_each_person_sees_the_result_until_they_ask_for_the_next_hand():
    table = Sitting()
    finish_hand(table.match)
    assert table.post(0, "move", move="next").status_code == 302
    for told in (".result", ".remark"):
        assert "Waiting for Friend1" in table.page(0).select_one(told).text
    assert "next" in offered(table.page(1))
    assert table.post(1, "move", move="next").status_code == 302
    assert table.state.stored.number == 2


@pytest.mark.django_db(transaction=True)
def test_four_people_asking_at_once_deal_one_hand():
    table = Sitting(4, 4)
    ply = finish_hand(table.match).match.ply
    calls = [partial(post_move, client, table.match, "next", ply) for client in table.clients]
    assert [response.status_code for response in all_at_once(calls)] == [302] * 4
    assert (table.state.stored.number, table.state.match.ply) == (2, ply + 1)


def test_after_a_minute_the_computer_may_play_a_seat_until_its_owner_is_back(time_machine):
    table = Sitting()
    absent, present = table.mover, table.waiter
    time_machine.move_to(table.state.seats[absent].seen_at + timedelta(seconds=40))
    assert table.page(present).select_one(".seat--north .seat__labels").text == "guest, away"
    assert table.post(present, "stand-in", absent=absent).status_code == 409
    poll = table.poller(present)
    time_machine.shift(timedelta(seconds=21))
    assert soup_of(poll()).select_one("button[name=absent]")["value"] == str(absent)
    assert table.post(present, "stand-in", absent=7).status_code == 409
    assert table.post(present, "stand-in", absent=absent).status_code == 302
    assert (table.state.hand.public.turn, table.state.stored.assists) == (present, {"0": "auto"})
    table.page(absent)
    assert not table.state.seats[absent].stand_in


def test_nobody_can_have_the_computer_play_their_own_seat(guest, time_machine):
    table, solo = Sitting(), start(guest)
    time_machine.move_to(solo.moved_at + timedelta(minutes=5))
    assert table.post(table.mover, "stand-in", absent=table.mover).status_code == 409
    for absent in (0, 1):
        data = {"ply": solo.ply, "absent": absent}
        assert client_of(guest).post(f"/matches/{solo.pk}/stand-in/", data).status_code == 409
    assert current_state(solo.pk).match.ply == solo.ply


def test_an_open_tab_cannot_keep_the_table_waiting_for_ever(time_machine):
    table = Sitting()
    idle, present = table.mover, table.waiter
    time_machine.move_to(table.match.moved_at + timedelta(seconds=115))
    table.page(present)
    idle_poll, poll = table.poller(idle), table.poller(present)
    time_machine.shift(timedelta(seconds=10))
    assert "Let the computer play" in soup_of(poll()).select_one(".remark").text
    assert table.post(idle, "stand-in", absent=present).status_code == 409
    assert table.post(present, "stand-in", absent=idle).status_code == 302
    assert soup_of(idle_poll()).select_one("button[name=back]")
    assert table.state.seats[idle].stand_in
    table.post(idle, "come-back")
    assert not table.state.seats[idle].stand_in


@pytest.mark.parametrize(("tab", "stands_in"), [("", False), ("&hidden", True)])
def test_reconnecting_takes_the_seat_back_unless_the_tab_is_hidden(time_machine, tab, stands_in):
    table = Sitting()
    url = table.page(0).select_one("#table")["data-poll"]
    time_machine.move_to(table.match.moved_at + timedelta(seconds=90))
    table.post(1, "stand-in", absent=0)
    table.clients[0].get(url + tab, headers=HTMX)
    assert table.state.seats[0].stand_in == stands_in


def test_polling_slows_a_while_after_the_match(time_machine):
    table = Sitting()
    time_machine.move_to(resign(table.match).match.ended_at + timedelta(seconds=595))
    table.page(0)
    assert table.page(0).select_one("#table")["data-pace"] == "brisk"
    poll = table.poller(0)
    time_machine.shift(timedelta(seconds=10))
    assert soup_of(poll()).find()["data-pace"] == "slow"


def test_an_absent_seat_does_not_hold_up_the_next_hand(time_machine):
    table = Sitting()
    finish_hand(table.match)
    time_machine.move_to(table.state.seats[1].seen_at + timedelta(minutes=2))
    table.post(0, "move", move="next")
    table.post(0, "stand-in", absent=1)
    assert table.state.stored.number == 2


def test_a_call_is_heard_by_the_whole_table_for_a_while_and_is_no_move(time_machine):
    table = Sitting(4, 4)
    assert table.post(0, "say", phrase="load").status_code == 302
    assert table.page(1).select_one(".seat--west .seat__phrase").text == "Load it!"
    assert table.state.match.ply == table.match.ply
    time_machine.move_to(table.state.seats[0].phrase_at + timedelta(seconds=9))
    assert not table.page(1).select(".seat__phrase")


@pytest.mark.parametrize("phrase", ["load", "<script>", ""])
def test_only_set_phrases_are_said_and_calls_need_a_partner(phrase):
    table = Sitting()
    assert table.post(0, "say", phrase=phrase).status_code == 400
    assert table.state.seats[0].phrase == ""


def test_resigning_concedes_for_the_side():
    table = Sitting(4, 4)
    table.post(3, "move", move="resign")
    assert [seat.won for seat in table.state.seats] == [True, False, True, False]
    assert "you win" in table.page(2).h2.text
