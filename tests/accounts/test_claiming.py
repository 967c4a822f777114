from unittest.mock import patch

import pytest
from django.contrib.auth import get_user

from accounts.models import Player
from matches.moves import current_state
from tests.support.people import PASSWORD, client_of
from tests.support.play import resign, start, step

SIGN_UP = ("/accounts/signup/", {"username": "Ana", "password1": PASSWORD, "password2": PASSWORD})
SIGN_IN = ("/accounts/login/", {"login": "Ángela", "password": PASSWORD})


@pytest.mark.parametrize(("path", "answers"), [SIGN_UP, SIGN_IN])
def test_a_guest_returns_mid_hand_to_the_same_table_with_their_results(
    guest, member, path, answers
):
    resign(start(guest))
    match = start(guest)
    ply = step(current_state(match.pk)).match.ply
    client = client_of(guest)

    page = client.post(path, answers | {"next": match.get_absolute_url()}, follow=True)

    player = get_user(client).player
    assert (page.status_code, page.request["PATH_INFO"]) == (200, match.get_absolute_url())
    assert current_state(match.pk).match.ply == ply
    assert player.seats.count() == 2
    assert player.tallies.get().played == 1
    assert not Player.objects.filter(user=None).exists()


def test_what_the_guest_chose_wins_and_the_accounts_other_preferences_stay(guest, member):
    Player.objects.filter(pk=member.pk).update(pack="spanish", speed="fast")
    Player.objects.filter(pk=guest.pk).update(pack="italian", last_choices={"level": "hard"})
    client_of(guest).post(*SIGN_IN)
    member.refresh_from_db()
    assert (member.pack, member.speed) == ("italian", "fast")
    assert member.last_choices == {"level": "hard"}


def test_a_wrong_password_leaves_the_guest_as_they_were(guest, member):
    match, client = start(guest), client_of(guest)
    client.post("/accounts/login/", {"login": "Ángela", "password": "wrong"})
    assert client.get(match.get_absolute_url()).status_code == 200
    assert not member.seats.exists()


def test_a_claim_that_fails_loses_neither_the_match_nor_the_session(guest, member):
    match, client = start(guest), client_of(guest, raise_request_exception=False)
    with patch("moderation.reports.hand_over", side_effect=RuntimeError):  # The last step.
        assert client.post(*SIGN_IN).status_code == 500
    assert guest.seats.count() == 1
    assert client.get(match.get_absolute_url()).status_code == 200


def test_a_guest_who_has_been_forgotten_can_still_sign_in(guest, member):
    client = client_of(guest)
    guest.delete()
    client.post(*SIGN_IN)
    assert get_user(client) == member.user


def test_signing_out_leaves_nothing_for_the_next_person(guest, member):
    match, client = start(guest), client_of(guest)
    client.post(*SIGN_IN)
    client.post("/accounts/logout/")
    assert client.get(match.get_absolute_url()).status_code == 404
