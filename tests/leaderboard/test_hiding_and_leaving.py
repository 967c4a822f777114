import json
from datetime import date

import pytest
from django.contrib.auth.models import Permission

from leaderboard import closing
from leaderboard.boards import hiding
from leaderboard.export import export_data
from leaderboard.leagues import membership
from leaderboard.leagues.standings import LeagueStandings
from leaderboard.models import Attempt, Challenge, HiddenPlayer, Span
from tests.leaderboard.support import EASY, TODAY, at, board, lines, played, text_of
from tests.support.people import client_of, new_member

LAST_MONTH = date(2026, 2, 27)
RUNNING = [(Span.DAY, TODAY), (Span.WEEK, TODAY), (Span.MONTH, TODAY), (Span.ALL, TODAY)]
FINISHED = [(span, LAST_MONTH) for span in (Span.DAY, Span.WEEK, Span.MONTH)]
FINISHED += [(Span.DAY, date(2026, 3, 10))]


@pytest.fixture(autouse=True)
def league(clock, ana, beppe):
    """Ana has beaten Beppe last month, yesterday and today."""
    clock.move_to(at(27, month=2))
    league = membership.found(ana, "La Peña")
    membership.join(beppe, league.invitation)
    for now in (at(27, month=2), at(10), at(11)):
        clock.move_to(now)
        played(ana, skill=3), played(beppe, skill=1)
    closing.close_due_days()
    return league


def placings(boards):
    return {tuple(line[:2] for line in board(*which)) for which in boards}


def test_a_hidden_player_leaves_every_board_and_league_table(league, ana, beppe):
    hiding.hide(ana)
    assert placings(RUNNING + FINISHED) == {((1, "Beppe"),)}
    tables = LeagueStandings(league, EASY)
    assert lines(tables.day(TODAY)) == board()
    assert [entry.name for entry in tables.winners()[0].winners] == ["Beppe"]
    assert tables.head_to_head(beppe) == []
    assert "staff decided it" in text_of(client_of(ana).get("/leaderboard/"))
    compare = f"/leaderboard/compare/{ana.attempts.first().pk}/"
    assert client_of(beppe).get(compare).status_code == 404


def test_showing_a_player_again_restores_all_they_played_meanwhile(clock, ana):
    before = [board(*which) for which in FINISHED]
    hiding.hide(ana), hiding.hide(ana)
    played(ana, level="hard")
    clock.move_to(at(12, 2))
    closing.close_due_days()
    assert placings(RUNNING) == {((1, "Beppe"),)}
    assert board(level="hard") == board(Span.ALL, level="hard") == []
    hiding.show(ana), hiding.show(ana)
    assert [board(*which) for which in FINISHED] == before
    total = sum(attempt.score for attempt in ana.attempts.filter(challenge__level="easy"))
    assert board(Span.ALL)[0] == (1, "Ana", total)
    assert len(board(level="hard")) == 1


def test_a_deleted_account_moves_no_fixed_rank_and_leaves_running_boards(client, league, ana):
    ana.user.delete()
    assert placings(FINISHED) == {((1, "Former player"), (2, "Beppe"))}
    assert placings(RUNNING) == {((1, "Beppe"),)}
    assert Attempt.objects.count() == 3
    assert league.memberships.get().is_owner
    assert "Former player" in client.get("/leaderboard/?level=easy&date=2026-03-10").text


def test_the_export_has_attempts_ranks_totals_and_leagues_and_no_secret(league, beppe):
    data = export_data(beppe)
    assert [(a["date"], a["rank"]) for a in data["daily_attempts"]] == [
        ("2026-02-27", 2),
        ("2026-03-10", 2),
        ("2026-03-11", 2),
    ]
    assert [total["days"] for total in data["daily_totals"] if total["period"] == "all"] == [2]
    assert [(each["name"], each["owner"]) for each in data["leagues"]] == [("La Peña", False)]
    secrets = [league.invitation, *Challenge.objects.values_list("seed", flat=True), "Ana"]
    assert not any(secret in json.dumps(data) for secret in secrets)


class TestAdmin:
    ATTEMPTS = "/admin/leaderboard/attempt/"
    HIDDEN = "/admin/leaderboard/hiddenplayer/"

    @pytest.fixture
    def staff(self):
        return client_of(new_member("Staff", is_staff=True, is_superuser=True))

    def test_staff_look_up_attempts_by_name_or_match_and_see_no_seed(self, staff, ana):
        attempt = ana.attempts.first()
        for query, found in (("ana", 3), (attempt.match_id, 1), ("nobody", 0)):
            assert staff.get(self.ATTEMPTS, {"q": query}).context["cl"].result_count == found
        for url in (f"{self.ATTEMPTS}{attempt.pk}/change/", "/admin/leaderboard/day/"):
            page = staff.get(url)
            assert page.status_code == 200
            assert attempt.challenge.seed not in page.text
        assert staff.get(f"{self.ATTEMPTS}{attempt.pk}/delete/").status_code == 403

    def test_staff_hide_from_an_attempt_and_show_by_deleting(self, staff, ana):
        chosen = {"action": "hide_players", "_selected_action": ana.attempts.first().pk}
        staff.post(self.ATTEMPTS, chosen)
        assert placings(RUNNING) == {((1, "Beppe"),)}
        staff.post(f"{self.HIDDEN}{HiddenPlayer.objects.get().pk}/delete/", {"post": "yes"})
        assert placings(RUNNING) == {((1, "Ana"), (2, "Beppe"))}

    def test_staff_hide_by_name(self, staff, ana):
        assert "No account" in staff.post(f"{self.HIDDEN}add/", {"name": "Nobody"}).text
        staff.post(f"{self.HIDDEN}add/", {"name": "ana", "reason": "Two accounts"})
        assert HiddenPlayer.objects.get(player=ana).reason == "Two accounts"
        assert "Reason: Two accounts." in client_of(ana).get("/daily/").text
        assert placings(FINISHED) == {((1, "Beppe"),)}
        assert "already hidden" in staff.post(f"{self.HIDDEN}add/", {"name": "Ana"}).text

    def test_staff_can_delete_an_account_that_has_attempts(self, staff, ana):
        staff.post(f"/admin/accounts/user/{ana.user_id}/delete/", {"post": "yes"})
        assert placings(RUNNING) == {((1, "Beppe"),)}

    def test_looking_up_does_not_give_the_right_to_hide(self, ana):
        viewer = new_member("Viewer", is_staff=True)
        viewer.user.user_permissions.add(Permission.objects.get(codename="view_attempt"))
        chosen = {"action": "hide_players", "_selected_action": ana.attempts.first().pk}
        client_of(viewer).post(self.ATTEMPTS, chosen)
        assert not HiddenPlayer.objects.exists()
