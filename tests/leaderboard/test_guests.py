from datetime import date

import pytest

from accounts.models import Player
from leaderboard import closing, streaks
from leaderboard.models import Attempt, Day, Span
from matches.models import Match, Occasion
from tests.leaderboard.support import TODAY, at, begin, board, end_with, played, scored, text_of
from tests.support.people import PASSWORD, client_of
from tests.support.play import finish_hand, play_until, resign


def sign_up(guest):
    form = {"username": "Nuria", "password1": PASSWORD, "password2": PASSWORD}
    assert client_of(guest).post("/accounts/signup/", form).status_code == 302
    return Player.objects.get(user__username="Nuria")


def sign_in(guest, player):
    client = client_of(guest)
    form = {"login": player.user.username, "password": PASSWORD}
    assert client.post("/accounts/login/", form).status_code == 302
    return client


def test_a_guest_is_not_on_the_board_but_is_told_where_they_would_rank(clock, guest, ana, beppe):
    scored(ana, 120, 120), scored(beppe, 59, 59)
    attempt = scored(guest, 70, 65)
    assert board() == [(1, "Ana", 420), (2, "Beppe", 0)]
    for url in ("/daily/", "/leaderboard/", attempt.match.get_absolute_url()):
        text = text_of(client_of(guest).get(url))
        assert "This score would rank 2 of 3." in text
        assert "Better than 50% of the others." in text
        assert "to put it on the board" in text


def test_signing_up_puts_a_finished_attempt_on_the_board(clock, guest, ana):
    scored(guest, 70, 65), scored(ana, 70, 65)
    sign_up(guest)
    assert board() == [(1, "Nuria", 315), (1, "Ana", 315)]


def test_an_attempt_in_play_comes_along_and_ranks_when_it_ends(clock, guest):
    attempt = begin(guest)
    assert begin(sign_up(guest)) == attempt
    assert board() == []
    end_with(attempt, [90, 59, 30])
    assert board() == [(1, "Nuria", 80)]


def test_the_streak_comes_along_but_only_open_days_rank(clock, guest):
    for day in (9, 10, 11):
        clock.move_to(at(day))
        played(guest)
    player = sign_up(guest)
    assert streaks.streaks(streaks.best_scores(player), TODAY).current == 3
    clock.move_to(at(12, 2))
    closing.close_due_days()
    assert board(day=date(2026, 3, 10)) == []
    assert board(Span.ALL) == board() != []


def test_signing_in_after_the_close_changes_no_board_and_says_why(clock, guest, ana):
    played(guest)
    clock.move_to(at(12, 2))
    client = sign_in(guest, ana)
    assert board() == []
    assert "played as a guest" in text_of(client.get("/leaderboard/", {"date": TODAY}))


def test_an_accounts_own_attempt_stands_and_the_guests_becomes_practice(clock, guest, ana):
    own, second = scored(ana, 59, 59), begin(guest)
    other_level = scored(guest, 70, 65, level="hard")
    sign_in(guest, ana)
    assert set(Attempt.objects.filter(player=ana)) == {own, other_level}
    assert board() == [(1, "Ana", 0)]
    assert board(level="hard") == [(1, "Ana", 315)]
    kept = Match.objects.get(pk=second.match_id, seats__player=ana)
    assert (kept.occasion, kept.is_public) == (Occasion.PRACTICE, False)


def test_a_second_attempt_that_was_already_counted_is_not_called_practice(clock, guest, ana):
    resign(begin(ana).match)
    second = resign(begin(guest).match).match
    client = sign_in(guest, ana)
    assert ana.tallies.get().played == sum(match.counts for match in Match.objects.all()) == 2
    assert ana.attempts.get().match != second
    assert "a second attempt" in client.get(second.get_absolute_url()).text


def test_looking_creates_no_row(clock, client):
    for url in ("/daily/", "/leaderboard/", "/leagues/"):
        assert client.get(url).status_code == 200
    assert not Player.objects.exists()
    assert not Day.objects.exists()


@pytest.mark.parametrize("signs_in_first", [False, True])
def test_an_attempt_whose_cards_were_previewed_as_a_guest_is_not_ranked(
    clock, guest, ana, signs_in_first
):
    own, preview = begin(ana), begin(guest)
    if signs_in_first:
        sign_in(guest, ana)
    finish_hand(preview.match)
    client = client_of(ana) if signs_in_first else sign_in(guest, ana)
    end_with(own, [120, 120])
    assert board() == []
    text = text_of(client.get(own.match.get_absolute_url()))
    assert "These cards were also played as a guest" in text
    assert "to put it on the board" not in text


def test_a_false_start_as_a_guest_costs_the_accounts_attempt_nothing(clock, guest, ana):
    own = begin(ana)
    play_until(begin(guest).match, lambda state: state.hand.public.tricks)
    sign_in(guest, ana)
    end_with(own, [70, 65])
    assert board() == [(1, "Ana", 315)]
