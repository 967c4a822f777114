"""The everyday figures: as matches end, from old matches, and when a guest signs in."""

import json
from datetime import timedelta
from importlib import import_module
from unittest.mock import patch

import pytest
from django.db import connection, transaction
from django.utils import timezone

from brisca_site import steps
from brisca_site.pages.export import export_json
from learning.models import Backlog, Performance, Totals
from learning.strength import backlog, counting
from learning.strength.results import line_for
from learning.tasks import judge_old_matches
from matches import store
from matches.models import Ending, Match, Seat
from matches.seating import characters_at
from tests.support.play import finish_hand, finish_match, resign, start
from tests.support.races import meanwhile
from tests.support.review import finished_between
from tests.support.strength import performance_in, play

WIN, LOSS = 70, 50


def end(player, *points, **options):
    """A match with these card points and no moves behind them. Returns its record, in words."""
    state = store.load(start(player, **{"length": 1, **options}).pk)
    match, seat = state.match, state.seats[0]
    match.points = [[ours, 120 - ours] for ours in points]
    match.ending, match.ended_at = Ending.PLAYED_OUT, timezone.now()
    seat.won = 0 in match.standing.winners
    with transaction.atomic():
        match.save(), seat.save()
        counting.count_result(state)
    Performance.objects.update(judge_at=None)
    line = line_for(seat)
    return line and line.record


def figures(player):
    return Totals.objects.filter(player=player).values().get()


def runs(player):
    return figures(player)["run"], figures(player)["longest_run"]


def as_before_the_upgrade():
    Performance.objects.all().delete(), Totals.objects.all().delete()
    migration = import_module("learning.migrations.0002_strength_and_totals")
    with connection.cursor() as cursor:
        cursor.execute(migration.EVERYBODY_WHO_HAS_PLAYED)


def sign_in(guest, member):
    steps.guest_claimed(guest, member)
    guest.delete()


@pytest.fixture
def unjudged():
    """For matches that have no moves."""
    with patch.object(counting, "can_judge", return_value=False):
        yield


def test_points_are_counted_by_hand_and_runs_by_match(guest):
    end(guest, 120, 30, 61, length=2), end(guest, 80), resign(start(guest)), end(guest, 64)
    totals = Totals.objects.get()
    assert (totals.hands, totals.average_points, totals.best_hand) == (5, 71, 120)
    assert (totals.matches, totals.capotes, totals.run, totals.longest_run) == (4, 1, 1, 2)


def test_a_partner_is_no_rival(guest):
    end(guest, WIN, players=4), end(guest, LOSS, players=4), end(guest, WIN, players=4)
    names = characters_at(store.load(Match.objects.first().pk))
    assert figures(guest)["characters"] == {names[1]: [2, 1], names[3]: [2, 1]}


def test_a_record_is_announced_only_when_there_was_one_to_beat(guest):
    assert [end(guest, points) for points in (61, 70, 65, 20, 70, 71, 10, 120, 120)] == [
        *(None, None, "New record: 3 wins in a row!", None, None),
        *("New record: 71 points in a hand!", None, "Your first hand with all 120 points!", None),
    ]


def test_old_matches_come_to_what_they_would_have_as_they_ended(guest, member, monkeypatch):
    monkeypatch.setattr(backlog, "BATCH", 2)
    finished_between(guest, member), play(guest, players=4), resign(start(guest)), start(guest)
    columns = [field.name for field in Performance._meta.fields]
    before = figures(guest), figures(member), [*Performance.objects.order_by("pk").values(*columns)]
    as_before_the_upgrade()
    judge_old_matches(), judge_old_matches()
    after = figures(guest), figures(member), [*Performance.objects.order_by("pk").values(*columns)]
    assert after == before
    assert not Backlog.objects.exists()


def test_a_run_joins_up_across_old_matches_and_new(guest, monkeypatch, unjudged):
    monkeypatch.setattr(backlog, "BATCH", 2)
    for points in (WIN, LOSS, WIN, WIN, WIN):
        end(guest, points)
    as_before_the_upgrade()
    records = [end(guest, 120)]
    with meanwhile("learning.strength.backlog._load", lambda: records.append(end(guest, WIN))):
        judge_old_matches()
    assert runs(guest) == (5, 5)
    assert records == [None, None]
    assert not Performance.objects.exclude(record="").exists()
    assert end(guest, WIN) == "New record: 6 wins in a row!"


def test_two_runs_of_the_job_at_once_count_a_match_once(guest, unjudged):
    end(guest, WIN)
    as_before_the_upgrade()
    with meanwhile("learning.strength.backlog._load", judge_old_matches):
        judge_old_matches()
    assert figures(guest)["matches"] == 1


def test_a_match_in_play_at_the_upgrade_is_counted_whole_and_once(guest):
    match = finish_hand(start(guest)).match
    as_before_the_upgrade()
    hands = len(finish_match(match).match.points)
    judge_old_matches()
    assert (figures(guest)["matches"], performance_in(match).hands_judged) == (1, hands)


def test_a_damaged_match_holds_up_no_other(guest, unjudged):
    end(guest, WIN), end(guest, WIN)
    Match.objects.first().hands.update(moves="nonsense")
    as_before_the_upgrade()
    judge_old_matches()
    assert figures(guest)["matches"] == 1


def test_the_job_stops_when_its_slice_is_over_and_sends_the_next(guest, monkeypatch):
    play(guest)
    as_before_the_upgrade()
    monkeypatch.setattr("accounts.costly_work.SLICE_SECONDS", 0)
    with patch.object(judge_old_matches, "apply_async") as send:
        judge_old_matches()
    assert send.call_count == 1
    assert Performance.objects.get().hands_judged == 0


def test_with_nothing_to_do_the_job_looks_into_two_empty_indexes(guest, django_assert_num_queries):
    play(guest)
    with django_assert_num_queries(2):
        judge_old_matches()


def test_a_guests_run_goes_on_from_the_accounts(guest, member):
    end(member, LOSS), end(member, 90), end(guest, WIN), end(guest, 120)
    sign_in(guest, member)
    totals = Totals.objects.get()
    assert (totals.matches, totals.points, totals.best_hand, totals.capotes) == (4, 330, 120, 1)
    assert runs(member) == (3, 3)
    assert list(totals.characters.values()) == [[3, 1]]
    assert member.performances.count() == 4


def test_signing_in_invents_no_run_and_takes_no_record_away(guest, member):
    end(guest, WIN), end(member, LOSS), end(guest, WIN), end(member, LOSS), end(member, WIN)
    sign_in(guest, member)
    assert runs(member) == (1, 2)


def test_a_guests_old_matches_are_added_after_they_sign_in(guest, member, unjudged):
    end(member, WIN)
    end(guest, WIN)
    as_before_the_upgrade()
    with meanwhile("learning.strength.backlog._load", lambda: sign_in(guest, member)):
        judge_old_matches()
    assert (figures(member)["matches"], *runs(member)) == (2, 2, 2)


def test_the_export_has_what_is_kept_but_no_help_with_cards_still_in_play(guest):
    public, private = play(guest), play(guest)
    Match.objects.filter(pk=private.pk).update(private_until=timezone.now() + timedelta(days=1))
    finish_hand(start(guest))
    data = json.loads("".join(export_json(guest)))["strength"]
    assert data["totals"]["points"] == 2 * public.points[0][0]
    assert [(each["match"], bool(each["lapses"])) for each in data["matches"]] == [
        (str(public.pk), True),
        (str(private.pk), False),
    ]


def test_erasing_a_player_leaves_only_their_opponents_figures(guest, member):
    finished_between(guest, member)
    Backlog.objects.create(player=guest, below=Seat.objects.count())
    guest.delete()
    assert [each.player for each in Performance.objects.all()] == [member]
    assert [each.player for each in Totals.objects.all()] == [member]
    assert not Backlog.objects.exists()
