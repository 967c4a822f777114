import re

import pytest
from bs4 import BeautifulSoup

from accounts.models import Player
from games.names import card_name
from games.rules import PACK, STOCK_GAMES, Game
from matches.records import played_out
from tests.support.people import client_of
from tests.support.play import finish_hand, finish_match, resign, start, step
from tests.support.review import finished, give_analysis, position_url, review_url


def soup(response):
    return BeautifulSoup(response.text, "html.parser")


def cards(page, selector):
    return [card["data-card"] for card in page.select(f"{selector} [data-card]")]


def cards_named(response):
    coded = re.findall(r'(?:data-card="|\.svg#)(\w\w)"', response.text)
    return {*coded, *(card for card in PACK if card_name(card) in response.text.lower())}


@pytest.mark.parametrize("game", STOCK_GAMES)
@pytest.mark.parametrize("players", [2, 4])
def test_next_trick_shows_every_trick_whole_and_only_what_the_seat_saw(guest, game, players):
    match, client = finished(guest, game=game, players=players), client_of(guest)
    positions = played_out(match)[0].replay(match.variant)
    page = soup(client.get(position_url(match, 0)))
    for trick in positions[-1].public.tricks:
        url = page.find(id="next-trick")["href"]
        response, view = client.get(url), positions[int(url.split("/")[-2])].view(0)
        page = soup(response)
        assert set(cards(page, ".felt__trick")) == set(trick.cards)
        assert cards(page, ".is-winner") == [trick.cards[(trick.winner - trick.leader) % players]]
        assert cards(page, ".felt__seat--south") == list(view.hand)
        assert cards(page, ".felt__seat--north") == list(view.partner or ())
        assert cards_named(response) & set(view.unseen) <= set(view.public.known_holders)
    assert [int(points.text) for points in page.select(".felt__scores dd")] == match.points[0]
    assert not page.find(id="next-trick").has_attr("href")


def test_all_cards_open_shows_each_hand_in_its_place_and_stays_on(guest):
    match = finished(guest, players=4)
    page = soup(client_of(guest).get(position_url(match, 6), {"cards": "open"}))
    shown = [cards(page, f".felt__seat--{place}") for place in ("south", "east", "north", "west")]
    assert shown == [list(held) for held in played_out(match)[0].replay(match.variant)[6].held]
    assert page.find(id="next-card")["href"] == position_url(match, 7) + "?cards=open"
    assert page.find(id="previous-trick")["href"] == position_url(match, 4) + "?cards=open"


def test_a_swap_is_told_and_changes_the_face_up_card(guest):
    for seed in range(20):
        match = start(guest, Game.BRISCA, seed=str(seed), length=1)
        public = finish_match(match, lambda view: view.legal[-1]).hand.public
        if public.swaps:
            break
    swap, match_step = public.swaps[0], public.moves.index("swap") + 1
    page = soup(client_of(guest).get(position_url(match, match_step, len(match.hands.all()))))
    assert cards(page, ".felt__pile") == [swap.gave]
    assert f"swap: the {card_name(swap.gave)} for the {card_name(swap.took)}" in page.text


def test_stepping_runs_on_from_one_hand_into_the_next(guest):
    match, client = finished(guest, length=2), client_of(guest)
    end, start_of_next = position_url(match, 40), position_url(match, 0, hand=2)
    assert soup(client.get(end)).find(id="next-trick")["href"] == start_of_next
    assert soup(client.get(start_of_next)).find(id="previous-card")["href"] == end
    assert not soup(client.get(position_url(match, 0))).find(id="previous-card").has_attr("href")


def test_a_position_that_never_was_is_not_found(guest):
    match, client = finished(guest), client_of(guest)
    for hand, moves in ((0, 0), (2, 0), (1, 41), (10**30, 10**30)):
        assert client.get(position_url(match, moves, hand)).status_code == 404


def test_a_resigned_hand_shows_its_player_what_they_saw_and_others_nothing(guest, client):
    match = start(guest)
    state = step(step(finish_hand(match)))
    resign(match)
    last, view = len(state.hand.public.moves), state.hand.view(0)
    owner, url = client_of(guest), position_url(match, last, hand=2)

    response = owner.get(url, {"cards": "open"})
    assert cards(soup(response), ".felt__seat--south") == list(view.hand)
    assert not cards_named(response) & set(view.unseen)
    assert state.stored.salt not in response.text + owner.get(review_url(match)).text
    assert client.get(url).status_code == 404
    assert position_url(match, 0, hand=2) not in client.get(review_url(match)).text


def test_an_error_points_at_the_better_card_in_the_hand(guest):
    match = finished(guest)
    error = give_analysis(match, [(12, 2)])[0]
    page = soup(client_of(guest).get(position_url(match, error.index + 1)))
    assert cards(page, ".is-better") == [error.better]
    assert page.select_one(".commentary .badge").text == "Mistake"


def test_the_cards_are_drawn_as_the_visitor_prefers(guest, client):
    match = finished(guest)
    Player.objects.update(pack=Player.Pack.SPANISH, discs=Player.Discs.NEVER)
    own, other = (each.get(position_url(match, 0)).text for each in (client_of(guest), client))
    assert ("cards/spanish" in own, "#disc-" in own) == (True, False)
    assert ("cards/spanish" in other, "#disc-" in other) == (False, True)
