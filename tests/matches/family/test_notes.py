import json

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import blocks, players
from brisca_site.pages.export import export_json
from games.rules import Game, Variant
from matches.family.models import NOTE_LENGTH, Note
from matches.invitations import lobby, rematches
from matches.models import Occasion
from matches.moves import current_state, make_move
from moderation import actions
from moderation.models import Action, Report
from tests.support.family import next_card, play_with_note, seat_together
from tests.support.people import client_of, new_guest, new_member, sign_in
from tests.support.play import resign, start
from tests.support.tables import HTMX, soup_of, start_with_friends

pytestmark = pytest.mark.django_db

WORDS = "Kisses from <b>Nonna</b>"
SECRET = "Kisses"


def table_of(player, match):
    return soup_of(client_of(player).get(match.get_absolute_url()))


def listed(player, match):
    return [p.text for p in table_of(player, match).select(".notepad__notes p[translate=no]")]


def post(client, match, values, route="move", **options):
    return client.post(f"/matches/{match.pk}/{route}/", values, **options)


def test_a_note_is_text_beside_its_card_for_everybody_seated():
    match, people = start_with_friends(4, 4)
    card = next_card(match)[1]["move"]
    play_with_note(match, f" {WORDS}\r\n\u202e👨‍👩‍👧 ")
    for player in people:
        shown = table_of(player, match).select_one(".left-note")
        assert shown.select_one("[data-card]")["data-card"] == card
        assert listed(player, match) == [f"{WORDS} 👨‍👩‍👧"]
        assert WORDS in shown.text


def test_a_note_stays_on_the_felt_until_its_reader_has_played_and_then_in_the_list():
    match, people = start_with_friends()
    author = play_with_note(match, WORDS)
    (reader,) = set(people) - {author}
    assert table_of(reader, match).select(".left-note")
    play_with_note(match, "")
    assert not table_of(reader, match).select(".left-note")
    assert listed(reader, match) == [WORDS]


def test_a_note_with_one_of_a_hands_last_cards_is_still_shown_in_the_next_hand():
    match, people = start_with_friends()
    state = current_state(match.pk)
    while len(state.hand.public.moves) < 37:
        turn = state.hand.public.turn
        state = make_move(state, turn, state.match.ply, state.hand.view(turn).hand[0])
    (reader,) = set(people) - {play_with_note(match, WORDS)}
    play_with_note(match, ""), play_with_note(match, "")
    assert table_of(reader, match).select(".result .left-note")
    for player in people:
        post(client_of(player), match, {"ply": 40, "move": "next"})
    assert table_of(reader, match).select(".notes .left-note")


def test_nobody_else_reads_a_note_during_the_match_or_after():
    match, people = start_with_friends()
    (reader,) = set(people) - {play_with_note(match, WORDS)}
    home = match.get_absolute_url()
    assert SECRET not in Client().get(home).text + Client().get(f"{home}watch/", headers=HTMX).text
    resign(match)
    assert SECRET not in Client().get(home).text
    for page in ("record.json", "review/", "review/1/"):
        assert SECRET not in client_of(reader).get(home + page).text
    assert SECRET not in "".join(export_json(reader))
    assert listed(reader, match) == [WORDS]


@pytest.mark.parametrize(
    "make",
    [
        lambda two: seat_together(two, occasion=Occasion.STRANGERS, among_strangers=True),
        lambda two: seat_together(two, occasion=Occasion.TOURNAMENT),
        lambda two: seat_together(two, rated=True),
        lambda two: start_with_friends(4, 4, no_talk=True)[0],
        lambda two: start(two[0]),
    ],
    ids=["strangers", "tournament", "rated", "no talk", "the computer"],
)
def test_other_tables_offer_no_note_and_refuse_one_with_its_card(make):
    match = make([new_guest(), new_guest()])
    author, card = next_card(match)
    assert not table_of(author, match).select("#notepad, #notepad-opener")
    assert post(client_of(author), match, card | {"note": WORDS}).status_code == 400
    assert next_card(match) == (author, card)
    assert not Note.objects.exists()


@pytest.mark.parametrize("public", [False, True])
def test_a_rematch_is_as_private_as_the_table_that_it_follows(public, still_clock):
    people = new_guest(), new_guest()
    invitation = lobby.invite(people[0], "Ana", Variant(Game.BRISCA), public=public)
    state = resign(lobby.join(invitation.pk, people[1], "Bea").match)
    rematch = [rematches.ask(state, each) for each in people][-1].match
    assert bool(table_of(people[0], rematch).select("#note")) is not public


@pytest.mark.parametrize("headers", [{}, HTMX])
def test_a_card_sent_twice_leaves_one_note_and_no_draft(headers):
    match, _people = start_with_friends()
    author, card = next_card(match)
    client = client_of(author)
    post(client, match, card | {"note": WORDS}, headers=headers)
    assert post(client, match, card | {"note": WORDS}, headers=headers).status_code == 409
    assert Note.objects.count() == 1
    assert table_of_client(client, match).select_one("#note").text == ""


def table_of_client(client, match):
    return soup_of(client.get(match.get_absolute_url()))


@pytest.mark.parametrize(
    ("route", "change", "status"),
    [
        ("move", {"ply": 7}, 409),
        ("move", {"move": "swap"}, 400),
        ("move", {"note": "x" * (NOTE_LENGTH + 1)}, 400),
        ("say", {"phrase": "hello"}, 200),
    ],
)
def test_without_a_script_a_note_outlasts_whatever_did_not_play_a_card(route, change, status):
    match, _people = start_with_friends()
    author, card = next_card(match)
    client, values = client_of(author), card | {"note": WORDS} | change
    answer = post(client, match, values, route, follow=True)
    assert (answer.status_code, soup_of(answer).select_one("#note").text) == (
        status,
        values["note"],
    )
    assert not Note.objects.exists()
    answer = post(client, match, card | {"note": "x" * NOTE_LENGTH}, follow=True)
    assert soup_of(answer).select_one("#note").text == ""
    assert Note.objects.count() == 1


def test_a_card_is_not_played_if_its_note_cannot_be_stored(monkeypatch):
    match, _people = start_with_friends()
    before = next_card(match)
    monkeypatch.setattr(Note, "save", lambda *args, **kwargs: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play_with_note(match, WORDS)
    assert next_card(match) == before


def test_muting_hides_the_others_notes_until_it_is_undone():
    match, _people = start_with_friends()
    play_with_note(match, WORDS)
    client = client_of(play_with_note(match, "Mine"))
    muted = post(client, match, {"ply": 2, "mute": "on"}, "mute", follow=True).text
    assert SECRET not in muted
    assert "Mine" in muted
    assert SECRET in post(client, match, {"ply": 2, "mute": "off"}, "mute", follow=True).text


def test_a_block_hides_notes_from_the_whole_table_so_none_is_a_secret_between_partners():
    match = seat_together([new_member(name) for name in ("Ana", "Bea", "Ciro", "Dino")])
    first, second, third, fourth = (play_with_note(match, text) for text in "1234")
    blocks.add(first, second, "")
    blocks.add(third, new_guest(), "")
    assert listed(first, match) == ["4", "3", "1"]
    assert listed(second, match) == ["4", "3", "2"]
    assert listed(third, match) == listed(fourth, match) == ["4", "3"]


def test_staff_read_reported_notes_take_them_down_and_can_put_them_back(admin_client):
    people = [new_guest(), new_member("Ana")]
    match, (rude, reporter) = seat_together(people), people
    client, page = client_of(reporter), f"/matches/{match.pk}/seats/0/report/"
    assert client.post(page, {"reason": "notes"}).status_code == 400
    for _ in people:
        play_with_note(match, WORDS if next_card(match)[0] == rude else "Private")
    client.post(page, {"reason": "stalling"})
    assert SECRET not in admin_client.get("/admin/moderation/report/").text
    client.post(page, {"reason": "notes"})
    queue = soup_of(admin_client.get("/admin/moderation/report/")).text
    assert WORDS in queue
    assert "Private" not in queue

    report = Report.objects.get(reason="notes")
    admin_client.post(f"/admin/moderation/report/{report.pk}/answer/", {"kind": "takedown"})
    assert listed(reporter, match) == listed(rude, match) == ["Private"]
    assert "Staff took down the notes" in client_of(rude).get("/").text
    action = Action.objects.get()
    actions.undo(action.taken_by, action)
    assert WORDS in listed(reporter, match)


def test_a_note_follows_a_guest_who_signs_in_is_in_their_download_and_is_erased_with_them():
    match, people = start_with_friends()
    author, member = play_with_note(match, WORDS), new_member("Ana")
    (reader,) = set(people) - {author}
    sign_in(client_of(author), member)
    (exported,) = json.loads("".join(export_json(member)))["together"]["notes"]
    assert exported["text"] == WORDS
    assert "Ana" in table_of(reader, match).select_one(".left-note").text
    players.erase(member)
    assert listed(reader, match) == []
    assert not Note.objects.exists()


def test_a_move_against_the_computer_asks_nothing_of_notes_or_scores(guest):
    match, client = start(guest), client_of(guest)
    with CaptureQueriesContext(connection) as queries:
        post(client, match, next_card(match)[1], headers=HTMX)
    assert not [query for query in queries if "family_" in query["sql"]]


def test_strangers_have_phrases_for_the_match_and_for_its_end():
    people = new_guest(), new_guest()
    match = seat_together(people, occasion=Occasion.STRANGERS, among_strangers=True)
    assert "Oops!" in table_of(people[0], match).select_one("#phrases").text
    resign(match)
    for phrase in ("oops", "good_game"):
        post(client_of(people[0]), match, {"ply": 0, "phrase": phrase}, "say")
    assert "Oops! · Good game!" in table_of(people[1], match).select_one(".result").text
