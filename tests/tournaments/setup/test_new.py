from dataclasses import replace
from datetime import UTC, timedelta

import pytest
from django.utils import timezone

from games.rules import Game, Variant
from tests.support.forms import button_on, fields_of, press
from tests.support.people import client_of, new_member
from tests.support.tables import soup_of
from tests.support.tournaments import PAIRS, new_tournament
from tournaments.competition import Format, Plan
from tournaments.models import Tournament
from tournaments.setup import organising

NEW = "/tournaments/new/"
LEAST = {"name": "La  Peña <b>", "game": "briscola", "players": 4, "format": "knockout"}
TABLES = Plan(Format.TABLES, Variant.chiamata())


@pytest.fixture
def organiser(member):
    return client_of(member)


def estimates_on(response):
    choices = soup_of(response).select("[data-estimate]")
    return {each.b.text: each.small and each.small.text for each in choices}


def shown(response):
    return fields_of(soup_of(response).select_one(".setup form"))


@pytest.mark.parametrize(
    ("fields", "plan"),
    [
        ({}, Plan(Format.KNOCKOUT, PAIRS)),
        (
            {"format": "swiss", "players": 6, "rounds": 5, "hands_to_win": 3, "online": "on"},
            Plan(Format.SWISS, Variant(Game.BRISCOLA, 6, 3), online=True, rounds=5),
        ),
        ({"game": "chiamata", "players": 5, "format": "tables"}, TABLES),
        ({"players": 5, "format": "tables"}, TABLES),
        (
            {"rounds": 5, "home_and_away": "on", "third_place": "on", "no_talk": "on"},
            Plan(Format.KNOCKOUT, replace(PAIRS, no_talk=True), third_place=True),
        ),
    ],
)
def test_a_few_fields_make_an_unlisted_tournament(organiser, member, fields, plan):
    response = organiser.post(NEW, LEAST | fields)
    tournament = Tournament.objects.get(officials__player=member, officials__is_organiser=True)
    assert response.url == f"/tournaments/{tournament.pk}/"
    assert (tournament.name, tournament.plan, tournament.is_listed) == ("La Peña <b>", plan, False)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"players": 3}, "Choose singles, pairs or threes"),
        ({"format": "tables"}, "only for chiamata"),
        ({"game": "chiamata", "players": 5}, "only at tables of five"),
        ({"game": "chiamata", "format": "tables"}, "Chiamata is for five"),
        ({"format": "swiss", "rounds": 0}, "greater than or equal to 1"),
        ({"format": "swiss", "rounds": 1000}, "less than or equal to 30"),
        ({"name": "A\u202eB"}, "ordinary, visible characters"),
        ({"online": "on", "runs_itself": "on"}, "needs a time to start"),
        ({"starts_at": "0001-01-01T00:00", "zone": "Asia/Tokyo"}, "within two years"),
        ({"zone": "../etc"}, "Select a valid choice"),
    ],
)
def test_what_is_impossible_is_refused_and_nothing_typed_is_lost(organiser, fields, reason):
    sent = LEAST | {"expected": 9} | fields
    response = organiser.post(NEW, sent)
    assert response.status_code == 400
    assert reason in response.text
    assert (shown(response)["name"], shown(response)["expected"]) == (sent["name"], "9")
    assert not Tournament.objects.exists()


def test_a_guest_is_led_to_sign_in_and_back(guest):
    for response in (client_of(guest).get(NEW), client_of(guest).post(NEW, LEAST)):
        assert response.url == f"/accounts/login/?next={NEW}"


@pytest.mark.parametrize(("game", "kind"), [("brisca", "groups"), ("chiamata", "tables")])
def test_the_form_needs_only_a_name(organiser, game, kind):
    press(
        organiser,
        button_on(organiser, f"{NEW}?game={game}", "Create the tournament"),
        NEW,
        name="A",
    )
    assert Tournament.objects.values_list("game", "format").get() == (game, kind)


def test_without_a_script_a_button_works_out_the_times_again(organiser, limit):
    limit(new_tournament="1/m/key")
    button = button_on(organiser, NEW, "Work out the times again")
    for _ in range(2):
        response = press(organiser, button, NEW, expected=5, rounds=4)
    assert estimates_on(response) == {
        "All play all": "5 rounds, about 2 h 15 min",
        "Groups, then knock-out": "6 rounds, about 2 h 30 min",
        "Swiss": "4 rounds, about 1 h 45 min",
        "Knock-out": "3 rounds, about 1 h 15 min",
    }
    assert soup_of(response).select("#about-league [data-suggested]")
    assert not soup_of(response).select(".errorlist")
    assert [organiser.post(NEW, LEAST).status_code for _ in range(2)] == [302, 429]


@pytest.mark.parametrize(("zone", "hour"), [("America/Puerto_Rico", 0), ("", 20)])
def test_a_start_is_in_the_browsers_zone_or_else_the_sites(organiser, zone, hour):
    day = timezone.localdate() + timedelta(days=3)
    organiser.post(NEW, LEAST | {"starts_at": f"{day}T20:00", "zone": zone})
    assert Tournament.objects.get().starts_at.astimezone(UTC).hour == hour
    assert "In the time zone UTC" in organiser.get(NEW).text


def test_it_cannot_be_set_to_run_itself_from_a_time_that_has_passed(organiser):
    start = {"runs_itself": "on", "starts_at": f"{timezone.localdate()}T00:00"}
    assert "That time has passed" in organiser.post(NEW, LEAST | start | {"online": "on"}).text
    organiser.post(NEW, LEAST | start)
    assert not Tournament.objects.get().runs_itself


def test_only_unfinished_tournaments_count_towards_the_cap(organiser, monkeypatch):
    monkeypatch.setattr(organising, "MOST_UNFINISHED", 1)
    organiser.post(NEW, LEAST)
    response = organiser.post(NEW, LEAST)
    assert (response.status_code, shown(response)["name"]) == (400, LEAST["name"])
    assert "Finish or delete one first" in response.text
    Tournament.objects.update(ended_at=timezone.now())
    assert organiser.post(NEW, LEAST).status_code == 302


def test_any_member_can_run_it_again(organiser):
    variant = Variant(Game.BRISCA, 2, 5, plays_all=True, no_swap=True)
    old = new_tournament(new_member("Ugo"), 6, Format.GROUPS, variant, through=1, is_listed=True)
    press(organiser, button_on(organiser, f"{NEW}?like={old.pk}", "Create the tournament"), NEW)
    new = Tournament.objects.exclude(pk=old.pk).get()
    assert (new.name, new.plan, new.is_listed) == (old.name, old.plan, False)
    assert organiser.get(f"{NEW}?like=gone").status_code == 404
