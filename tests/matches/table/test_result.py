"""What the end of a hand, or of a match, says and shows."""

import pytest

from games.analysis.turning_points import deciding_trick
from games.rules.standing import lead_of
from matches.moves import current_state
from matches.seating import seating_at_table
from matches.table.results import CLOSE_MARGIN
from tests.support.people import client_of
from tests.support.play import finish_hand, finish_match, resign, start
from tests.support.tables import cards_in, soup_of


def page_of(player, state):
    return soup_of(client_of(player).get(state.match.get_absolute_url()))


def hand_ending(player, is_wanted, **rules):
    hands = (finish_hand(start(player, seed=f"seed {n}", **rules)) for n in range(100))
    return next(state for state in hands if is_wanted(state.hand.public))


@pytest.mark.parametrize("by_the_last", [True, False])
def test_no_trick_is_shown_twice(guest, by_the_last):
    def is_wanted(public):
        return public.winners and (deciding_trick(public).number == 10) == by_the_last

    page = page_of(guest, hand_ending(guest, is_wanted, players=4))
    cards = cards_in(page.select_one(".felt"))
    assert len(cards) == len(set(cards)) == (4 if by_the_last else 8)
    assert ("The last trick decided it" in page.text) == by_the_last


@pytest.mark.parametrize("is_close", [True, False])
def test_only_a_close_win_says_by_how_little(guest, is_close):
    def is_wanted(public):
        return public.winners == (0,) and (lead_of(public.points, 0) <= CLOSE_MARGIN) == is_close

    state = hand_ending(guest, is_wanted, players=4)
    ours, theirs = state.hand.public.points
    head = page_of(guest, state).select_one(".result--won .result__head")
    assert (f"By just {ours - theirs} points!" in head.text) == is_close
    assert head["data-figures"] == f"{ours} {theirs}"
    assert len(head.select(".portrait--glad")) == 2


def test_a_resignation_has_a_winners_face_and_no_figures(guest):
    head = page_of(guest, resign(start(guest))).select_one(".result__head")
    assert (len(head.select(".portrait")), head["data-figures"]) == (1, "")


def test_at_three_the_result_names_the_players(guest):
    state = hand_ending(guest, lambda public: public.winners == (2,), players=3)
    names = seating_at_table(current_state(state.match.pk), 0).names
    assert f"The hand goes to {names[2]}." in page_of(guest, state).select_one(".result").text
    state = finish_match(state.match)
    sides = page_of(guest, state).select(".result__points div")
    assert [side.dt.text for side in sides] == names
    assert tuple(int(side.dd.text) for side in sides) == tuple(state.match.standing.hands_won)


def test_only_a_first_match_offers_the_plain_cards(guest):
    for is_first in (True, False):
        page = page_of(guest, finish_match(start(guest, players=4, length=1)))
        assert bool(page.select(".result .plain-cards")) == is_first
