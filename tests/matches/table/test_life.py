"""Faces, piles, marks and the words that explain a trick."""

import re

import pytest
from django.conf import settings
from django.utils import translation

from accounts.models import Player
from games.analysis.turning_points import deciding_trick
from games.bots import Level
from games.cast import CAST, PORTRAIT_OF
from games.names import the_card
from games.rules import STOCK_GAMES, Card, Game, Public, Variant
from matches.moves import current_state
from matches.seating import characters_at
from matches.table.notes import coach_line
from tests.support.people import client_of, new_guest
from tests.support.play import finish_hand, finish_match, play_until, start, step
from tests.support.tables import cards_in, soup_of, start_with_friends


def page_of(player, match, prefix=""):
    return soup_of(client_of(player).get(prefix + match.get_absolute_url()))


def faces(page):
    return [use["href"].split("/")[-1] for use in page.select(".seat__face use")]


def test_every_face_has_a_drawing():
    drawn = {path.stem for path in (settings.BASE_DIR / "static/portraits").iterdir()}
    assert drawn == {*PORTRAIT_OF.values(), *Player.Portrait.values} - {"none"}


@pytest.mark.parametrize("game", STOCK_GAMES)
def test_each_computer_has_its_own_face_of_its_country_and_level(guest, game):
    page = page_of(guest, start(guest, game, players=4, level=Level.EASY))
    _, east, north, west = (name.text for name in page.select(".seat__name"))
    assert {east, west} < set(CAST[game][Level.EASY])
    assert east != west
    assert north in CAST[game][Level.MEDIUM]
    assert page.select_one(".seat--north .seat__labels").text.startswith("partner")
    assert (page.text.count("Easy"), page.text.count("Medium")) == (1, 0)
    assert faces(page)[2] == f"{PORTRAIT_OF[north]}.svg#calm"


def test_the_same_deals_bring_the_same_faces_and_none_takes_a_persons_name(db):
    alike = [characters_at(current_state(start(new_guest()).pk)) for _ in range(2)]
    assert alike[0] == alike[1]
    match, _ = start_with_friends(2, 4)
    taken = characters_at(current_state(match.pk))[2]
    match.seats.filter(number=1).update(nickname=taken.upper())
    assert taken not in characters_at(current_state(match.pk)).values()


def test_faces_react_to_a_big_trick_and_to_no_other(guest):
    state, moods = current_state(start(guest).pk), set()
    while not (state := step(state)).hand.public.is_over:
        trick = state.hand.public.tricks[-1]
        shown = [face.split("#")[1] for face in faces(page_of(guest, state.match))]
        reaction = ["glad", "sore"] if trick.winner == 0 else ["sore", "glad"]
        assert [mood for mood in shown if mood != "calm"] == reaction * (trick.points >= 14)
        moods.update(shown)
    assert moods == {"calm", "glad", "sore"}


def test_a_portrait_is_chosen_seen_by_the_others_and_kept_by_a_form_without_it(db):
    match, (me, friend) = start_with_friends()
    form = {"pack": "game", "discs": "game", "speed": "normal"}
    assert client_of(me).post("/preferences/", form | {"portrait": "paco"}).status_code == 400
    client_of(me).post("/preferences/", form | {"portrait": "curls"})
    assert client_of(me).post("/preferences/", form).status_code == 302
    lent = "cap" if friend.face == "curls" else friend.face
    assert faces(page_of(friend, match)) == [f"{lent}.svg#calm", "curls.svg#calm"]


def test_each_side_has_a_pile_of_its_tricks_and_trumps_are_marked_in_words(guest):
    state = play_until(start(guest, players=4), lambda state: len(state.hand.public.tricks) == 7)
    page, view = page_of(guest, state.match), state.hand.view(0)
    ours = sum(trick.winner in (0, 2) for trick in view.public.tricks)
    assert [len(pile.select(".won__trick")) for pile in page.select(".won")] == [ours, 7 - ours]
    state = play_until(
        start(guest),
        lambda s: {c.suit == s.hand.public.trump for c in s.hand.held[0]} == {True, False},
    )
    marked = [
        cards_in(mark.parent)[0] for mark in page_of(guest, state.match).select(".slot__trump")
    ]
    assert set(marked) == {c for c in state.hand.held[0] if c.suit == state.hand.public.trump}


def test_corner_numbers_can_be_taken_off(guest):
    match = start(guest)
    assert "-plain" not in str(page_of(guest, match))
    Player.objects.update(hide_numbers=True)
    cards = page_of(guest, match).select(".table [data-card]")
    assert {card.use["href"].split("#")[1] for card in cards} == {
        f"{c['data-card']}-plain" for c in cards
    }


def test_the_end_of_a_hand_shows_the_trick_that_decided_it_and_so_does_the_review(guest):
    state = finish_hand(start(guest, length=1))
    number, trick = deciding_trick(state.hand.public)
    review = soup_of(client_of(guest).get(f"/matches/{state.match.pk}/review/"))
    for shown in (
        page_of(guest, state.match).select_one(".decider"),
        review.select_one(".review-decider"),
    ):
        assert cards_in(shown) == list(trick.cards)
        assert f"Trick {number} decided it" in shown.text
    assert state.stored.fingerprint not in review.text


@pytest.mark.parametrize(
    ("trick", "why"),
    [
        ("Kc 3c", "the three of cups ranks above the king of cups"),
        ("Ac 2o", "the two of coins is a trump, so it beats the ace of cups"),
        ("Ao 3c", "the ace of coins is a trump, so it beats the three of cups"),
        ("4c Ae", "cups were led, and the ace of swords is neither that suit nor a trump"),
        ("4c Ae Kc 5c", "the king of cups ranks above the five of cups"),
        ("Ac 2o 4o Ae", "the four of coins ranks above the two of coins"),
    ],
)
def test_the_coach_says_why_a_trick_went_as_it_did(trick, why):
    public = Public.opening(Variant(Game.BRISCOLA, len(trick.split())), 0, Card("6o"))
    for code in trick.split():
        public = public.after(Card(code))
    assert coach_line(public) == f"Last trick: {why}."


@pytest.mark.parametrize("finish", [finish_hand, finish_match])
def test_the_coach_explains_the_last_trick_of_a_hand_too(guest, finish):
    Player.objects.update(coach=True)
    state = finish(start(guest))
    assert coach_line(state.hand.public) in page_of(guest, state.match).select_one(".result").text


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("es", ["el dos de espadas", "la sota de oros"]),
        ("it", ["l’asso di coppe", "il re di denari"]),
    ],
)
def test_a_card_in_a_sentence_has_its_article(language, names):
    with translation.override(language):
        codes = {"es": ("2e", "Jo"), "it": ("Ac", "Ko")}[language]
        assert [the_card(Card(code)) for code in codes] == names


def test_italian_pages_put_briscola_first(client, db):
    for path in ("/", "/faq/", "/daily/", "/leaderboard/", "/tables/new/", "/learn/"):
        text = soup_of(client.get(f"/it{path}")).text
        assert text.index("Briscola") < text.index("Brisca")
        assert not re.search(r"Brisca (e|o|&) (la |di |a )?Briscola", text), path
    manifest = client.get(soup_of(client.get("/it/")).select_one("[rel=manifest]")["href"]).json()
    assert (manifest["name"], manifest["short_name"]) == ("Briscola & Brisca", "Briscola")
    assert [h2.text for h2 in soup_of(client.get("/it/")).select(".hero h2")] == [
        "Briscola",
        "Brisca",
    ]
