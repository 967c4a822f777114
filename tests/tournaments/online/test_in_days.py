from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from accounts.players import erase
from games.rules import Game, Variant
from matches import more_time
from matches.moves import current_state
from tests.support.online import SINGLES, caught_up, come, fixture_of, online, players_at
from tests.support.people import client_of, new_guest, new_member
from tests.support.play import finish_match
from tests.support.strangers import paired
from tests.support.tables import soup_of
from tests.support.waiting import told
from tournaments.competition import Format
from tournaments.own import claiming
from tournaments.state import TournamentState
from tournaments.templatetags.tournament_estimates import outlook

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]


def with_a_link_unclaimed():
    tournament = online(days=3)
    late = players_at(tournament)[1]
    claiming.release(late, late.player)
    return tournament, players_at(tournament)[1]


def test_every_match_begins_with_the_draw_though_nobody_is_there_or_free():
    tournament = online(4, days=3)
    entrant = players_at(tournament)[0]
    paired(entrant.player, new_guest())
    state = caught_up(tournament)
    assert [fixture.match.days for fixture in state.fixtures.values()] == [3, 3]
    link = soup_of(come(entrant)).find("a", string="Go to the table")
    assert link["href"] == state.fixtures[1].match.get_absolute_url()
    assert caught_up(tournament).tournament.due_at == timezone.now() + timedelta(days=1)


def test_one_that_runs_itself_is_played_to_its_end(time_machine):
    fields = {"runs_itself": True, "starts_at": timezone.now(), "days": 1}
    tournament = online(4, Format.KNOCKOUT, SINGLES, is_drawn=False, **fields)
    for _round in range(2):
        for fixture in caught_up(tournament).in_play():
            finish_match(fixture.match)
        time_machine.shift(60)
    assert caught_up(tournament).tournament.is_over


def test_a_match_begins_when_its_last_link_is_claimed(time_machine):
    tournament, late = with_a_link_unclaimed()
    time_machine.shift(timedelta(days=2, hours=23))
    assert caught_up(tournament).fixtures[1].awaits_players
    assert told(players_at(tournament)[0].player) == []
    claiming.claim(late, new_guest())
    assert caught_up(tournament).fixtures[1].match.is_in_days


@pytest.mark.parametrize("is_suspended", [False, True])
def test_whoever_cannot_be_seated_within_a_move_forfeits(time_machine, is_suspended):
    tournament, late = with_a_link_unclaimed()
    if is_suspended:
        claiming.claim(late, new_member("Suspended"))
        User.objects.filter(username="Suspended").update(is_active=False)
    assert caught_up(tournament).tournament.due_at == timezone.now() + timedelta(days=3)
    time_machine.shift(timedelta(days=3))
    assert caught_up(tournament).fixtures[1].forfeited == [late.entry.number]


def test_missing_even_the_first_move_loses(time_machine):
    tournament = online(days=1)
    turn = current_state(caught_up(tournament).fixtures[1].match_id).hand.public.turn
    time_machine.shift(timedelta(days=1))
    caught_up(tournament)
    assert fixture_of(tournament).scores == ([1, 0] if turn else [0, 1])


def test_the_computer_wins_no_fixture_for_somebody_who_has_been_erased():
    tournament = online(days=1)
    match = caught_up(tournament).fixtures[1].match
    erase(match.seats.get(number=0).player)
    assert current_state(match.pk).match.is_over
    assert fixture_of(tournament).scores == [0, 1]


def test_only_an_opponent_can_grant_time():
    tournament = online(variant=Variant(Game.BRISCOLA, 4), days=1)
    state = current_state(caught_up(tournament).fixtures[1].match_id)
    side = state.seats[state.hand.public.turn].side
    allowed = [more_time.may_grant(state, seat) for seat in state.seats]
    assert allowed == [seat.side != side for seat in state.seats]


@pytest.mark.parametrize("days", [None, 3])
def test_no_page_says_that_it_will_take_an_hour_or_two(member, days):
    tournament = online(4, is_drawn=False, days=days)
    assert bool(outlook(TournamentState.of(tournament))) is not bool(days)
    form = client_of(member).get("/tournaments/new/", {"like": tournament.pk})
    assert bool(soup_of(form).select("[data-estimate] small")) is not bool(days)
