import re

import pytest
from django.test import Client

from games.rules import Game, Variant
from matches.invitations import lobby
from matches.moves import current_state
from tests.support.people import client_of, new_guest
from tests.support.play import step
from tests.support.tables import HTMX, cards_in, soup_of, start_with_friends

pytestmark = pytest.mark.django_db


def swap_if_possible(view):
    return view.legal[-1]


@pytest.mark.parametrize("players", [2, 4])
def test_a_watcher_is_sent_no_card_but_those_that_have_lain_face_up(players):
    match, _ = start_with_friends(players, players, Game.BRISCA, length=1)
    watcher, state = Client(), current_state(match.pk)
    response = watcher.get(match.get_absolute_url())
    while True:
        public, page = state.hand.public, soup_of(response)
        shown = {public.turned, *public.played, *(swap.gave for swap in public.swaps)}
        assert set(re.findall(r'data-card="(\w+)"', response.text)) <= shown
        assert public.turned in shown
        assert set(public.trick) == set(cards_in(page.select_one(".trick")))
        assert state.stored.salt not in response.text
        assert not page.select("button[name], form")
        assert "You " not in page.select_one("#table")["data-say"]
        if state.match.is_over:
            break
        poll = page.select_one("#table")["data-poll"]
        state = step(state, swap_if_possible)
        response = watcher.get(poll, headers=HTMX)
    assert page.h2.text.startswith("The match goes to Friend")


def test_an_unchanged_table_is_not_sent_again_and_a_watcher_is_nobodys_presence(
    still_clock, time_machine
):
    match, _ = start_with_friends()
    seen = list(match.seats.values_list("seen_at"))
    time_machine.shift(10)
    poll = soup_of(Client().get(match.get_absolute_url())).select_one("#table")["data-poll"]
    assert Client().get(poll, headers=HTMX).status_code == 204
    assert list(match.seats.values_list("seen_at")) == seen


def test_a_latecomer_to_an_invitation_is_offered_the_match_to_watch(member):
    invitation = lobby.invite(member, "", Variant(Game.BRISCA))
    match = lobby.join(invitation.pk, new_guest(), "Nonna").match
    page = soup_of(client_of(new_guest()).get(invitation.get_absolute_url()))
    assert page.find("a", string="Watch the match")["href"] == match.get_absolute_url()
