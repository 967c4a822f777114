from functools import partial
from unittest.mock import patch

import pytest

from accounts.players import erase
from games.bots import Level
from games.rules import Game, Variant
from matches import clock, rated
from matches.invitations import rematches
from matches.models import Match
from matches.moves import current_state
from matches.tasks import keep_time
from ratings.models import Rating, RatingChange
from tests.support.people import client_of, new_guest
from tests.support.play import play_until, resign, start
from tests.support.races import all_at_once
from tests.support.strangers import (
    BRISCOLA,
    concede,
    members,
    paired,
    points_of,
    proven,
    rated_table,
    reloaded,
    under_way,
)
from tests.support.tables import offered, post_move, soup_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]

RATED = BRISCOLA | {"level": "easy", "rated": "on"}
ALL_OF_IT = clock.MOVE_SECONDS + clock.RESERVE_SECONDS


def gain_of(player):
    return player.ratings.get().changes.latest("pk").gain


def test_a_result_moves_both_ratings_and_each_is_shown_their_own_change():
    match, (loser, winner) = paired(*proven(*members(2)))
    concede(match, 0)
    assert points_of(winner) - 1500 == pytest.approx(1500 - points_of(loser))
    assert gain_of(winner) > 50
    for player in (loser, winner):
        line = soup_of(client_of(player).get(match.get_absolute_url())).select_one("[data-change]")
        assert int(line["data-change"]) == gain_of(player)
        assert int(line.select_one("[data-rating]")["data-rating"]) == round(points_of(player))
    assert list(Rating.objects.order_by("won").values_list("played", "won")) == [(1, 0), (1, 1)]


def test_nothing_else_is_rated(time_machine):
    ana, beppe, ciro = members(3)
    resign(start(ana)), concede(paired(ana, new_guest())[0])
    match, _ = paired(beppe, ciro)
    time_machine.shift(clock.FIRST_MOVE_SECONDS)
    assert current_state(match.pk).match.is_aborted
    assert not Rating.objects.exists()


def test_a_result_that_cannot_be_rated_is_not_stored_either():
    match, _ = paired(*members(2))
    under_way(match)
    failing = patch("ratings.results._meetings", side_effect=[0, OSError])
    with failing, pytest.raises(OSError):  # noqa: PT011
        resign(match)
    assert (reloaded(match).is_over, Rating.objects.count()) == (False, 0)
    resign(match)
    assert RatingChange.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_a_result_applies_once_however_many_find_the_clock_run_out(time_machine):
    match, _ = paired(*members(2))
    under_way(match)
    time_machine.shift(ALL_OF_IT)
    all_at_once([keep_time, keep_time, *[partial(current_state, match.pk)] * 4])
    assert list(Rating.objects.values_list("played", flat=True)) == [1, 1]


def test_beating_the_same_account_again_earns_less_than_beating_its_equal():
    ana, beppe, ciro = proven(*members(3))
    gains = []
    for opponent in (beppe, beppe, beppe, ciro):
        Rating.objects.update(points=1500, deviation=250)
        match, seats = paired(ana, opponent)
        concede(match, seats.index(opponent))
        gains.append(gain_of(ana))
    assert gains[0] == gains[3] > gains[1] > gains[2] > 0


def test_in_pairs_it_is_the_opponent_met_most_who_lessens_a_result():
    ana, beppe, ciro, dora, fina = proven(*members(5), players=4)
    gains = []
    for opponents in [(beppe, ciro), (beppe, dora)]:
        Rating.objects.update(points=1500, deviation=150)
        concede(rated_table(ana, opponents[0], fina, opponents[1]), 1)
        gains.append(gain_of(ana))
    assert gains[1] == pytest.approx(gains[0] * 2 / 3, abs=1)


def test_a_longer_match_against_the_computer_tells_more():
    losses = []
    for member, length in zip(members(3), (1, 2, 3), strict=True):
        resign(rated.start_rated(member, Variant(Game.BRISCOLA, 2, length), Level.MEDIUM))
        losses.append(1500 - points_of(member))
    assert 0 < losses[0] < losses[1] < losses[2]


def test_a_rematch_of_a_rated_match_is_rated():
    match, people = paired(*members(2))
    state = resign(match)
    for player in people:
        rematch = rematches.ask(state, player).match
    assert (rematch.rated, rematch.is_live) == (True, True)


@pytest.mark.parametrize("stand_in_wins", [True, False])
def test_in_pairs_only_the_absent_player_is_charged(time_machine, stand_in_wins):
    match, people = paired(*members(4))
    absent = under_way(match).hand.public.turn
    time_machine.shift(ALL_OF_IT)
    partner, opponents = people[(absent + 2) % 4], [people[(absent + n) % 4] for n in (1, 3)]
    resign(match, (absent + (1 if stand_in_wins else 2)) % 4)
    winners, spared = ([partner], opponents) if stand_in_wins else (opponents, [partner])
    assert gain_of(people[absent]) < 0
    assert not people[absent].ratings.get().won
    assert all(gain_of(player) > 0 for player in winners)
    assert all(points_of(player) == 1500 for player in spared)
    assert "costs you nothing" in client_of(spared[0]).get(match.get_absolute_url()).text


def test_a_leaver_spares_nobody_twice_in_a_short_while(time_machine):
    four, spared = members(4), []
    for _ in range(2):
        Rating.objects.update(points=1500)
        match, people = paired(*four)
        under_way(match)
        seat = people.index(four[0])
        play_until(match, lambda state, seat=seat: state.hand.public.turn == seat)
        time_machine.shift(ALL_OF_IT)
        if not spared:
            victim = people[(seat + 1) % 4]
        resign(match, people.index(victim))
        spared.append(match.rating_changes.get(rating__player=victim).is_spared)
    assert spared == [True, False]


def test_erasing_an_account_leaves_the_opponents_rating_whole():
    match, (first, second) = paired(*members(2))
    concede(match)
    won_to = points_of(second)
    first.ratings.update(points=won_to)  # Near enough to be paired at once.
    match, _ = paired(first, second)
    under_way(match)
    erase(first)
    current_state(match.pk)
    assert Rating.objects.get().player == second
    assert (points_of(second) > won_to, RatingChange.objects.count()) == (True, 2)


def test_a_rated_match_against_the_computer_has_no_help(member):
    client = client_of(member)
    table = soup_of(client.post("/matches/new/", RATED, follow=True))
    match = Match.objects.get()
    assert "auto" not in offered(table)
    assert "Rated" in table.h1.text
    assert post_move(client, match, "auto").status_code == 400
    assert client.post(f"/matches/{match.pk}/hint/", {"ply": match.ply}).status_code == 400


def test_losing_to_a_weaker_level_costs_more():
    losses = []
    for member, level in zip(members(3), Level, strict=True):
        resign(rated.start_rated(member, Variant(Game.BRISCOLA), level))
        losses.append(1500 - points_of(member))
    assert losses[0] > losses[1] > losses[2] > 0


def test_a_second_rated_match_leads_to_the_first(member, time_machine):
    client = client_of(member)
    first = client.post("/matches/new/", RATED).url
    assert "at a time" not in client.post("/matches/new/", RATED, follow=True).text
    time_machine.shift(60)
    response = client.post("/matches/new/", RATED | {"game": "brisca"}, follow=True)
    assert (response.redirect_chain[0][0], Match.objects.count()) == (first, 1)
    assert "One rated match at a time" in response.text


@pytest.mark.django_db(transaction=True)
def test_two_tabs_start_one_rated_match(member):
    clients = [client_of(member) for _ in range(4)]
    replies = all_at_once([partial(client.post, "/matches/new/", RATED) for client in clients])
    assert {reply.url for reply in replies} == {Match.objects.get().get_absolute_url()}


@pytest.mark.parametrize("found_by", ["the job", "the next start"])
def test_abandoning_it_is_a_loss(member, time_machine, found_by):
    client = client_of(member)
    first = client.post("/matches/new/", RATED).url
    time_machine.shift(rated.OPEN_FOR)
    if found_by == "the job":
        keep_time()
    else:
        assert client.post("/matches/new/", RATED).url != first
    assert gain_of(member) < 0


def test_a_guest_is_told_that_a_rating_needs_an_account(client):
    response = client.post("/matches/new/", RATED)
    assert (response.status_code, Match.objects.count()) == (403, 0)
    assert "Create an account" in response.text


@pytest.mark.parametrize(("after", "gain"), [(1512.5, 13), (1487.5, -12)])
def test_a_gain_is_the_difference_of_the_figures_shown(after, gain):
    assert RatingChange(before=1500, after=after).gain == gain
