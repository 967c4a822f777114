import json
from functools import partial
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts import players
from brisca_site.pages.export import export_json
from games.rules import Game
from matches.family.models import Regular, RunningScore
from matches.models import TimeControl
from matches.moves import Command, current_state, make_move
from tests.support.family import lost_by, seat_together
from tests.support.people import client_of, new_guest, new_member, sign_in
from tests.support.play import start
from tests.support.races import all_at_once
from tests.support.tables import soup_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def four():
    return [new_member(name) for name in ("Ana", "Bea", "Ciro", "Dino")]


def shown_to(player, match):
    page = soup_of(client_of(player).get(match.get_absolute_url()))
    return [" ".join(line.text.split()) for line in page.select(".running-score")]


def on_profile(player):
    page = soup_of(client_of(player).get("/profile/"))
    return [wins.text for wins in page.select(".wins")]


def test_two_people_have_one_score_whatever_the_game_the_seats_and_the_computers(four):
    ana, bea, *_ = four
    first = lost_by(1, [ana, bea])
    assert shown_to(ana, first) == on_profile(ana) == []
    lost_by(0, [bea, ana], game=Game.BRISCA)
    last = lost_by(0, [ana, bea, None, None])
    assert shown_to(ana, last) == ["All matches You 2 Bea 1"]
    assert shown_to(bea, first) == ["All matches You 1 Ana 2"]
    assert on_profile(bea) == ["You 1", "Ana 2"]
    assert "running-score" not in Client().get(last.get_absolute_url()).text


def test_partners_against_computers_have_a_score_apart(four):
    ana, bea, *_ = four
    lost_by(0, [ana, bea]), lost_by(0, [ana, None, bea, None])
    last = lost_by(0, [bea, None, ana, None])
    assert shown_to(ana, last) == ["All matches You + Bea 0 Computer 2"]


def test_pairs_who_change_partners_see_these_pairs_score_and_each_persons_wins(four):
    ana, bea, ciro, dino = four
    lost_by(1, four), lost_by(0, [bea, ciro, dino, ana])
    last = lost_by(0, [ana, ciro, bea, dino])
    assert shown_to(ana, last) == ["With any partner You 2 Ciro 3 Bea 0 Dino 1"]
    assert shown_to(ana, lost_by(0, four))[0] == ("All matches You + Ciro 2 Bea + Dino 1")


def won_by_the_last(people, **options):
    match = seat_together(people, **options)
    for seat in range(len(people) - 1):
        make_move(current_state(match.pk), seat, 0, Command.RESIGN)
    return match


@pytest.mark.parametrize(("size", "game"), [(3, Game.BRISCA), (5, Game.CHIAMATA)])
def test_where_each_plays_alone_each_has_their_own_wins(four, size, game):
    people = [*four, new_member("Elio")][:size]
    won_by_the_last(people, game=game)
    (line,) = shown_to(people[0], won_by_the_last(people, game=game))
    assert line.startswith("All matches You 0 Bea 0")
    assert line.endswith(f"{people[-1]} 2")


def test_a_match_called_off_or_played_alone_counts_for_nothing(four):
    assert lost_by(0, four[:2], time_control=TimeControl.LIVE).is_aborted
    make_move(current_state(start(four[0]).pk), 0, 0, Command.RESIGN)
    assert not RunningScore.objects.exists()


def test_a_guest_who_signs_in_adds_their_score_to_the_accounts(four):
    ana, bea, *_ = four
    guest = new_guest()
    lost_by(0, [ana, bea]), lost_by(1, [guest, ana])
    last = lost_by(1, [guest, bea])
    sign_in(client_of(guest), ana)
    assert shown_to(bea, last) == ["All matches You 1 Ana 1"]
    score = RunningScore.objects.get()  # The match between the guest and Ana is in none.
    assert score.last_match == last
    (exported,) = json.loads("".join(export_json(ana)))["together"]["running_scores"]
    assert exported["played"] == 2


def test_a_score_goes_when_one_of_its_people_is_erased(four):
    ana, bea, ciro, _dino = four
    lost_by(0, [ana, bea]), lost_by(0, [ana, ciro])
    last, unfinished = lost_by(0, [ana, bea]), seat_together([ana, bea])
    players.erase(bea)
    make_move(current_state(unfinished.pk), 0, 0, Command.RESIGN)
    assert shown_to(ana, last) == on_profile(ana) == []
    assert RunningScore.objects.get().people == f"{ana.pk} {ciro.pk}"


def test_a_result_and_a_profile_cost_the_same_after_many_matches(four):
    client, costs = client_of(four[0]), []
    for _ in range(4):
        with CaptureQueriesContext(connection) as queries:
            client.get(lost_by(0, four).get_absolute_url()), client.get("/profile/")
        costs.append(sum("family_" in query["sql"] for query in queries))
    assert costs[1] == costs[-1] > 0
    assert RunningScore.objects.count() == 1


def test_matches_from_before_there_were_running_scores_are_counted_alike(four):
    def stored():
        columns = ("people", "line_up", "played", "wins", "last_match")
        regulars = Regular.objects.values_list("score__line_up", "player", "met_again_at")
        return sorted(RunningScore.objects.values_list(*columns)), set(regulars)

    ana, bea, ciro, dino = four
    guest = new_guest()
    lost_by(0, [ana, bea]), lost_by(0, [bea, ana]), lost_by(0, [ana, None, bea, None])
    lost_by(1, four), lost_by(1, [dino, ana, bea, None, ciro, None]), lost_by(0, [ana, guest])
    won_by_the_last(four[:3]), won_by_the_last([*four, new_guest()], game=Game.CHIAMATA)
    lost_by(0, [ana, dino], time_control=TimeControl.LIVE), seat_together([ana, ciro])
    players.erase(guest)
    counted = stored()
    RunningScore.objects.all().delete()
    migration = import_module("matches.family.migrations.0002_count_earlier_matches")
    migration.count_earlier_matches(apps, None)
    assert stored() == counted
    assert len(counted[0]) == 6


@pytest.mark.django_db(transaction=True)
def test_two_guests_who_sign_in_at_once_keep_their_score():
    guests, members = (new_guest(), new_guest()), (new_member("Ana"), new_member("Bea"))
    last = [lost_by(0, guests) for _ in range(2)][-1]
    all_at_once([partial(sign_in, client_of(g), m) for g, m in zip(guests, members, strict=True)])
    assert shown_to(members[1], last) == ["All matches You 2 Ana 0"]
