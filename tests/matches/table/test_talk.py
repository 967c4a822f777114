"""Signs and calls at the table, through its pages."""

import re

import pytest
from playwright.sync_api import expect

from games.bots import Level
from games.formats.records import replay_record
from games.names import CALL_WORDS, SIGN_MEANINGS
from games.rules import Game
from matches.invitations.models import Invitation
from matches.models import Match
from matches.moves import current_state
from tests.support.at_table import (
    SETTLED,
    ply_of,
    sit_down,
    skip_waits,
    wait_past,
    wait_until_seen,
    watch_for,
)
from tests.support.people import client_of, new_guest
from tests.support.play import finish_hand, finish_match, play_until, resign, start, step
from tests.support.tables import HTMX, soup_of, start_talking, start_with_friends

pytestmark = pytest.mark.django_db

START = {"game": "briscola", "players": 4, "level": "medium"}


def page_of(player, match):
    return soup_of(client_of(player).get(match.get_absolute_url()))


def post(player, match, action="move", **fields):
    fields.setdefault("ply", current_state(match.pk).match.ply)
    return client_of(player).post(f"/matches/{match.pk}/{action}/", fields, headers=HTMX)


def texts(page, selector):
    return [" ".join(part.text.split()) for part in page.select(selector)]


def calls_on_offer(page):
    return [box["value"] for box in page.select("input[name=call]")]


def sayings(page):
    events = page.find_all(attrs={"data-kind": "say"})
    return [(event["data-place"], event["data-caption"]) for event in events]


def partners_card(match):
    return current_state(match.pk).hand.public.tricks[1].cards[2]


def test_signs_are_chosen_at_the_start_and_outlast_a_match_for_two(guest):
    client = client_of(guest)
    for fields, has_signs in [({}, False), ({"signs": "on"}, True), ({"players": 2}, False)]:
        client.post("/matches/new/", START | fields)
        assert Match.objects.latest("started_at").signs is has_signs
    for address in ("/briscola/", "/tables/new/?game=briscola"):
        assert soup_of(client.get(address)).select_one("input[name=signs]").has_attr("checked")
    assert not soup_of(client.get("/brisca/")).select_one("input[name=signs]").has_attr("checked")


def test_the_home_page_starts_with_signs_again_and_two_players_have_none(guest):
    client = client_of(guest)
    client.post("/matches/new/", START | {"signs": "on"})
    assert len(soup_of(client.get("/")).select("input[name=signs][value=on]")) == 1
    assert client.post("/matches/new/", START | {"signs": "on", "players": 2}).status_code == 302
    assert not Match.objects.get(players=2).signs


def test_a_table_for_friends_has_signs_if_its_host_says_so(guest):
    client = client_of(guest)
    client.post("/tables/new/", START | {"signs": "on", "nickname": "Ana"})
    assert Invitation.objects.get().variant.signs
    assert soup_of(client.get("/briscola/")).select_one("input[name=signs]").has_attr("checked")


def test_each_seat_is_shown_its_partners_signs_and_no_others():
    match, guests = start_with_friends(4, 4, length=1, signs=True)
    state, shown = current_state(match.pk), 0
    while not state.match.is_over:
        for seat, player in [*enumerate(guests), (None, new_guest())][:: 1 + state.match.ply % 2]:
            signs = () if seat is None else state.hand.view(seat).signs or ()
            page = page_of(player, match)
            words = [str(SIGN_MEANINGS[sign]) for sign in signs]
            assert texts(page, ".seat--north .seat__signs li") == words
            assert re.findall(r"#sign-(\w+)", str(page)) == list(reversed(signs))
            assert texts(page, ".remark") == [
                f"Friend{(seat + 2) % 4} (guest) signs: {', '.join(words)}." for _ in words[:1]
            ]
            shown += bool(signs)
        state = play_until(
            match, lambda now, ply=state.match.ply: now.match.ply >= min(40, ply + 5)
        )
    assert shown


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("call", "card"), [("load", "Ao"), ("low", "4b"), ("trump", "Kc")])
def test_a_computer_partner_does_as_it_is_asked(guest, level, call, card):
    match = start_talking(guest, "6e 4o 5o", "Ao 4b Kc", level=level)
    assert calls_on_offer(page_of(guest, match)) == ["load", "low", "trump"]
    page = soup_of(post(guest, match, move="6e", call=call))
    assert partners_card(match) == card
    assert sayings(page)[0] == ("south", CALL_WORDS[call])
    assert "Sorry" not in str(page)
    assert current_state(match.pk).stored.calls[0] == {"after": 5, "seat": 0, "call": call}


def test_a_partner_who_cannot_says_so_until_the_next_card(guest):
    match = start_talking(guest, "6e 4o 5o", "Ao 4b 5b")
    page = soup_of(post(guest, match, move="6e", call="trump"))
    apology = "Sorry, I had no trump for it."
    assert sayings(page) == [("south", "Trump it!"), ("north", apology)]
    assert apology in page.select_one("#table")["data-say"]
    assert apology in page_of(guest, match).select_one(".note").text
    assert apology not in str(post(guest, match, move="4o").content)


@pytest.mark.parametrize("level", Level)
def test_a_partner_with_the_best_trump_calls_for_a_load_and_takes_the_trick(guest, level):
    match = start_talking(guest, "Ao 4o 5o", "Ac 4b 5b", level=level)
    page = page_of(guest, match)
    assert texts(page, ".seat--north .seat__phrase") == ["Load it, I’ll take it!"]
    assert "Load it, I’ll take it!" in texts(page, ".remark")[0]
    hint = soup_of(post(guest, match, "hint")).select_one(".note").text
    assert hint == "Hint: the ace of coins. It is what your partner called for."
    post(guest, match, move="Ao")
    assert partners_card(match) == "Ac"


def test_without_signs_it_does_not_know_that_there_is_a_load(guest):
    match = start_talking(guest, "Ao 4o 5o", "Ac 4b 5b", signs=False)
    assert not page_of(guest, match).select(".seat__phrase, .seat__signs")


def test_computers_do_not_call_to_each_other(guest):
    match = finish_match(start(guest, players=4, level=Level.MEDIUM, signs=True, length=3)).match
    assert {call["seat"] for hand in match.hands.all() for call in hand.calls} == {2}


@pytest.mark.parametrize(("partners", "answer"), [("2c 4b 5b", "Yes"), ("Ao 4b 5b", "No")])
def test_it_says_whether_it_has_a_trump_for_as_long_as_that_is_true(guest, partners, answer):
    match = start_talking(guest, "6e 4o 5o", partners, signs=False)
    assert page_of(guest, match).select("button[name=phrase][value=any_trump]")
    page = soup_of(post(guest, match, "say", phrase="any_trump"))
    assert texts(page, ".seat--north .seat__phrase") == [answer]
    assert texts(page, ".remark")[0].endswith(f": {answer}")
    assert answer not in texts(soup_of(post(guest, match, move="6e")), ".seat__phrase")


def test_nothing_is_asked_in_the_first_trick(guest):
    match = start(guest, players=4)
    assert not page_of(guest, match).select("[name=call], [name=phrase]")
    assert post(guest, match, "say", phrase="any_trump").status_code == 400


def first_trick(guest):
    return start(guest, players=4), {"call": "load"}


def two_players(guest):
    return play_until(start(guest), lambda state: state.hand.public.tricks).match, {"call": "load"}


def partner_has_played(guest):
    def is_late_in_a_trick(state):
        return state.hand.public.tricks and len(state.hand.public.trick) > 1

    return play_until(start(guest, players=4), is_late_in_a_trick).match, {"call": "low"}


def talking(**fields):
    def situation(guest):
        return start_talking(guest, "7c 4o 5o", "Ao 4b 5b", Game.BRISCA, face_up="Kc"), fields

    return situation


@pytest.mark.parametrize(
    "situation",
    [
        first_trick,
        two_players,
        partner_has_played,
        talking(call="shout"),
        talking(call="load", move="Ab"),
        *(talking(call="load", move=move) for move in ("swap", "next", "resign")),
    ],
)
def test_a_call_that_the_rules_forbid_gets_400_and_changes_nothing(guest, situation):
    match, fields = situation(guest)
    before = current_state(match.pk)
    response = post(guest, match, **{"move": before.hand.held[0][0]} | fields)
    after = current_state(match.pk)
    assert response.status_code == 400
    assert soup_of(response).select_one(".note--refusal").text
    assert (after.match.version, after.hand) == (before.match.version, before.hand)


def test_a_second_tap_calls_once(guest):
    match = start_talking(guest, "6e 4o 5o", "Ao 4b Kc")
    answers = [post(guest, match, move="6e", call="low", ply=match.ply) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [200, 409]
    assert [call["seat"] for call in current_state(match.pk).stored.calls].count(0) == 1


def friends_in_the_second_trick():
    match, guests = start_with_friends(4, 4, length=1, signs=True)
    state = play_until(match, lambda state: state.hand.public.tricks)
    return state, [guests[(state.hand.public.turn + place) % 4] for place in range(4)]


def test_a_call_between_people_is_heard_by_all_even_the_muted_and_binds_nobody():
    state, players = friends_in_the_second_trick()
    match, card = state.match, state.hand.held[state.hand.public.turn][0]
    post(players[0], match, move=card, call="trump")
    muted = client_of(players[2])
    muted.post(f"/matches/{match.pk}/mute/", {"ply": 0, "mute": "on"})
    pages = [soup_of(muted.get(match.get_absolute_url()))]
    for page in pages + [page_of(player, match) for player in (players[1], new_guest())]:
        assert texts(page, ".seat__phrase") == ["Trump it!"]
    state = step(current_state(match.pk))
    assert len(state.hand.view(state.hand.public.turn).legal) == 3
    assert "Sorry" not in str(page_of(players[0], step(state).match))


def test_a_person_may_call_before_their_turn_but_only_once():
    state, players = friends_in_the_second_trick()
    match, caller = state.match, (state.hand.public.turn + 2) % 4
    assert post(players[2], match, "say", phrase="play_low").status_code == 200
    assert current_state(match.pk).stored.calls == [{"after": 4, "seat": caller, "call": "low"}]
    assert not page_of(players[2], match).select("button[name=phrase][value=load]")
    post(players[2], match, "say", phrase="load")
    assert len(current_state(match.pk).stored.calls) == 1


def test_a_call_made_well_after_ones_card_is_read_out_and_replayed():
    state, players = friends_in_the_second_trick()
    match = step(step(state)).match
    post(players[0], match, "say", phrase="load")
    assert "“Load it!”" in texts(page_of(players[2], match), ".remark")[0]
    finish_match(match)
    for moves, times in [(5, 0), (6, 1), (8, 1)]:
        replay = soup_of(client_of(players[2]).get(f"/matches/{match.pk}/review/1/{moves}/"))
        assert texts(replay, ".commentary")[0].count("“Load it!”") == times


def test_the_record_and_the_replay_have_the_calls_and_the_seats_signs(guest):
    match, client = start_talking(guest, "6e 4o 5o", "Ao 4b 5b"), client_of(guest)
    post(guest, match, move="6e", call="trump")
    end = finish_hand(match).hand.public
    resign(match)
    record = client.get(f"/matches/{match.pk}/record.json").json()
    assert record["signs"] is True
    assert record["hands"][0]["calls"][0] == {"after": 5, "seat": 0, "call": "trump"}
    assert next(replay_record(record)).public == end

    def commentary(moves):
        return texts(soup_of(client.get(f"/matches/{match.pk}/review/1/{moves}/")), ".commentary")[
            0
        ]

    assert "signs" not in commentary(3)
    assert "signs: no trump, ace or three of another suit." in commentary(4)
    assert "You: “Trump it!”" in commentary(5)
    assert "“Sorry, I had no trump for it.”" in commentary(7)


def test_a_second_try_has_the_signs_and_the_calls_of_its_position():
    state, players = friends_in_the_second_trick()
    match, card = state.match, state.hand.held[state.hand.public.turn][0]
    post(players[0], match, move=card, call="low")
    state = step(current_state(match.pk))
    view = state.hand.view(state.hand.public.turn)
    finish_match(match)
    client = client_of(players[2])
    assert client.post(f"/matches/{match.pk}/review/1/6/retry/").status_code == 302
    again = current_state(Match.objects.get(original=match.pk).pk).hand.view(0)
    assert (again.hand, again.signs, again.call) == (view.hand, view.signs, "low")


def test_a_call_is_one_more_tap_and_waits_for_its_card(page, live_server, guest):
    match = start_talking(guest, "6e 4o 5o", "Ao 4b 5b")
    sit_down(page, live_server, guest, match)
    page.click("#call-load")
    page.click("#call-trump")
    expect(page.locator(".asks :checked")).to_have_value("trump")
    page.keyboard.press("Enter")  # It must not press Resign, the first button of the form.
    page.click("[name=hint]")
    page.locator(f"{SETTLED} .is-hinted").wait_for()
    expect(page.locator(".asks :checked")).to_have_value("trump")
    watch_for(page, ".is-busy .seat--north .seat__phrase")
    ply = ply_of(page)
    page.click(".slot [value='6e']")
    wait_until_seen(page)
    wait_past(page, ply)
    expect(page.locator(".asks :checked")).to_have_count(0)
    state = current_state(match.pk)
    assert not state.match.is_over
    assert state.stored.calls[0] == {"after": 5, "seat": 0, "call": "trump"}


def calls_made(match):
    return [call["call"] for call in current_state(match.pk).stored.calls if call["seat"] == 0]


@pytest.mark.parametrize("hand", ["6e 4o 5o", "7c 4o 5o"], ids=["a card", "a swap"])
def test_a_call_is_said_with_whatever_play_for_me_chooses(guest, hand):
    match = start_talking(guest, hand, "Ao 4b 5b", Game.BRISCA, face_up="Ac")
    assert post(guest, match, move="auto", call="load").status_code == 200
    assert (current_state(match.pk).hand.public.moves[4] == "swap") == hand.startswith("7c")
    assert calls_made(match) == ["load"]


def test_without_javascript_a_ticked_call_outlasts_a_hint(guest):
    match = start_talking(guest, "6e 4o 5o", "Ao 4b 5b")
    fields = {"ply": current_state(match.pk).match.ply, "call": "low"}
    page = soup_of(client_of(guest).post(f"/matches/{match.pk}/hint/", fields, follow=True))
    assert [box["value"] for box in page.select(".asks [checked]")] == ["low"]


@pytest.mark.parametrize("way", ["Play for me", "Enter"])
def test_a_ticked_call_outlasts_a_swap_and_goes_with_play_for_me(page, live_server, guest, way):
    match = start_talking(guest, "7c 4o 5o", "Ao 4b 5b", Game.BRISCA, face_up="Kc")
    skip_waits(page)
    sit_down(page, live_server, guest, match)
    page.click("#call-low")
    page.click("[value=swap]")
    wait_past(page, 4)
    expect(page.locator(".asks :checked")).to_have_value("low")
    if way == "Enter":
        page.locator("#table").press("Enter")
    else:
        page.get_by_role("button", name=way).click()
    wait_past(page, 5)
    assert calls_made(match) == ["low"]
    expect(page.locator(".asks :checked")).to_have_count(0)


def test_a_ticked_call_outlasts_a_table_redrawn_by_a_poll(page, live_server):
    state, players = friends_in_the_second_trick()
    turn, match = state.hand.public.turn, state.match
    skip_waits(page)
    sit_down(page, live_server, players[turn], match)
    page.click("#call-low")
    post(players[(turn + 2) % 4], match, "say", phrase="any_trump")
    expect(page.locator(".seat__phrase")).to_be_visible()
    expect(page.locator(".asks :checked")).to_have_value("low")
