from datetime import timedelta
from functools import partial

import pytest

from accounts import blocks, players
from games.rules import Game
from matches import admission
from matches.family.models import RunningScore
from matches.invitations import rematches
from matches.invitations.models import Reservation
from matches.models import Match, TimeControl
from matches.moves import current_state
from tests.support.family import next_card, play_with_note, seat_together
from tests.support.people import client_of, new_guest, new_member
from tests.support.play import resign
from tests.support.races import all_at_once
from tests.support.tables import post_move, soup_of, start_with_friends

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]


def begin(match):
    while current_state(match.pk).is_yet_to_begin:
        play_with_note(match, "")
    return match


def finished(*people):
    match = seat_together(people, game=Game.BRISCA, time_control=TimeControl.DAYS, days=7)
    return resign(begin(match)).match


def tap(player, match):
    return client_of(player).post(f"/matches/{match.pk}/rematch/")


def in_play():
    return Match.objects.filter(ended_at=None)


def test_one_tap_deals_the_same_people_in_on_the_same_terms_weeks_later(time_machine):
    people = [new_guest(), new_member("Ana"), None, new_guest()]
    last = finished(*people)
    time_machine.shift(timedelta(days=30))
    answers = {tap(player, last).url for player in (people[3], people[3], people[1])}
    match = in_play().get()
    assert answers == {match.get_absolute_url()}
    assert (match.variant, match.level, match.days) == (last.variant, last.level, 7)
    assert (match.is_in_days, match.help_allowed, match.series) == (True, False, last.pk)
    seats = [list(m.seats.order_by("number").values("player", "nickname")) for m in (last, match)]
    assert seats[0] == seats[1]
    result = soup_of(client_of(people[0]).get(last.get_absolute_url()))
    assert result.select_one(f"a[href='{match.get_absolute_url()}']").text == "Go to the rematch"


@pytest.mark.django_db(transaction=True)
def test_two_who_tap_at_once_get_one_match():
    people = new_guest(), new_guest()
    state = current_state(finished(*people).pk)
    all_at_once([partial(rematches.ask, state, player) for player in people * 2])
    assert in_play().count() == 1


def test_whoever_declines_loses_nothing_and_is_not_dealt_in_again_unasked(time_machine):
    eager, weary = new_guest(), new_guest()
    tap(eager, finished(eager, weary))
    match = in_play().get()
    time_machine.shift(timedelta(hours=1))
    assert "Decline this match" in client_of(weary).get(match.get_absolute_url()).text
    assert post_move(client_of(weary), match, "decline").status_code == 302
    assert (weary.tallies.get().played, RunningScore.objects.get().played) == (1, 1)
    assert f"G{weary.pk} (guest) declined it." in soup_of(client_of(eager).get("/")).text

    assert tap(eager, match).url.startswith("/tables/")
    assert not in_play()
    tap(weary, match)
    assert in_play().get().days == 7


def test_declining_from_an_old_page_does_not_resign_a_match_that_has_begun():
    people = new_guest(), new_guest()
    tap(people[0], finished(*people))
    match = begin(in_play().get())
    assert post_move(client_of(people[1]), match, "decline", ply=0).status_code == 400
    assert next_card(in_play().get())


def test_a_block_between_any_two_deals_nobody_in():
    people = new_member("Ana"), new_guest(), new_guest()
    last = finished(*people, None)
    blocks.add(people[0], people[1], "")
    assert tap(people[1], last).status_code == 409
    assert tap(people[2], last).url.startswith("/tables/")
    assert not in_play()


def test_somebody_with_no_room_is_asked_rather_than_dealt_in(monkeypatch):
    free, busy = new_guest(), new_guest()
    last = finished(free, busy)
    monkeypatch.setattr(admission, "MOST_IN_DAYS", 1)
    other = seat_together([busy, new_guest()], time_control=TimeControl.DAYS, days=1)
    assert "Finish one of them first" in tap(busy, last).text
    assert tap(free, last).url.startswith("/tables/")
    resign(other)
    assert tap(busy, last).url == in_play().get().get_absolute_url()


def test_with_somebody_erased_the_rest_must_each_ask():
    people = new_guest(), new_guest(), new_guest()
    last = finished(*people, None)
    players.erase(people[2])
    assert tap(people[0], last).url.startswith("/tables/")
    assert tap(people[1], last).url == in_play().get().get_absolute_url()


def test_being_dealt_in_does_not_withdraw_a_rematch_asked_for_elsewhere():
    live, (both, _other) = start_with_friends()
    friend = new_guest()
    last = finished(both, friend)
    rematches.ask(resign(live), both)
    tap(friend, last)
    assert Reservation.objects.get().player == both
