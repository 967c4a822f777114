from datetime import timedelta
from unittest.mock import patch

import pytest

from accounts import players
from games.rules import Game, Variant
from matches.models import Match
from matches.moves import current_state
from tests.support.online import begin, caught_up, come, fixture_of, online, players_at
from tests.support.people import client_of, new_guest, sign_in
from tests.support.play import finish_match, play_until, resign
from tests.support.tables import soup_of
from tests.support.tournaments import as_organiser, state_of
from tests.support.waiting import told
from tournaments import running
from tournaments.competition import Format
from tournaments.confirming import GIVEN
from tournaments.own import claiming
from tournaments.scores import check_scores

pytestmark = pytest.mark.usefixtures("db", "still_clock")


def under_way(tournament):
    return play_until(begin(tournament), lambda state: not state.is_yet_to_begin).match


def miss_first_move(tournament, time_machine):
    """Returns the entry that did."""
    match = begin(tournament)
    late = current_state(match.pk).hand.public.turn
    time_machine.shift(46)
    assert current_state(match.pk).match.is_aborted
    return fixture_of(tournament).entries[late]


def test_the_result_is_entered_by_the_last_move():
    tournament = online()
    match = finish_match(begin(tournament)).match
    state = state_of(tournament)
    assert state.fixtures[1].scores == list(match.standing.hands_won)
    assert state.fixtures[1].match == match
    assert state.tournament.is_over
    assert tournament.log.last().source == "site"


@pytest.mark.parametrize("rules", [{"length": 3}, {"length": 4, "plays_all": True}])
@pytest.mark.parametrize("seat", [0, 1])
def test_resigning_loses_by_a_possible_score(rules, seat):
    tournament = online(variant=Variant(Game.BRISCOLA, **rules))
    resign(under_way(tournament), seat)
    fixture = fixture_of(tournament).value
    assert (fixture.winner, fixture.forfeited) == (fixture.entries[1 - seat], ())
    check_scores(tournament.variant, fixture, fixture.scores)


def test_a_clock_that_nobody_watches_runs_out_without_a_worker(time_machine):
    tournament = online()
    late = current_state(under_way(tournament).pk).hand.public.turn
    time_machine.shift(timedelta(minutes=2))
    fixture = caught_up(tournament).fixtures[1]
    assert fixture.value.winner == fixture.entries[1 - late]


def test_a_missed_first_move_is_forgiven_once(time_machine):
    tournament, missed = online(), []
    while (fixture := fixture_of(tournament)).scores is None:
        assert len(missed) == len(set(missed))
        missed.append(miss_first_move(tournament, time_machine))
    assert fixture.forfeited == [missed[-1]]
    assert missed.count(missed[-1]) == 2
    assert fixture.match is None


def test_whoever_missed_a_first_move_must_come_again(time_machine):
    tournament = online()
    late = miss_first_move(tournament, time_machine)
    time_machine.shift(timedelta(minutes=10))
    assert caught_up(tournament).fixtures[1].forfeited == [late]


def test_resigning_before_the_first_move_forfeits_however_slow_the_other_is(time_machine):
    tournament = online()
    match = begin(tournament)
    waiting = 1 - current_state(match.pk).hand.public.turn
    time_machine.shift(20)
    resign(match, waiting)
    fixture = fixture_of(tournament)
    assert fixture.forfeited == [fixture.entries[waiting]]


def test_a_player_who_is_erased_loses():
    tournament = online()
    match, (gone, other) = under_way(tournament), players_at(tournament)
    players.erase(gone.player)
    current_state(match.pk)
    assert fixture_of(tournament).value.winner == other.entry.number


def test_a_match_that_is_erased_with_all_its_players_is_forfeited(time_machine):
    tournament = online()
    under_way(tournament)
    for entrant in players_at(tournament):
        players.erase(entrant.player)
    assert not Match.objects.exists()
    time_machine.shift(timedelta(minutes=10))
    assert len(caught_up(tournament).fixtures[1].forfeited) == 2


def test_a_fault_loses_no_move_and_the_result_is_entered_later(time_machine, caplog):
    tournament = online()
    match = under_way(tournament)
    with patch("tournaments.store._write_log", side_effect=RuntimeError):
        assert resign(match).match.is_over
    assert "Could not enter the result" in caplog.text
    assert fixture_of(tournament).scores is None
    time_machine.shift(timedelta(minutes=2))
    assert caught_up(tournament).fixtures[1].scores == [0, 1]


def test_in_chiamata_leavers_forfeit_and_their_points_are_the_computers():
    tournament = online(3, Format.TABLES, Variant.chiamata(1))
    match = under_way(tournament)
    resign(match, 1)
    totals = finish_match(match).match.standing.totals
    fixture = fixture_of(tournament)
    assert (fixture.scores, fixture.forfeited) == (list(totals[:3]), [fixture.entries[1]])
    assert fixture.computers == [totals[1], *totals[3:]]


CHANGES = {
    "result": lambda state: running.enter_result(state, 1, [1, 0], GIVEN),
    "draw taken back": lambda state: running.take_back_draw(state, 1, GIVEN),
    "withdrawal": lambda state: running.withdraw(state, state.fixtures[1].entries[1], GIVEN),
    "swap": lambda state: running.swap(
        state, *(f.entries[1] for f in state.fixtures.values()), GIVEN
    ),
    "stop": lambda state: running.set_stopped(state, GIVEN, is_stopped=True),
}


@pytest.mark.parametrize("change", CHANGES)
def test_an_officials_change_calls_the_match_off_and_says_so(
    change, django_capture_on_commit_callbacks
):
    tournament = online(4)
    match, entrant = begin(tournament), players_at(tournament)[0]
    with django_capture_on_commit_callbacks(execute=True):
        with as_organiser(tournament) as state:
            CHANGES[change](state)
        assert not current_state(match.pk).match.is_over
    assert current_state(match.pk).match.is_aborted
    assert state_of(tournament).competition == state.competition
    assert not tournament.fixtures.filter(match=match).exists()
    assert any(row.startswith("Your match was called off") for row in told(entrant.player))
    page = client_of(entrant.player).get(match.get_absolute_url()).text
    assert "Called off by the organiser" in page
    assert entrant.get_absolute_url() in page


def test_a_match_that_ends_before_it_is_called_off_changes_no_result():
    tournament = online()
    match = under_way(tournament)
    with as_organiser(tournament) as state:
        running.enter_result(state, 1, [1, 0], GIVEN)
    resign(match, 0)
    assert fixture_of(tournament).scores == [1, 0]


def test_the_result_leads_back_and_offers_no_rematch(client):
    tournament = online()
    match, (one, other) = resign(under_way(tournament)).match, players_at(tournament)
    own = client_of(one.player)
    page = own.get(match.get_absolute_url())
    assert soup_of(page).select_one(".result__actions a")["href"] == one.get_absolute_url()
    assert other.key not in page.text
    assert "Rematch" not in page.text
    assert own.post(f"/matches/{match.pk}/rematch/").status_code == 409
    onlooker = client.get(match.get_absolute_url()).text
    assert tournament.get_absolute_url() in onlooker
    assert one.key not in onlooker
    assert come(one).status_code == 200


def test_a_public_profile_leads_to_no_match_and_so_to_no_unlisted_tournament(client, member):
    tournament = online()
    sign_in(client_of(players_at(tournament)[0].player), member)
    match = resign(under_way(tournament)).match
    assert match.get_absolute_url() in client_of(member).get("/profile/").text
    profile = client.get(f"/players/{member}/").text
    assert "of 2" in profile
    assert str(match.pk) not in profile


def test_an_erased_name_leaves_the_matches_that_were_played_on_another_phone(client, time_machine):
    tournament = online()
    match, (gone, other) = resign(under_way(tournament)).match, players_at(tournament)
    time_machine.shift(30)
    claiming.claim(gone, new_phone := new_guest())
    assert gone.name in client.get(match.get_absolute_url()).text
    players.erase(new_phone)
    page = client.get(match.get_absolute_url()).text
    assert other.name in page
    assert gone.name not in page


def test_taking_back_a_forfeit_says_first_that_the_match_will_be_called_off():
    tournament = online(4, Format.TABLES, Variant.chiamata(1))
    with as_organiser(tournament) as state:
        running.forfeit(state, 1, [1], GIVEN)
    begin(tournament)
    organiser = client_of(tournament.officials.get().player)
    page = organiser.post(f"{tournament.get_absolute_url()}fixtures/1/take-back/")
    assert "will be called off" in page.text


def test_ending_early_says_first_that_a_match_will_be_called_off():
    tournament = online()
    begin(tournament)
    organiser = client_of(tournament.officials.get().player)
    assert "will be called off" in organiser.post(f"{tournament.get_absolute_url()}stop/").text
