import json
from datetime import timedelta

import pytest
from django.utils import timezone

from games.bots import Level
from games.formats.records import replay_file
from games.rules import STOCK_GAMES, Game, Variant
from games.rules.shuffle import fingerprint
from matches.export import export_data
from matches.starting import Terms, start_against_computer
from tests.support.people import client_of
from tests.support.play import finish_match, play_until, resign, start
from tests.support.tables import soup_of


def record_of(client, match):
    return client.get(f"/matches/{match.pk}/record.json")


@pytest.mark.parametrize("game", STOCK_GAMES)
@pytest.mark.parametrize("players", [2, 4])
def test_the_record_replays_to_the_points_of_live_play(guest, game, players):
    match = finish_match(start(guest, game, players)).match
    response = record_of(client_of(guest), match)
    assert [list(hand.public.points) for hand in replay_file(response.content)] == match.points
    result = response.json()["result"]
    assert max(result["hands"]) == 2
    assert (result["score"] is not None) == (game == Game.BRISCOLA and players == 2)


def test_the_fingerprint_shown_before_play_is_that_of_the_deck_revealed(guest):
    match, client = start(guest), client_of(guest)
    shown = soup_of(client.get(match.get_absolute_url())).select_one("[data-fingerprint]")
    assert record_of(client, match).json()["hands"] == []
    finish_match(match)
    hand = record_of(client, match).json()["hands"][0]
    assert shown["data-fingerprint"] == fingerprint(hand["salt"], hand["deck"])


def test_resigning_reveals_no_deck(guest):
    match = start(guest)
    secret = play_until(match, lambda state: state.stored.number == 2).stored
    assert record_of(client_of(guest), match).json()["result"] is None
    resign(match)
    assert len(record_of(client_of(guest), match).json()["hands"]) == 1
    exported = export_data(guest)
    assert secret.salt not in json.dumps(list(exported["matches"]))
    assert secret.salt not in client_of(guest).get(match.get_absolute_url()).text


@pytest.mark.parametrize("page", ["", "record.json"])
def test_strangers_see_a_match_once_it_is_over_and_no_longer_private(
    client, guest, time_machine, page
):
    terms = Terms(private_until=timezone.now() + timedelta(hours=1))
    private = start_against_computer(guest, Variant(Game.BRISCOLA), Level.EASY, terms)
    ordinary = start(guest)

    def statuses():
        return [client.get(m.get_absolute_url() + page).status_code for m in (ordinary, private)]

    assert statuses() == [404, 404]
    resign(ordinary)
    resign(private)
    assert statuses() == [200, 404]
    time_machine.move_to(terms.private_until)
    assert statuses() == [200, 200]


def test_staff_look_a_match_up_without_seeing_its_secrets(admin_client, member):
    match = start(member)
    secret = play_until(match, lambda state: state.stored.number == 2).stored
    assert str(match.pk) in admin_client.get("/admin/matches/match/", {"q": "Ángela"}).text
    page = admin_client.get(f"/admin/matches/match/{match.pk}/change/").text
    assert match.hands.get(number=1).deck in page
    assert secret.deck not in page
    assert match.seed not in page
    assert admin_client.get("/admin/matches/match/", {"seed__startswith": "a"}).status_code == 400
    assert admin_client.get(f"/admin/matches/match/{match.pk}/delete/").status_code == 403
