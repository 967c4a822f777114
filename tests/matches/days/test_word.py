"""From a move to the push that a phone decrypts."""

import pytest

from games.names import card_name
from games.rules import PACK
from matches.tasks import keep_time
from notices.models import Alert
from tests.support.alerts import subscribed, within_reach
from tests.support.people import new_guest
from tests.support.play import finish_match, play_until
from tests.support.strangers import paired
from tests.support.tables import start_in_days, start_with_friends


def to_seat_0(match):
    """Both have moved, and it is the turn of seat 0."""
    return play_until(match, lambda s: s.hand.public.tricks and s.hand.public.turn == 0)


@pytest.fixture
def phone(push_service):
    player = new_guest()
    browser = subscribed(player)
    browser.player = player
    return browser


def titles(push_service, phone):
    return [message["title"] for message in push_service.read_by(phone)]


@pytest.mark.parametrize(
    "timing", [{"time_control": "days", "days": 3}, {"time_control": "patient"}]
)
def test_several_moves_make_one_push_that_names_no_card(phone, push_service, run_job, timing):
    match, _ = start_with_friends(timing=timing, guests=[phone.player])
    to_seat_0(match)
    run_job(seconds=29)
    assert titles(push_service, phone) == []
    run_job(seconds=2), run_job(hours=1)
    (message,) = push_service.read_by(phone)
    assert (message["title"], message["url"]) == ("Your turn", match.get_absolute_url())
    assert not [card for card in PACK if card_name(card) in message["body"]]


@pytest.mark.parametrize(("page", "pushes"), [("{}", 0), ("/", 0), ("{}?hidden", 1)])
def test_none_goes_to_whoever_has_seen_their_turn(phone, push_service, run_job, page, pushes):
    match, _ = start_in_days(guests=[phone.player])
    to_seat_0(match)
    phone.client.get(page.format(match.get_absolute_url()))
    run_job(minutes=1)
    assert len(titles(push_service, phone)) == pushes


def test_one_reminder_comes_before_the_deadline_and_then_the_loss(
    phone, push_service, run_job, time_machine
):
    to_seat_0(start_in_days(guests=[phone.player])[0])
    heard = []
    for hours in (15, 2, 2, 6):
        time_machine.shift(hours * 3600)
        keep_time(), keep_time()
        run_job(minutes=1)
        heard.append(titles(push_service, phone)[-1])
    assert titles(push_service, phone) == [
        "Your turn",
        "Your time to move is running out",
        "You lost on time",
    ]
    assert heard[0] == "Your turn"
    assert heard[1] == heard[2]


def test_the_end_of_a_match_is_told_in_place_of_a_turn(phone, push_service, run_job):
    match, _ = start_in_days(guests=[phone.player], length=1)
    has_won = finish_match(match).seats[0].won
    run_job(minutes=1)
    assert titles(push_service, phone) == [f"You {'win' if has_won else 'lose'} the match"]


def test_no_turn_is_sent_under_a_live_clock(db):
    match, _ = paired(within_reach(new_guest()), within_reach(new_guest()))
    to_seat_0(match)
    assert not Alert.objects.filter(topic="turn").exists()
