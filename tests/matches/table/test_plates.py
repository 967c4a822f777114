"""A seat's plate, and the question before the computer takes a seat."""

from datetime import timedelta

from django.utils import timezone

from tests.support.people import client_of
from tests.support.play import play_until
from tests.support.tables import soup_of, start_with_friends


def page_of(player, match):
    return soup_of(client_of(player).get(match.get_absolute_url()))


def test_one_line_under_a_name_says_all_else_and_the_level_is_said_once(db):
    match, guests = start_with_friends(3, 4)
    page = page_of(guests[0], match)
    lines = {
        seat["data-place"]: [label.text for label in seat.select(".seat__labels")]
        for seat in page.select(".seat:not(.seat--south)")
    }
    undealt = {place: line.removesuffix(", dealer") for place, (line,) in lines.items()}
    assert undealt == {"east": "guest", "north": "partner, guest", "west": "computer"}
    assert (page.text.count("dealer"), page.text.count("Easy")) == (1, 1)


def test_labels_drop_the_word_guest_unless_two_names_would_be_one(db):
    match, guests = start_with_friends(3, 3)

    def names():
        return [name.text for name in page_of(guests[0], match).select(".scores tbody th")]

    assert names() == ["You", "Friend1", "Friend2"]
    match.seats.filter(number=1).update(nickname="you")
    assert names() == ["You", "you (guest)", "Friend2 (guest)"]


def test_a_stand_in_is_seated_only_from_behind_a_question(db):
    match, guests = start_with_friends()
    play_until(match, lambda state: state.hand.public.turn == 1)
    match.seats.filter(number=1).update(seen_at=timezone.now() - timedelta(minutes=2))
    page = page_of(guests[0], match)
    question = page.select_one("button[name=absent]").find_parent("details")
    assert not question.has_attr("open")
    assert "Let the computer play for Friend1" in question.summary.text
    assert page.select_one("noscript meta")["content"].startswith("15;")


def test_only_a_match_that_has_just_begun_tells_a_hidden_tab_so(db):
    match, guests = start_with_friends()
    assert page_of(guests[0], match).main["data-begun"] == "The match has begun"
    play_until(match, lambda state: state.hand.public.tricks)
    assert not page_of(guests[0], match).main.has_attr("data-begun")
