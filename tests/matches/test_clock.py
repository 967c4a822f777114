from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.players import erase
from matches import clock, uptime
from matches.invitations import lobby, rematches
from matches.invitations.models import Invitation
from matches.models import Ending, Match, Tally, Uptime
from matches.moves import current_state
from matches.tasks import keep_time
from tests.support.people import client_of, new_guest
from tests.support.play import finish_hand, finish_match, resign, step
from tests.support.strangers import paired, reloaded, under_way
from tests.support.tables import HTMX, offered, post_move, soup_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]

ALL_OF_IT = clock.MOVE_SECONDS + clock.RESERVE_SECONDS


def begun(players=2):
    """The match, its players by seat, and the seat to play."""
    match, people = paired(*(new_guest() for _ in range(players)))
    return match, people, under_way(match).hand.public.turn


def table_of(player, match):
    return soup_of(client_of(player).get(match.get_absolute_url()))


def stay_up(time_machine, seconds, polling_every=2):
    uptime.note_reached()
    for _ in range(seconds // polling_every):
        time_machine.shift(polling_every)
        uptime.note_reached()


@pytest.mark.parametrize(("seconds", "reserve"), [(0, 60), (20, 60), (35, 45), (79, 1)])
def test_only_what_a_move_takes_beyond_its_time_comes_from_the_reserve(
    time_machine, seconds, reserve
):
    match, _, turn = begun()
    time_machine.shift(seconds)
    step(current_state(match.pk))
    reserves = reloaded(match).reserves
    assert (reserves[turn], reserves[1 - turn]) == (reserve, 60)


def test_out_of_time_two_handed_is_a_loss_and_a_late_card_is_refused(time_machine):
    match, people, turn = begun()
    card = current_state(match.pk).hand.held[turn][0]
    time_machine.shift(ALL_OF_IT)
    assert post_move(client_of(people[turn]), match, card, ply=2).status_code == 409
    ended = reloaded(match)
    assert (ended.ending, ended.standing.winner, ended.ply) == (Ending.OUT_OF_TIME, 1 - turn, 2)
    assert table_of(people[turn], match).h2.text == "Your time ran out: you lose"
    assert table_of(people[1 - turn], match).h2.text == "Their time ran out: you win"


def test_the_waiting_players_poll_finds_that_time_has_run_out(time_machine):
    match, people, turn = begun()
    client, quiet = client_of(people[1 - turn]), ALL_OF_IT - 3
    time_machine.shift(quiet)
    table = table_of(people[1 - turn], match).select_one("#table")
    assert float(table["data-changes-in"]) == 3
    assert client.get(table["data-poll"], headers=HTMX).status_code == 204
    time_machine.shift(3)
    assert "you win" in client.get(table["data-poll"], headers=HTMX).text


def test_the_job_ends_a_match_at_which_nobody_is_looking(time_machine):
    match, *_ = begun()
    time_machine.shift(ALL_OF_IT - 1)
    keep_time()
    assert not reloaded(match).is_over
    time_machine.shift(1)
    keep_time()
    assert reloaded(match).is_over


def test_in_pairs_the_computer_finishes_the_seat_for_good(time_machine):
    match, people, turn = begun(4)
    time_machine.shift(ALL_OF_IT)
    absent = client_of(people[turn])
    table = soup_of(absent.get(match.get_absolute_url()))
    assert "the computer finishes the match" in table.select_one(".notes").text
    assert not offered(table)
    absent.post(f"/matches/{match.pk}/come-back/", {"ply": 0})
    assert post_move(absent, match, "resign").status_code == 409
    state = finish_match(match)
    assert state.match.ending == Ending.PLAYED_OUT
    assert (state.seats[turn].has_forfeited, state.seats[turn].won) == (True, False)


def test_a_pair_that_has_both_gone_loses(time_machine):
    match, _, turn = begun(4)
    time_machine.shift(ALL_OF_IT)
    state = current_state(match.pk)
    while state.hand.public.turn != match.variant.partner_of(turn):
        state = step(state)
    time_machine.shift(ALL_OF_IT)
    assert current_state(match.pk).match.resigned == match.variant.side_of(turn)


@pytest.mark.parametrize(("players", "moves"), [(2, 0), (2, 1), (4, 3)])
def test_no_first_move_calls_the_match_off(time_machine, players, moves):
    match, people = paired(*(new_guest() for _ in range(players)))
    for _ in range(moves):
        step(current_state(match.pk))
    time_machine.shift(clock.FIRST_MOVE_SECONDS)
    state = current_state(match.pk)
    assert (state.match.ending, state.match.standing.winner) == (Ending.ABORTED, None)
    assert not Tally.objects.exists()
    absent = people[state.hand.public.turn]
    assert table_of(absent, match).h2.text == "Called off: you made no first move"
    assert "Called off" in client_of(absent).get("/profile/").text
    for page in ("", "review/", "record.json"):
        for player in (absent, new_guest()):
            assert client_of(player).get(match.get_absolute_url() + page).status_code == 200


def test_the_next_hand_is_dealt_without_those_who_dawdle_and_costs_them_nothing(time_machine):
    match, *_ = begun()
    finish_hand(match)
    time_machine.shift(clock.NEXT_HAND_SECONDS)
    state = current_state(match.pk)
    assert (state.stored.number, clock.read(state).left) == (2, ALL_OF_IT)


def test_an_outage_is_charged_to_nobody_even_before_the_first_visitor_after_it(time_machine):
    match, _, turn = begun()
    stay_up(time_machine, 10)
    time_machine.shift(timedelta(days=3))
    keep_time()
    assert clock.read(current_state(match.pk)).left == ALL_OF_IT - 10
    stay_up(time_machine, 16)
    step(current_state(match.pk))
    assert reloaded(match).reserves[turn] == 54


def test_an_opponent_who_waits_on_a_quiet_site_keeps_the_clock_running(time_machine):
    match, _, turn = begun()
    stay_up(time_machine, ALL_OF_IT, polling_every=8)
    assert current_state(match.pk).match.standing.winner == 1 - turn


@pytest.mark.parametrize(
    ("silence", "is_known", "excused"), [(12, False, 0), (13, False, 13), (6, True, 6)]
)
def test_an_outage_is_a_long_silence_or_a_known_failure(time_machine, silence, is_known, excused):
    match, *_ = begun()
    stay_up(time_machine, 10)
    time_machine.shift(silence)
    uptime.note_reached(after_outage=is_known)
    assert clock.read(current_state(match.pk)).left == ALL_OF_IT - 10 - silence + excused


def test_the_site_is_up_while_any_of_its_processes_is(time_machine):
    now = timezone.now()
    for since, until in [(0, 30), (10, 20), (25, 40), (50, 60)]:
        Uptime.objects.create(
            since=now + timedelta(seconds=since), until=now + timedelta(seconds=until)
        )
    time_machine.shift(62)
    assert uptime.downtime_since(now) == timedelta(seconds=10)


@pytest.mark.parametrize(("players", "moves"), [(2, 0), (2, 1), (4, 3)])
def test_resigning_before_everybody_has_moved_calls_the_match_off(players, moves):
    match, people = paired(*(new_guest() for _ in range(players)))
    for _ in range(moves):
        step(current_state(match.pk))
    state = resign(match, players - 1)
    assert (state.match.ending, state.match.standing.winner) == (Ending.ABORTED, None)
    assert not Tally.objects.exists()
    assert table_of(people[-1], match).h2.text == "Called off: you resigned before it began"
    assert table_of(people[0], match).h2.text == "Called off: somebody left before it began"


def test_a_seat_lost_on_time_is_not_offered_for_resuming(time_machine):
    match, people, turn = begun(4)
    time_machine.shift(ALL_OF_IT)
    current_state(match.pk)
    pages = [client_of(people[seat]).get("/").text for seat in (turn, (turn + 2) % 4)]
    assert ["Resume" in page for page in pages] == [False, True]


def test_nobody_can_put_the_computer_in_a_seat_that_has_a_clock(time_machine):
    match, people, turn = begun()
    time_machine.shift(ALL_OF_IT - 1)
    asked = {"ply": 2, "absent": turn}
    response = client_of(people[1 - turn]).post(f"/matches/{match.pk}/stand-in/", asked)
    assert response.status_code == 409


def test_erasing_an_account_resigns_or_calls_off_its_match():
    match, people, turn = begun()
    erase(people[turn])
    assert current_state(match.pk).match.standing.winner == 1 - turn
    for players in (2, 4):
        match, people = paired(*(new_guest() for _ in range(players)))
        erase(people[0])
        assert current_state(match.pk).match.is_aborted


@pytest.mark.parametrize("has_gone", ["away", "to another match"])
def test_no_clock_starts_on_somebody_who_has_gone(time_machine, has_gone):
    match, (asker, other) = paired(new_guest(), new_guest())
    state = resign(match)
    rematches.ask(state, asker)
    if has_gone == "away":
        time_machine.shift(600)
    else:
        elsewhere, seats = paired(asker, new_guest())
    invitation = rematches.ask(state, other)
    assert (invitation.match, invitation.host) == (None, other)
    if has_gone != "away":
        assert client_of(asker).post(f"{invitation.get_absolute_url()}join/").status_code == 409
        resign(elsewhere, seats.index(asker))
    assert rematches.ask(state, asker).match.is_live


@pytest.mark.parametrize(
    ("options", "clocked"), [({}, False), ({"clocked": "on"}, True), ({"public": "on"}, True)]
)
def test_friends_have_a_clock_if_they_choose_it_and_keep_it_in_a_rematch(member, options, clocked):
    client_of(member).post("/tables/new/", {"game": "brisca", "players": 2, **options})
    friend = new_guest()
    match = lobby.join(Invitation.objects.get().pk, friend, "Nonna").match
    assert bool(table_of(member, match).select("[role=timer]")) == clocked
    state = resign(match)
    for player in (member, friend):
        rematches.ask(state, player)
    assert [(each.is_live, each.rated) for each in Match.objects.all()] == [(clocked, False)] * 2
