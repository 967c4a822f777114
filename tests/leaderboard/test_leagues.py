from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboard import closing
from leaderboard.boards.periods import Period
from leaderboard.leagues import membership
from leaderboard.leagues.standings import HeadToHead, LeagueStandings
from leaderboard.models import League, Span
from leaderboard.refusals import LeaderboardError
from tests.leaderboard.support import (
    EASY,
    HARD,
    TODAY,
    at,
    at_once,
    give_par,
    lines,
    played,
    scored,
    text_of,
)
from tests.support.people import PASSWORD, client_of, new_member

OWNERS_ACTIONS = ["remove", "hand-over", "renew", "delete"]


@pytest.fixture
def league(clock, ana, beppe):
    league = membership.found(ana, "La Peña")
    membership.join(beppe, league.invitation)
    return league


def link(league):
    return f"/leagues/join/{league.invitation}/"


def act(player, league, action, member=None):
    form = {"member": league.memberships.get(player=member).pk} if member else {}
    return client_of(player).post(f"/leagues/{league.pk}/{action}/", form)


def roll(league):
    return [(str(m.player), m.is_owner) for m in league.memberships.order_by("pk")]


def test_a_signed_in_player_founds_a_league_and_is_given_its_link(clock, ana):
    page = client_of(ana).post("/leagues/new/", {"name": "  Los   primos "}, follow=True)
    league = League.objects.get(name="Los primos")
    assert roll(league) == [("Ana", True)]
    assert f"http://testserver{link(league)}" in page.text


@pytest.mark.parametrize("name", ["", " ", "x" * 41, "a\0b", "\u200b", "a\u202eb", "a\x07"])
def test_a_bad_name_is_refused(clock, ana, name):
    response = client_of(ana).post("/leagues/new/", {"name": name})
    assert response.status_code == 400
    assert "errorlist" in response.text
    assert not League.objects.exists()


def test_a_guest_must_sign_up_and_comes_back_to_the_invitation(league, guest):
    client = client_of(guest)
    assert client.post("/leagues/new/", {"name": "Mine"}).url.startswith("/accounts/login/")
    assert client.post(link(league)).url.startswith("/accounts/login/")
    assert "Beppe" not in client.get(link(league)).text
    form = {"username": "Nuria", "password1": PASSWORD, "password2": PASSWORD, "next": link(league)}
    assert "Join the league" in client.post("/accounts/signup/", form, follow=True).text
    assert len(roll(league)) == 2
    for _ in range(2):
        assert client.post(link(league)).url == league.get_absolute_url()
    assert roll(league)[2:] == [("Nuria", False)]


def test_only_members_see_or_change_a_league(client, league, carla):
    for page in ("", "members/"):
        assert client_of(carla).get(f"/leagues/{league.pk}/{page}").status_code == 404
        assert client.get(f"/leagues/{league.pk}/{page}").url.startswith("/accounts/login/")
    for action in [*OWNERS_ACTIONS, "leave"]:
        assert act(carla, league, action).status_code == 404


@pytest.mark.parametrize("action", OWNERS_ACTIONS)
def test_only_the_owner_runs_it(league, beppe, action):
    assert act(beppe, league, action, beppe).status_code == 403
    assert roll(League.objects.get(invitation=league.invitation)) == [
        ("Ana", True),
        ("Beppe", False),
    ]


def test_a_removed_member_is_shut_out_once_the_link_is_renewed(league, ana, beppe):
    act(ana, league, "remove", beppe), act(ana, league, "renew")
    assert client_of(beppe).get(league.get_absolute_url()).status_code == 404
    refusal = client_of(beppe).post(link(league))
    assert (refusal.status_code, "no longer works" in refusal.text) == (404, True)
    assert client_of(beppe).post(link(League.objects.get())).status_code == 302


def test_the_owner_can_choose_only_another_member_of_this_league(league, ana, carla):
    stranger = membership.found(carla, "Another").memberships.get().pk
    for member in (stranger, ana.memberships.get().pk, "", "x", "9" * 40):
        for action in ("remove", "hand-over"):
            response = client_of(ana).post(f"/leagues/{league.pk}/{action}/", {"member": member})
            assert response.status_code == 409
    assert roll(league) == [("Ana", True), ("Beppe", False)]


def test_a_league_is_handed_over_and_deleted(league, ana, beppe):
    act(ana, league, "hand-over", beppe)
    assert roll(league) == [("Ana", False), ("Beppe", True)]
    act(beppe, league, "delete")
    assert not League.objects.exists()


def test_a_league_passes_to_its_oldest_member_and_ends_with_its_last(league, ana, beppe, carla):
    membership.join(carla, league.invitation)
    act(ana, league, "leave")
    assert roll(league) == [("Beppe", True), ("Carla", False)]
    act(carla, league, "leave")
    beppe.user.delete()
    assert not League.objects.exists()


def test_the_limits_are_stated_and_kept(league, ana, carla, monkeypatch):
    assert "up to 50 members, and you can be in up to 10" in text_of(
        client_of(ana).get("/leagues/")
    )
    for n in range(9):
        membership.found(ana, f"League {n}")
    assert "limit of 10 leagues" in client_of(ana).post("/leagues/new/", {"name": "More"}).text
    assert "limit of 10" in client_of(ana).post(link(membership.found(carla, "Hers"))).text
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    assert "league is full" in client_of(carla).post(link(league)).text


def test_of_two_taking_the_last_place_one_is_told_it_is_full(transactional_db, league, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 3)
    players = [new_member("One"), new_member("Two")]
    outcomes = at_once(*[lambda p=p: membership.join(p, league.invitation) for p in players])
    assert {type(outcome) for outcome in outcomes} == {League, LeaderboardError}
    assert len(roll(league)) == 3


def test_the_daily_board_ranks_members_among_themselves_and_spoils_nothing(
    league, ana, beppe, carla
):
    scored(carla, 120, 120), scored(beppe, 77, 43, 89)
    page = client_of(ana).get(league.get_absolute_url(), {"level": "easy"})
    assert lines(page.context["day_rows"]) == [(1, "Beppe", 296)]
    assert "69.7" not in page.text
    scored(ana, 59, 59)
    assert "69.7" in client_of(ana).get(league.get_absolute_url()).text


def test_head_to_head_counts_the_challenges_both_finished(clock, league, ana, beppe, carla):
    for day, (hers, his) in enumerate([(70, 65), (80, 65), (70, 70), (50, 65)], start=11):
        clock.move_to(at(day))
        scored(ana, hers), scored(beppe, his), scored(carla, 120)
    scored(ana, 70, level="hard")
    clock.move_to(at(20))
    scored(beppe, 70)
    assert LeagueStandings(league, EASY).head_to_head(ana) == [HeadToHead("Beppe", 2, 1, 1)]
    assert LeagueStandings(league, HARD).head_to_head(ana) == []


def test_a_month_is_won_when_its_last_day_is_counted_and_not_by_a_latecomer(
    clock, league, ana, beppe, carla
):
    def winners():
        won = LeagueStandings(league, EASY).winners()
        return [(month.last_day, [entry.name for entry in month.winners]) for month in won]

    score = played(ana, skill=2).score
    played(beppe, skill=2), played(carla, skill=3)
    clock.move_to(at(1, 1, month=4))
    closing.close_due_days()
    assert winners() == []
    membership.join(carla, league.invitation)
    clock.move_to(at(1, 2, month=4))
    closing.close_due_days()
    assert winners() == [(date(2026, 3, 31), ["Ana", "Beppe"])]
    march = LeagueStandings(league, EASY).month(Period.around(TODAY, Span.MONTH))
    assert lines(march) == [(1, "Ana", score), (1, "Beppe", score)]
    assert "March 2026" in client_of(ana).get(league.get_absolute_url()).text


def test_whoever_joins_on_a_months_last_day_brings_their_scores(clock, league, carla):
    score = played(carla, skill=2).score
    clock.move_to(at(31, 23, 59))
    closing.close_due_days()
    membership.join(carla, league.invitation)
    march = LeagueStandings(league, EASY).month(Period.around(TODAY, Span.MONTH))
    assert lines(march) == [(1, "Carla", score)]


def test_a_leagues_pages_take_the_same_queries_however_many_belong(league, ana, beppe):
    def queries():
        client = client_of(ana)
        with CaptureQueriesContext(connection) as captured:
            client.get(league.get_absolute_url()), client.get(f"/leagues/{league.pk}/members/")
        return len(captured)

    scored(ana, 70), give_par(scored(beppe, 70).challenge)
    few = queries()
    for n in range(4):
        membership.join(scored(new_member(f"Player{n}"), 70).player, league.invitation)
    assert queries() == few


def test_a_leagues_name_is_text_on_every_page(clock, ana, beppe):
    league = membership.found(ana, '"><script>x</script>')
    url, client = league.get_absolute_url(), client_of(ana)
    pages = [client.get(each) for each in ("/leagues/", url, f"{url}members/")]
    pages += [client_of(beppe).get(link(league)), client.post(f"{url}delete/", follow=True)]
    for page in pages:
        assert "&lt;script&gt;x" in page.text
        assert "<script>x" not in page.text
