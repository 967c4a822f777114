from datetime import timedelta

import pytest
from django.utils import timezone

from games.rules import Variant
from tests.support.forms import press
from tests.support.online import begin, fixture_of, online, players_at
from tests.support.people import client_of
from tests.support.tables import soup_of
from tests.support.tournaments import as_organiser, state_of
from tests.support.waiting import told
from tournaments.competition import Format
from tournaments.entries import entering
from tournaments.entries.entering import Names

pytestmark = pytest.mark.usefixtures("db", "still_clock")


def move(tournament, **fields):
    organiser = client_of(tournament.officials.get().player)
    return organiser.post(f"/tournaments/{tournament.pk}/fixtures/1/move/", fields)


def test_a_match_is_moved_online_after_saying_what_that_means(time_machine):
    tournament = online(online=False)
    time_machine.shift(timedelta(hours=1))
    organiser = client_of(tournament.officials.get().player)
    page = soup_of(organiser.get(f"/tournaments/{tournament.pk}/fixtures/1/result/"))
    question = press(organiser, page.find("button", string="Play it online"), "")
    assert "has not come to a match after 10\xa0minutes forfeits" in question.text
    assert not fixture_of(tournament).is_online
    assert press(organiser, soup_of(question).select_one("main button"), "").status_code == 302
    assert state_of(tournament).tournament.due_at > timezone.now() + timedelta(minutes=9)
    assert tournament.log.last().facts == {"round": 1, "table": 1, "is_online": True}
    assert told(players_at(tournament)[0].player)[0].startswith("Your table is ready")


def test_moving_to_the_hall_calls_off_a_match_but_only_one_that_was_spoken_of(
    django_capture_on_commit_callbacks,
):
    tournament = online()
    seen = soup_of(move(tournament)).select_one("[name=seen]")["value"]
    match = begin(tournament)
    assert "will be called off" in move(tournament, confirm="on", seen=seen).text
    with django_capture_on_commit_callbacks(execute=True):
        move(tournament, confirm="on")
    match.refresh_from_db()
    assert (match.is_aborted, fixture_of(tournament).is_online) == (True, False)
    assert state_of(tournament).tournament.due_at is None


@pytest.mark.parametrize(
    ("entries", "is_online", "cause"), [(6, False, "of six"), (4, True, "fewer than five")]
)
def test_a_table_of_chiamata_goes_only_where_it_can_be_played(entries, is_online, cause):
    tournament = online(entries, Format.TABLES, Variant.chiamata(1), online=is_online)
    answer = move(tournament, confirm="on", **({} if is_online else {"online": "on"}))
    assert answer.status_code == 409
    assert cause in answer.text


def test_a_late_sixth_brings_a_table_back_to_the_hall():
    tournament = online(5, Format.TABLES, Variant.chiamata(1), online=False)
    move(tournament, confirm="on", online="on")
    assert fixture_of(tournament).is_online
    with as_organiser(tournament) as state:
        entering.add(state, [Names(("Sesto",))], tournament.officials.get().player)
    assert not fixture_of(tournament).is_online
