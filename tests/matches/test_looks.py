"""Faces, cloths and backs, and the offer of plain cards."""

import re

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.export import export_data
from accounts.models import LENT_FACES, Player
from games.rules import Game
from matches.moves import current_state
from matches.seating import seating_at_table
from tests.support.people import PASSWORD, client_of, new_guest, sign_in
from tests.support.play import finish_match, resign, start
from tests.support.tables import soup_of, start_with_friends

FORM = {"pack": "game", "discs": "game", "speed": "normal"}
CLOTHS = (settings.BASE_DIR / "static/css/cloths.css").read_text()


def prefer(player, **choices):
    Player.objects.filter(pk=player.pk).update(**choices)


def faces_at(match, viewer=0):
    return seating_at_table(current_state(match.pk), viewer).portraits


def test_whoever_never_chose_has_a_face_which_the_preferences_show_as_theirs(guest):
    assert guest.face in LENT_FACES
    assert faces_at(start(guest))[0] == guest.face
    page = soup_of(client_of(guest).get("/preferences/"))
    assert page.select_one("[name=portrait][checked]")["value"] == guest.face


def test_a_player_may_have_no_face(guest):
    client_of(guest).post("/preferences/", FORM | {"portrait": "none"})
    assert faces_at(start(guest))[0] == "plain"


def test_a_lent_face_gives_way_to_a_chosen_one_and_all_see_the_same(db):
    match, players = start_with_friends(people=6, players=6)
    prefer(players[5], portrait=players[0].face)
    faces = faces_at(match)
    assert faces[5] == players[0].face
    assert len(set(faces)) == 6
    assert faces_at(match, viewer=3) == faces


def test_a_guest_keeps_their_face_on_signing_up(guest):
    form = {"username": "Pepa", "password1": PASSWORD, "password2": PASSWORD}
    client_of(guest).post("/accounts/signup/", form)
    assert Player.objects.get(user__username="Pepa").face == guest.face


def test_signing_in_brings_a_guests_cloth_but_not_their_lent_face(member):
    prefer(guest := new_guest(), cloth="wine")
    sign_in(client_of(guest), member)
    now = Player.objects.get(pk=member.pk)
    assert (now.cloth, now.face) == ("wine", member.face)


def test_the_cloth_and_the_back_follow_a_player_and_are_exported(guest):
    client, match = client_of(guest), finish_match(start(guest, length=1)).match
    client.post("/preferences/", FORM | {"cloth": "blue", "back": "stars"})
    client.post("/preferences/", FORM)
    for path in (match.get_absolute_url(), "/brisca/rules/", "/learn/brisca/1/"):
        page = soup_of(client.get(path))
        assert (page.body["data-cloth"], page.body["data-back"]) == ("blue", "stars")
        assert page.select("link[href*=cloths]")
    exported = export_data(Player.objects.get(pk=guest.pk))["preferences"]
    assert (exported["cloth"], exported["back"]) == ("blue", "stars")


def test_a_guests_table_needs_no_query_for_their_preferences(guest):
    client, match = client_of(guest), start(guest)
    with CaptureQueriesContext(connection) as queries:
        client.get(match.get_absolute_url(), headers={"HX-Request": "true"})
    assert not [query for query in queries if '"guest_token" =' in query["sql"]]


def test_every_back_has_its_picture():
    pictures = dict(re.findall(r'data-back="(\w+)".*url\("/(.*)"\)', CLOTHS))
    assert list(pictures) == Player.Back.values
    assert all((settings.BASE_DIR / path).exists() for path in pictures.values())


def luminance(colour):
    parts = [part / 255 for part in bytes.fromhex(colour)]
    linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("cloth", Player.Cloth.values)
def test_no_cloth_gives_text_less_contrast_than_the_green_that_axe_checks(cloth):
    def shades(name):
        rules = "".join(re.findall(rf'data-cloth="{name}".*', CLOTHS))
        return [luminance(colour) for colour in re.findall(r"#(\w{6})", rules)]

    assert all(own <= green for own, green in zip(shades(cloth), shades("green"), strict=True))


def offer_after(player, match):
    return soup_of(client_of(player).get(match.get_absolute_url())).select_one(".plain-cards")


def test_one_tap_after_a_first_match_makes_the_cards_plain_and_says_how_to_undo_it(guest):
    match = finish_match(start(guest, length=1)).match
    offer = offer_after(guest, match)
    form = {"next": offer.select_one("[name=next]")["value"]}
    page = client_of(guest).post(offer["action"], form, follow=True)
    assert page.request["PATH_INFO"] == match.get_absolute_url()
    assert "You can undo it in Preferences" in page.text
    assert offer_after(guest, match) is None
    table = client_of(guest).get(start(guest).get_absolute_url()).text
    assert "-plain" in table
    assert "#disc-" not in table


def test_plain_cards_are_offered_only_after_the_first_match_that_was_played(guest):
    resign(given_up := start(guest))
    assert offer_after(guest, given_up) is None
    assert offer_after(guest, finish_match(start(guest, length=1)).match)
    assert offer_after(guest, finish_match(start(guest, length=1)).match) is None


def test_plain_cards_are_not_offered_to_somebody_who_sees_no_marks(guest):
    prefer(guest, hide_numbers=True)
    assert offer_after(guest, finish_match(start(guest, Game.BRISCA, length=1)).match) is None
