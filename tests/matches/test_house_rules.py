import json
import re
from dataclasses import replace
from functools import partial

import pytest
from django.test import Client

from games.analysis.hands import analyse_hand
from games.bots import Level
from games.formats.records import replay_file
from games.rules import Game, Variant
from matches.invitations.models import Invitation
from matches.models import Ending, Match, Tally
from matches.moves import current_state, make_move
from matches.records import match_record
from matches.review import analysing
from matches.review.models import Analysis
from matches.table.phrases import Phrase
from tests.support.chiamata import HIGH_STAKES, holding, seated
from tests.support.forms import press
from tests.support.people import client_of
from tests.support.play import finish_hand, finish_match, play_until, resign, start
from tests.support.review import LITTLE_WORK
from tests.support.tables import offered, post_move, soup_of, start_with_friends

pytestmark = pytest.mark.django_db
CHOICES = {"game": "brisca", "players": 4, "level": "easy"}
ALL_RULES = {"hands_to_win": 11, "plays_all": "on", "no_swap": "on", "no_talk": "on"}
DOLZAGO = Variant(Game.BRISCA, 4, 11, plays_all=True, no_swap=True, no_talk=True)
WON, LOST, TIED = [70, 50], [50, 70], [60, 60]


def table_of(player, match):
    return soup_of(client_of(player).get(match.get_absolute_url()))


def having_played(match, *points):
    Match.objects.filter(pk=match.pk).update(points=points)
    return match


def bidding_once(view):
    """The first to speak bids, and the rest pass."""
    return view.legal[0] if view.public.moves else view.legal[1]


def test_they_are_remembered_for_the_next_start(client):
    client.post("/matches/new/", CHOICES | ALL_RULES | {"signs": "on", "doubling": "on"})
    home, form = soup_of(client.get("/")), soup_of(client.get("/brisca/")).select_one("#start")
    assert "11 hands to play · House rules" in " ".join(home.text.split())
    assert form.details.has_attr("open")
    press(client, home.select_one("#start-brisca"))
    press(client, form.button)
    assert [match.variant for match in Match.objects.all()] == [DOLZAGO] * 3


@pytest.mark.parametrize("path", ["/matches/new/", "/tables/new/"])
@pytest.mark.parametrize(
    ("hands", "plays_all", "status"), [(7, "", 302), (8, "", 400), (11, "on", 302), (12, "on", 400)]
)
def test_seven_hands_are_the_most_to_win_and_eleven_to_play(client, path, hands, plays_all, status):
    asked = CHOICES | {"hands_to_win": hands, "plays_all": plays_all, "nickname": "Nonna"}
    assert client.post(path, asked).status_code == status


@pytest.mark.parametrize(
    "rule", [{"plays_all": "on"}, {"no_swap": "on"}, {"no_talk": "on"}, {"hands_to_win": 4}]
)
def test_a_rated_match_refuses_them(member, rule):
    refusal = client_of(member).post("/matches/new/", CHOICES | rule | {"rated": "on"})
    assert (refusal.status_code, "A rated match" in refusal.text) == (400, True)
    assert not Match.objects.exists()


def test_a_link_to_rated_play_leaves_out_those_remembered(member):
    client = client_of(member)
    client.post("/matches/new/", CHOICES | ALL_RULES)
    press(client, soup_of(client.get("/brisca/?rated=on")).select_one("#start button"))
    assert Match.objects.get(rated=True).variant == Variant(Game.BRISCA, 4)


@pytest.mark.parametrize("page", ["/", "invitation"])
def test_a_stranger_reads_them_before_sitting_down(client, page):
    asked = CHOICES | ALL_RULES | {"nickname": "Nonna", "public": "on"}
    invitation = client.post("/tables/new/", asked).url
    text = Client().get(invitation if page == "invitation" else page).text
    for words in ("All 11 hands are played", "cannot be swapped", "There is no talk"):
        assert words in text


def test_a_table_resized_to_chiamata_and_back_has_them_again(client):
    url = client.post("/tables/new/", CHOICES | ALL_RULES | {"nickname": "Nonna"}).url
    client.post(f"{url}resize/", {"players": 5})
    assert Invitation.objects.get().variant == replace(Variant.chiamata(), no_talk=True)
    client.post(f"{url}resize/", {"players": 4})
    assert Invitation.objects.get().variant == DOLZAGO


def test_a_rematch_keeps_them():
    match, guests = start_with_friends(length=9, plays_all=True, no_talk=True)
    resign(match)
    for guest in guests:
        client_of(guest).post(f"/matches/{match.pk}/rematch/")
    assert Match.objects.get(ended_at=None).variant == match.variant


@pytest.mark.parametrize(
    ("points", "line"), [([WON, TIED, LOST], "Hand 3 of 4"), ([WON, LOST] * 2, "Extra hand")]
)
def test_the_table_counts_the_hands_that_count(guest, points, line):
    table = table_of(guest, having_played(start(guest, length=4, plays_all=True), *points))
    assert line in table.h1.text
    assert "All 4 hands are played" in table.select_one("#menu").text
    assert "/" not in table.select_one(".scores").text


def test_a_level_match_says_why_it_goes_on_and_earns_no_score(guest):
    first = finish_hand(start(guest, plays_all=True)).match.points[0]
    match = having_played(start(guest, plays_all=True), first[::-1])
    finish_hand(match)
    assert "The match is level" in table_of(guest, match).text
    assert sorted(finish_match(match).match.standing.hands_won) == [1, 2]
    assert Tally.objects.values_list("played", "best_score").get() == (1, 0)


def test_of_three_the_leader_wins_when_the_one_level_with_them_resigns():
    match, _guests = start_with_friends(3, 3, length=2, plays_all=True)
    ended = resign(having_played(match, [60, 30, 30], [30, 60, 30]))
    assert ended.match.ending == Ending.PLAYED_OUT
    assert [seat.won for seat in ended.seats] == [False, True, False]


def test_without_talk_nothing_is_offered_and_nothing_can_be_said():
    match, guests = start_with_friends(4, 4, no_talk=True)
    state = play_until(match, lambda state: state.hand.public.tricks)
    turn, ply = state.hand.public.turn, state.match.ply
    assert not table_of(guests[turn], match).select("#phrases, [name=phrase], [name=call]")
    attempts = [("say", {"phrase": phrase}) for phrase in Phrase]
    for route, fields in [*attempts, ("move", {"move": state.hand.held[turn][0], "call": "low"})]:
        refusal = client_of(guests[turn]).post(
            f"/matches/{match.pk}/{route}/", fields | {"ply": ply}
        )
        assert (refusal.status_code, "There is no talk" in refusal.text) == (400, True)
    assert current_state(match.pk).match.version == state.match.version


@pytest.mark.parametrize("no_talk", [False, True])
def test_the_computer_calls_only_where_there_is_talk(guest, no_talk):
    match = start(guest, players=4, level=Level.MEDIUM, no_talk=no_talk)
    finish_match(match)
    assert any(hand.calls for hand in match.hands.all()) != no_talk


def test_only_the_poor_hand_is_offered_to_throw_in_and_no_other_page_shows_it():
    def pages(match, guests):
        clients = [*map(client_of, guests[2:]), Client()]
        tables = (soup_of(client.get(match.get_absolute_url())) for client in clients)
        return [
            re.sub(r"\b[0-9a-f]{64}\b", "", table.select_one("#table").text) for table in tables
        ]

    deck = holding("")
    poor = seated(deck=deck, variant=HIGH_STAKES)
    rich = seated(deck=[*deck[8:16], *deck[:8], *deck[16:]], variant=HIGH_STAKES)
    assert "throw" in offered(table_of(poor[1][0], poor[0]))
    assert "throw" not in offered(table_of(rich[1][0], rich[0]))
    assert pages(*poor) == pages(*rich)
    assert post_move(client_of(rich[1][0]), rich[0], "throw").status_code == 400


def test_the_hand_after_a_deal_thrown_in_counts_double_and_only_that_one():
    match, guests = seated(deck=holding(""), variant=replace(HIGH_STAKES, length=5))
    post_move(client_of(guests[0]), match, "throw")
    told = table_of(guests[1], match).select_one(".result").text
    assert "Friend0 (guest) throws the deal in. The next hand counts double." in told
    state = play_until(match, lambda state: state.stored.number == 3)  # All passed the second.
    table = table_of(guests[1], match)
    assert "Hand 1 of 5" in table.h1.text
    assert "This hand counts ×2." in table.select_one("#contract").text
    state = play_until(match, lambda state: len(state.match.points) == 4, bidding_once)
    assert [min(map(abs, points)) for points in state.match.points] == [0, 0, 2, 1]
    record = json.dumps(match_record(state.match)).encode()
    assert [list(hand.public.result) for hand in replay_file(record)] == state.match.points


def test_a_match_with_a_deal_thrown_in_is_reviewed_and_replayed(monkeypatch):
    monkeypatch.setattr(analysing, "analyse_hand", partial(analyse_hand, work=LITTLE_WORK))
    match, (player,) = seated(1, deck=holding(""), variant=replace(HIGH_STAKES, length=1))
    make_move(current_state(match.pk), 0, 0, "throw")
    finish_match(match, bidding_once)
    client, review = client_of(player), f"/matches/{match.pk}/review/"
    client.post(review)
    analysing.work_on(match.pk)
    assert Analysis.objects.get().is_finished
    summary = client.get(review).text
    assert ("Thrown in: nobody scores" in summary, "This hand counts ×" in summary) == (True, True)
    assert "Thrown in: nobody scores" in client.get(f"{review}1/1/").text


def test_a_record_names_only_the_rules_in_force(guest):
    standard = match_record(start(guest, Game.BRISCA))
    assert (
        " ".join(standard)
        == "format game players level hands_to_win trick_before_swap hands result"
    )
    record = match_record(start(guest, Game.BRISCA, plays_all=True, no_swap=True))
    assert record == standard | {"plays_all": True, "no_swap": True}
