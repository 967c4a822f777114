import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts import players
from accounts.models import Player
from accounts.tasks import forget_guests
from brisca_site.pages.export import export_json
from tests.support.people import client_of, new_guest, new_member, sign_in
from tests.support.races import alongside
from tests.support.tournaments import (
    draw_next,
    enter_results,
    new_tournament,
    play_out,
    state_of,
)
from tournaments import running, store
from tournaments.confirming import GIVEN
from tournaments.entries import entering
from tournaments.models import Entrant, LogLine, Tournament
from tournaments.refusals import NotAnOfficialError

pytestmark = pytest.mark.django_db

PUBLIC = ["", "entries/", "standings/", "log/", "record.json", "standings.csv", "draw.csv"]


def join(tournament, player, *names, team=""):
    with store.changing(tournament.pk, LogLine.Source.PLAYERS) as state:
        entrant, *_ = entering.add(state, [entering.Names(names, team)], player)
    entrant.player = player
    entrant.save()
    return entrant


def claim(tournament, player, name):
    Entrant.objects.filter(entry__tournament=tournament, name=name).update(player=player)


def offices_of(tournament):
    return list(tournament.officials.order_by("pk").values_list("player", "is_organiser"))


def test_a_guest_who_signs_in_takes_their_office_entry_and_authorship_along(member, guest):
    account, tournament = new_member("Ciro"), new_tournament(member)
    tournament.officials.create(player=guest, nickname="Nonna")
    key = join(tournament, guest, "Nonna", "Pina", team="Le Zie").key
    sign_in(client_of(guest), account)
    entrant = Entrant.objects.get(key=key)
    assert (entrant.name, entrant.player, entrant.entry.author) == ("Nonna", account, account)
    assert entrant.entry.team == "Le Zie"
    assert offices_of(tournament) == [(member.pk, True), (account.pk, False)]


@pytest.mark.parametrize("is_guest_the_organiser", [False, True])
def test_of_two_offices_the_higher_stays_with_the_lines_of_both(
    member, guest, is_guest_the_organiser
):
    organiser, helper = (guest, member) if is_guest_the_organiser else (member, guest)
    tournament = new_tournament(organiser)
    with store.changing(tournament.pk, tournament.officials.create(player=helper)) as state:
        running.withdraw(state, 1, GIVEN)
    sign_in(client_of(guest), member)
    assert offices_of(tournament) == [(member.pk, True)]
    assert [line.official.player for line in tournament.log.all()] == [member, member]


def test_an_account_that_plays_already_leaves_the_guests_place_to_its_link(member, guest):
    tournament = new_tournament(member)
    claim(tournament, member, "Rossi")
    key = join(tournament, guest, "Nonna", "Pina").key
    sign_in(client_of(guest), member)
    assert [each.name for each in member.entrants.all()] == ["Rossi"]
    assert Entrant.objects.values_list("name", "player").get(key=key) == ("Nonna", None)


def test_an_erased_players_results_stay_unnamed_and_their_link_dies(member, guest):
    tournament = new_tournament(member, 3)
    link = join(tournament, guest, "Zenobia", "Pina", team="Le Zie").get_absolute_url()
    before = play_out(tournament)
    assert "Zenobia" in Client().get(f"{tournament.get_absolute_url()}record.json").text
    players.erase(guest)
    after = state_of(tournament)
    assert after.competition == before.competition
    assert after.names[4] == "Former player / Pina"
    assert after.tournament.version > before.tournament.version
    assert Client().get(link).status_code == 404
    for path in PUBLIC:
        assert "Zenobia" not in client_of(member).get(tournament.get_absolute_url() + path).text


@pytest.mark.parametrize(
    ("team", "left"), [("I Rossini", "I Rossini"), ("ROSSI e soci", "Former player / Bianchi")]
)
def test_a_team_name_that_somebody_else_gave_stays_unless_it_names_them(member, guest, team, left):
    tournament = new_tournament(member)
    tournament.entries.filter(number=1).update(team=team)
    claim(tournament, guest, "Rossi")
    players.erase(guest)
    assert state_of(tournament).names[1] == left


def test_a_tournament_passes_to_a_member_in_good_standing_before_a_guest(member, guest):
    tournament = new_tournament(member)
    helpers = [guest, new_member("Sospeso", is_active=False), new_member("Ciro")]
    for helper in helpers:
        tournament.officials.create(player=helper)
    names = draw_next(tournament).names
    players.erase(member)
    assert [is_organiser for _, is_organiser in offices_of(tournament)] == [False, False, True]
    assert state_of(tournament).names == names
    assert not state_of(tournament).tournament.is_over


def test_with_no_helper_it_ends_and_stays_readable_but_unlisted(member, client):
    tournament = new_tournament(member, is_listed=True)
    draw_next(tournament)
    before = enter_results(tournament)
    players.erase(member)
    after = state_of(tournament)
    assert (after.competition.rounds, after.names) == (before.competition.rounds, before.names)
    assert after.tournament.is_over
    assert (after.tournament.is_listed, after.tournament.entry_key) == (False, "")
    assert after.tournament.helper_key != tournament.helper_key
    assert client.get(f"{tournament.get_absolute_url()}record.json").json()["finished"]


def test_one_that_runs_itself_runs_on_and_a_finished_one_keeps_its_ending(member):
    by_itself = new_tournament(member, online=True, runs_itself=True)
    finished = play_out(new_tournament(member, 2)).tournament
    players.erase(member)
    endings = dict(Tournament.objects.values_list("pk", "ending"))
    assert endings == {by_itself.pk: "", finished.pk: "played"}


@pytest.mark.django_db(transaction=True)
def test_an_organiser_and_their_only_helper_may_leave_at_once(member, guest):
    tournament = new_tournament(member)
    tournament.officials.create(player=guest)
    with alongside("tournaments.owners._leave_office", lambda: players.erase(guest)):
        players.erase(member)
    assert offices_of(tournament) == []
    assert state_of(tournament).tournament.is_over


@pytest.mark.django_db(transaction=True)
def test_a_draw_that_meets_its_organisers_leaving_is_refused(member):
    tournament = new_tournament(member)
    office = tournament.officials.get()

    def draw():
        with pytest.raises(NotAnOfficialError), store.changing(tournament.pk, office):
            pass

    with alongside("tournaments.owners._leave_office", draw):
        players.erase(member)


@pytest.mark.django_db(transaction=True)
def test_a_result_that_is_being_entered_outlives_its_authors_leaving(member):
    tournament = new_tournament(member, 2)
    draw_next(tournament)
    with alongside("tournaments.store._write_log", lambda: players.erase(member)):
        enter_results(tournament)
    assert state_of(tournament).tournament.ending == "played"
    assert tournament.log.get(kind="result").official is None


def test_guests_are_remembered_for_a_year_after_their_tournaments_last_result(member, time_machine):
    tournament, (helper, entrant, _idle) = new_tournament(member), (new_guest() for _ in range(3))
    tournament.officials.create(player=helper)
    claim(tournament, entrant, "Rossi")
    time_machine.move_to(timezone.now() + timedelta(days=300))
    play_out(tournament)
    time_machine.move_to(timezone.now() + timedelta(days=300))
    assert forget_guests() == 1
    assert set(Player.objects.all()) == {member, helper, entrant}
    time_machine.move_to(timezone.now() + timedelta(days=100))
    names = state_of(tournament).names
    assert forget_guests() == 2
    assert state_of(tournament).names == names


def test_opening_the_desk_or_a_private_page_renews_a_guests_year(member, time_machine):
    tournament, helper, entrant = new_tournament(member), new_guest(), new_guest()
    tournament.officials.create(player=helper)
    link = join(tournament, entrant, "Nonna", "Pina").get_absolute_url()
    time_machine.move_to(timezone.now() + timedelta(days=300))
    client_of(helper).get(f"{tournament.get_absolute_url()}desk/"), client_of(entrant).get(link)
    time_machine.move_to(timezone.now() + timedelta(days=300))
    assert forget_guests() == 0


def test_the_export_has_offices_entries_and_places_and_no_key(member):
    tournament = new_tournament(member, 2)
    claim(tournament, member, "Núñez")
    play_out(tournament)
    text = "".join(export_json(member))
    data = json.loads(text)["tournaments"]
    assert [(each["name"], each["organiser"]) for each in data["offices"]] == [
        (tournament.name, True)
    ]
    assert [(each["your_name"], each["place"]) for each in data["entries"]] == [("Núñez", 2)]
    assert data["entries_typed"][0]["players"] == ["Rossi", "Bianchi"]
    keys = Entrant.objects.values_list("key", flat=True)
    assert not any(key in text for key in (*keys, tournament.entry_key, tournament.helper_key))
