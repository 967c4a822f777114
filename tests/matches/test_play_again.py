import pytest

from accounts.models import Player
from games.bots import Level
from games.rules import Game
from leaderboard import attempts
from matches.models import Match
from matches.moves import current_state
from tests.leaderboard.support import at, begin
from tests.support.forms import button_on, press
from tests.support.people import client_of
from tests.support.play import finish_match, resign, start
from tests.support.review import finished, position_url, retry_url, review_url
from tests.support.tables import soup_of


def again(player, match):
    client = client_of(player)
    press(client, button_on(client, match.get_absolute_url(), "Play again"))
    return current_state(Match.objects.get(ended_at=None).pk)


def test_an_ordinary_match_gets_new_cards_on_the_same_choices_and_none_is_remembered(guest):
    first = resign(start(guest, Game.BRISCA, 4, Level.HARD, length=1))
    second = again(guest, first.match)
    assert (second.match.variant, second.match.level) == (first.match.variant, "hard")
    assert second.match.counts
    assert second.stored.deck != first.stored.deck
    assert Player.objects.get().last_choices == {}


def test_a_second_try_starts_from_its_position_again_and_links_to_the_original(guest):
    original, client = finished(guest), client_of(guest)
    positions = original.hands.get(number=1).replay(original.variant)
    step = next(step for step in range(20, 30) if positions[step].public.turn == 0)
    client.post(retry_url(original, step))
    tried = finish_match(Match.objects.get(ended_at=None)).match
    state = again(guest, tried)
    assert (state.hand, state.match.counts) == (positions[step], False)
    for page in (resign(state.match).match.get_absolute_url(), review_url(tried)):
        link = soup_of(client.get(page)).find("a", string="Original match")
        assert link["href"] == position_url(original, step)
    original.delete()
    assert "Original match" not in client.get(review_url(tried)).text


def test_a_practice_is_played_on_the_same_cards_against_the_same_replies(guest, time_machine):
    time_machine.move_to(at())
    challenge = resign(begin(guest).match).match.attempt.challenge
    time_machine.move_to(at(13))
    first = resign(attempts.start_practice(guest, challenge))
    second = again(guest, first.match)
    assert (second.hand, second.match.book) == (first.hand, challenge.book)
    assert (
        "Practice never changes"
        in client_of(guest).get(resign(second.match).match.get_absolute_url()).text
    )


@pytest.mark.parametrize("day", [11, 13])
def test_a_daily_attempt_is_never_played_again(guest, time_machine, day):
    time_machine.move_to(at())
    match, client = resign(begin(guest).match).match, client_of(guest)
    time_machine.move_to(at(day, 13))
    page = client.get(match.get_absolute_url()).text
    assert ("Play again" in page, "Other challenges" in page) == (False, True)
    client.post(f"/matches/{match.pk}/again/")
    assert Match.objects.count() == 1
