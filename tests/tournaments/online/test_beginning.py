from datetime import timedelta
from functools import partial

import pytest

from accounts import blocks
from accounts.models import Block
from games.bots import Level
from games.rules import Game, Variant
from matches.models import Match, Seat, TimeControl
from matches.starting import Terms, start_match
from tests.support.online import begin, caught_up, come, fixture_of, online, players_at, sides_at
from tests.support.people import client_of, new_guest, new_member
from tests.support.races import all_at_once, meanwhile
from tests.support.tournaments import PAIRS, as_organiser, state_of
from tests.support.waiting import told
from tournaments import running
from tournaments.competition import Format
from tournaments.confirming import GIVEN
from tournaments.models import Entrant
from tournaments.own import claiming

pytestmark = pytest.mark.usefixtures("db", "still_clock")


def test_the_match_begins_when_the_last_player_comes_on_the_tournaments_terms():
    variant = Variant(Game.BRISCA, 4, length=5, plays_all=True, no_swap=True)
    tournament = online(variant=variant)
    *first, last = players_at(tournament)
    assert come(*first).status_code == 200
    assert not Match.objects.exists()
    answer = come(last)
    match = fixture_of(tournament).match
    assert answer.url == come(first[0]).url == match.get_absolute_url()
    assert (match.variant, match.is_live, match.help_allowed) == (variant, True, False)
    assert not match.rated
    ours, theirs = sides_at(tournament)
    seated = [seat.player for seat in match.seats.order_by("number")]
    assert seated == [ours[0].player, theirs[0].player, ours[1].player, theirs[1].player]


def test_no_clock_starts_on_somebody_who_has_gone(time_machine):
    one, other = players_at(online())
    come(one)
    time_machine.shift(30)
    assert come(other).status_code == 200
    assert come(one).status_code == 302


def test_guests_sit_under_the_names_in_the_entries():
    tournament = online(variant=PAIRS)
    named, unnamed = sides_at(tournament)
    Entrant.objects.filter(pk=named[0].pk).update(name="Maria Concetta Esposito")
    Entrant.objects.filter(pk=named[1].pk).update(name="W" * 40)
    unnamed[0].entry.entrants.update(name="")
    tournament.entries.filter(pk=unnamed[0].entry_id).update(team="I Briscoloni")
    names = [seat.nickname for seat in begin(tournament).seats.order_by("number")]
    assert names == ["Maria Concetta", "I Briscoloni", "W" * 20, "I Briscoloni 2"]


@pytest.mark.django_db(transaction=True)
def test_requests_that_race_begin_one_match():
    tournament = online(variant=PAIRS, is_drawn=False)
    come(*Entrant.objects.all())
    with as_organiser(tournament) as state:
        running.draw(state, 1, GIVEN, settle=None)
    asking = [partial(client_of(e.player).get, e.get_absolute_url()) for e in Entrant.objects.all()]
    answers = all_at_once(asking)
    assert {each.url for each in answers} == {Match.objects.get().get_absolute_url()}


@pytest.mark.parametrize("change", ["result", "link"])
def test_a_table_that_changes_as_the_cards_are_dealt_does_not_begin(change):
    tournament = online()
    one, other = players_at(tournament)

    def interfere():
        with as_organiser(tournament) as state:
            if change == "result":
                running.enter_result(state, 1, [1, 0], GIVEN)
            else:
                claiming.free(state, one.entry.number, one.key)

    with meanwhile("matches.store.create", interfere):
        assert come(one, other).status_code == 200
    assert not Match.objects.exists()


def test_somebody_under_another_clock_is_told_and_has_not_come(time_machine):
    tournament = online()
    busy, other = players_at(tournament)
    seats = [Seat(number=0, player=busy.player), Seat(number=1, player=new_guest())]
    terms = Terms(time_control=TimeControl.LIVE)
    elsewhere = start_match(Variant(Game.BRISCA), seats, Level.EASY, terms)
    page = come(other, busy).text
    assert "Your clock is running in another match" in page
    assert elsewhere.get_absolute_url() in page
    organiser = client_of(tournament.officials.get().player)
    desk = organiser.get(f"/tournaments/{tournament.pk}/fixtures/1/result/").text
    assert f'Not free to sit down: <bdi translate="no">{busy.name}<' in desk
    time_machine.shift(timedelta(minutes=10))
    assert caught_up(tournament).fixtures[1].forfeited == [busy.entry.number]


def blocked_table():
    tournament = online()
    one, other = players_at(tournament)
    claiming.claim(one, member := new_member("Ana"))
    one.refresh_from_db()
    blocks.add(member, other.player, "")
    come(one, other)
    return tournament, one, other


def test_a_block_forfeits_nobody_is_not_named_and_is_left_to_the_organiser(time_machine):
    tournament, one, other = blocked_table()
    time_machine.shift(timedelta(days=1))
    for page in (come(one).text, come(other).text):
        assert "This match cannot begin online" in page
        assert "block" not in page.lower()
    assert caught_up(tournament).fixtures[1].scores is None
    assert state_of(tournament).tournament.due_at is None
    assert told(other.player) == []
    [row] = told(tournament.officials.get().player)
    assert row.startswith("Your tournament needs you")


def test_a_held_table_begins_once_the_block_is_lifted(time_machine):
    tournament, one, other = blocked_table()
    time_machine.shift(timedelta(days=1))
    Block.objects.all().delete()
    assert come(one, other, one).status_code == 302
    assert told(tournament.officials.get().player) == []


def test_the_computer_fills_a_table_of_chiamata():
    match = begin(online(3, Format.TABLES, Variant.chiamata(1)))
    assert [seat.is_person for seat in match.seats.order_by("number")] == [1, 1, 1, 0, 0]
