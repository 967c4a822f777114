import re

import pytest

from accounts.models import Player
from games.bots import Level, choose
from games.names import card_name
from games.rules import PACK, STOCK_GAMES, Game
from matches.moves import current_state
from tests.support.people import client_of
from tests.support.play import finish_hand, finish_match, play_until, start, step
from tests.support.tables import (
    HTMX,
    cards_in,
    offered,
    post_move,
    soup_of,
    start_stacked,
    start_with_friends,
)

pytestmark = pytest.mark.django_db
A_CARD_CODE = re.compile(r"(?<![\w-])[A2-7JCK][oceb](?![\w-])")


def page_of(player, match):
    return soup_of(client_of(player).get(match.get_absolute_url()))


def assert_keeps_secrets(response, state, seat):
    view, text = state.hand.view(seat), response.text
    hidden = set(view.unseen) - {swap.took for swap in view.public.swaps} - {view.public.bottom}
    assert not hidden & set(A_CARD_CODE.findall(text))
    assert not [card for card in hidden if card_name(card) in text]
    assert state.match.seed not in text
    assert (state.stored.salt in text) == view.public.is_over


@pytest.mark.parametrize("game", STOCK_GAMES)
@pytest.mark.parametrize("players", [2, 4])
def test_no_response_in_any_phase_names_a_hidden_card(guest, game, players):
    match, client = start(guest, game, players, length=1), client_of(guest)
    while not (state := current_state(match.pk)).match.is_over:
        assert_keeps_secrets(client.get(match.get_absolute_url()), state, 0)
        assert_keeps_secrets(post_move(client, match, "auto", ply=0 if match.ply else 99), state, 0)
        move = "next" if state.hand.public.is_over else state.hand.view(0).legal[-1]
        response = post_move(client, match, move, headers=HTMX)
        assert response.status_code == 200
        assert_keeps_secrets(response, current_state(match.pk), 0)


def test_each_of_four_people_sees_only_their_own_view():
    match, guests = start_with_friends(4, 4, Game.BRISCA)
    clients, state = [client_of(guest) for guest in guests], current_state(match.pk)
    while not state.hand.public.is_over:
        seat = state.match.ply % 4
        response = clients[seat].get(match.get_absolute_url())
        assert_keeps_secrets(response, state, seat)
        page = soup_of(response)
        assert sorted(cards_in(page.select_one(".hand"))) == sorted(state.hand.held[seat])
        my_turn = state.hand.public.turn == seat
        assert (page.select_one(".status__turn").text == "Your turn") == my_turn
        assert (offered(page) != ["resign"]) == my_turn
        state = step(state)


def test_swap_is_offered_when_allowed_and_then_told(guest):
    match = start_stacked(guest, "7c 4o 5o 6o 7o Jo Ac")
    assert "swap" in offered(page_of(guest, match))
    post_move(client_of(guest), match, "swap")
    page = page_of(guest, match)
    assert "swap" not in offered(page)
    assert cards_in(page.select_one(".stock")) == ["7c"]
    assert "You swapped the seven of cups" in page.select_one(".note").text


def test_the_computers_swap_is_told_until_the_player_has_played(guest):
    match = start_stacked(guest, "4o 5o 6o 7c 7o Jo Ac")
    client = client_of(guest)
    post_move(client, match, "4o")
    assert (
        "swapped the seven of cups for the ace of cups"
        in page_of(guest, match).select_one(".note").text
    )
    post_move(client, match, "5o")
    assert "swapped" not in page_of(guest, match).select_one(".notes").text


def test_a_drawn_card_takes_the_place_of_the_one_played(guest):
    match = start_stacked(guest, "2o 4o 5o")
    post_move(client_of(guest), match, "4o")
    assert cards_in(page_of(guest, match).select_one(".hand"))[::2] == ["2o", "5o"]


def test_the_face_up_card_leaves_but_trumps_stay_named_and_the_partner_shows(guest):
    match = start(guest, players=4)
    state = play_until(match, lambda state: not state.hand.stock)
    page = page_of(guest, match)
    assert cards_in(page.select_one(".stock")) == []
    assert page.select_one(".trumps b").text.lower() == state.hand.public.trump.name.lower()
    assert cards_in(page.select_one(".seat--north")) == list(state.hand.held[2])


@pytest.mark.parametrize("finish", [finish_hand, finish_match])
def test_the_last_trick_is_seen_whole_beside_the_result(guest, finish):
    state = finish(start(guest, players=4))
    page = page_of(guest, state.match)
    assert cards_in(page.select_one(".last-trick")) == list(state.hand.public.tricks[-1].cards)
    assert page.select_one(".result h2")


def test_the_score_is_itemised(guest):
    state = finish_match(start(guest), choose=lambda view: choose(view, Level.MEDIUM))
    items = [int(dd.text) for dd in page_of(guest, state.match).select(".result__score dd")]
    assert len(items) == 5
    assert sum(items[:4]) == items[4] == guest.tallies.get().best_score


def test_events_come_in_the_order_they_happened(guest):
    match = start_stacked(guest, "Ac 4o 5o 2b 4b 5b 4c Ke", Game.BRISCOLA)
    page = soup_of(post_move(client_of(guest), match, "Ac", headers=HTMX))
    events = [(event["data-kind"], event["data-place"]) for event in page.template("i")]
    assert events == [
        ("play", "south"),
        ("play", "north"),
        ("gather", "south"),
        ("draw", "south"),
        ("draw", "north"),
    ]
    assert page.find()["data-say"].endswith(
        "You take the trick: 11 points. You draw the king of swords. Your turn."
    )


def test_each_game_has_its_own_look_until_the_player_chooses(guest):
    def look(game):
        hand = page_of(guest, start(guest, game)).select_one(".hand")
        return "italian" in str(hand), len(hand.select("use[href*=disc]"))

    assert (look(Game.BRISCA), look(Game.BRISCOLA)) == ((False, 0), (True, 3))
    Player.objects.update(pack="italian", discs="off")
    assert (look(Game.BRISCA), look(Game.BRISCOLA)) == ((True, 0), (True, 0))


def test_a_player_who_counts_sees_the_points_only_at_the_end(guest):
    Player.objects.update(hide_score=True)
    match = start(guest)
    play_until(match, lambda state: len(state.hand.public.tricks) == 9)
    assert page_of(guest, match).select_one("#points-us").text == "?"
    points = finish_hand(match).hand.public.points
    assert page_of(guest, match).select_one("#points-us").text == str(points[0])


def test_pointers_can_be_dismissed(guest):
    match = start(guest)
    client_of(guest).post(f"/matches/{match.pk}/pointers/", {"ply": 0})
    assert not page_of(guest, match).select(".note--pointer")


def test_the_secrecy_check_can_see_every_card():
    assert A_CARD_CODE.findall(" ".join(f'data-card="{card}"' for card in PACK)) == list(PACK)
