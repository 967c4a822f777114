import pytest
from django.test import Client

from games.rules import Game, Variant
from tests.support.desk import Desk, drawn_desk, said, words
from tests.support.people import new_guest, new_member
from tests.support.races import all_at_once
from tests.support.tables import soup_of
from tests.support.tournaments import draw_next, enter_results, play_out
from tournaments.competition import Format

TO_TWO = Variant(Game.BRISCOLA, 4, 2)
FOUR_PLAYED = Variant(Game.BRISCOLA, 4, 4, plays_all=True)
CHIAMATA = Variant(Game.CHIAMATA, 5, 5)


@pytest.fixture
def desk(member):
    return drawn_desk(member, 4, variant=TO_TWO)


@pytest.fixture
def chiamata(member):
    return drawn_desk(member, 10, Format.TABLES, CHIAMATA)


def helper_at(desk):
    helper = new_guest()
    desk.tournament.officials.create(player=helper, nickname="Pina")
    return Desk(desk.tournament, helper)


def test_a_score_under_a_name_makes_that_entry_the_winner(desk):
    first, second = desk.names_at(1)
    wins = desk.page().select(".scores__wins")[1]
    assert words(wins.legend) == f"Won by {second}"
    response = desk.press(wins, "2–1")
    assert desk.state.fixtures[1].scores == [1, 2]
    assert response.url.endswith("/desk/?done=1#done")
    assert f"{second} beat {first} 2–1" in words(desk.page("desk/?done=1").find(id="done"))


def test_what_was_just_entered_can_be_taken_back(desk):
    first, second = desk.names_at(1)
    desk.enter(1, 2, 0)
    question = desk.press(desk.page("desk/?done=1"), "Take it back")
    assert desk.state.fixtures[1].scores == [2, 0]
    desk.agree(question)
    assert desk.state.fixtures[1].scores is None
    assert desk.log()[0] == f"Round 1, table 1: “{first} beat {second} 2–0” was taken back."


def test_the_same_result_again_is_a_quiet_success(desk):
    assert [desk.enter(1, 2, 0).status_code for _ in range(2)] == [302, 302]
    assert desk.tournament.log.filter(kind="result").count() == 1


def test_another_result_asks_first(desk):
    first, second = desk.names_at(1)
    desk.enter(1, 2, 0)
    question = desk.enter(1, 1, 2)
    assert question.status_code == 409
    assert f"{first} beat {second} 2–0" in said(question)
    assert f"{second} beat {first} 2–1" in said(question)
    assert desk.state.fixtures[1].scores == [2, 0]
    assert desk.enter(1, 1, 2, confirm="on").status_code == 302
    assert desk.state.fixtures[1].scores == [1, 2]
    assert desk.log()[0].endswith(f"was changed to “{second} beat {first} 2–1”.")


def test_a_yes_covers_only_what_was_shown(desk):
    desk.enter(1, 2, 0)
    question = desk.enter(1, 1, 2)
    helper_at(desk).enter(1, 2, 1, confirm="on")
    again = desk.agree(question)
    assert "Somebody else has just changed this" in said(again)
    assert desk.state.fixtures[1].scores == [2, 1]
    desk.agree(again)
    assert desk.state.fixtures[1].scores == [1, 2]


@pytest.mark.parametrize(
    ("came_from", "leads_to"),
    [("http://testserver/a/?q=3", "http://testserver/a/?q=3"), ("https://example.org/", None)],
)
def test_no_leads_back_to_where_they_were_if_that_is_on_this_site(desk, came_from, leads_to):
    desk.enter(1, 2, 0)
    desk.client.defaults["HTTP_REFERER"] = came_from
    page = soup_of(desk.enter(1, 0, 2))
    assert page.select_one(".question a")["href"] == (leads_to or desk.root)


@pytest.mark.parametrize(
    ("variant", "scores", "reason"),
    [
        (TO_TWO, [], "whole number"),
        (TO_TWO, [2, ""], "whole number"),
        (TO_TWO, [2, "1.5"], "whole number"),
        (TO_TWO, [2, "9" * 5000], "whole number"),
        (TO_TWO, [2], "each of the 2 entries"),
        (TO_TWO, [2, 1, 0], "each of the 2 entries"),
        (TO_TWO, [2, -1], "fewer than no hands"),
        (TO_TWO, [1, 0], "until one side has won 2"),
        (TO_TWO, [3, 0], "as soon as one side has won 2"),
        (TO_TWO, [2, 2], "Only one side can reach 2"),
        (FOUR_PLAYED, [2, 1], "must add up to 4, and these add up to 3"),
        (FOUR_PLAYED, [2, 2], "one more hand"),
    ],
)
def test_an_impossible_score_is_refused_with_its_reason(member, variant, scores, reason):
    desk = drawn_desk(member, 2, variant=variant)
    response = desk.enter(1, *scores)
    assert response.status_code == 400
    assert reason in said(response)
    assert desk.state.fixtures[1].scores is None


def test_a_bye_and_a_match_that_is_not_drawn_take_no_result(member):
    desk = drawn_desk(member, 3, variant=TO_TWO)
    bye = next(n for n, row in desk.state.fixtures.items() if row.table is None)
    assert [desk.enter(number, 2, 0).status_code for number in (bye, 3)] == [400, 404]


def test_a_stranger_enters_nothing(desk):
    stranger = Desk(desk.tournament, new_member("Extraño"))
    for client in (stranger.client, Client()):
        stranger.client = client
        assert stranger.enter(1, 2, 0).status_code == 403
        assert client.get(desk.root + "desk/").status_code == 403
    assert desk.state.fixtures[1].scores is None


def test_a_form_from_before_a_swap_enters_nothing(desk):
    stale, fixtures = desk.page(), desk.state.fixtures
    desk.post("draw/swap/", one=fixtures[1].entries[0], other=fixtures[2].entries[0], confirm="on")
    response = desk.press(stale, "2–0")
    assert response.status_code == 409
    assert "The draw has changed" in said(response)
    assert desk.state.fixtures[1].scores is None


def test_points_are_negative_by_the_minus_button_or_by_any_dash(chiamata):
    chiamata.enter(1, "+10", " 1 ", "-2", "−3", "-4", sign_1="-", sign_2="+", sign_4="-")
    assert chiamata.state.fixtures[1].scores == [10, -1, -2, -3, -4]


@pytest.mark.parametrize(("first", "reason"), [("5", "add up to 1"), ("999", "more than")])
def test_refused_points_stay_in_the_form(chiamata, first, reason):
    signs = {f"sign_{index}": "-" for index in range(1, 5)}
    response = chiamata.enter(1, first, 1, 1, 1, 1, **signs)
    assert response.status_code == 400
    assert reason in said(response)
    page = soup_of(response)
    assert page.find("input", attrs={"name": "score_0"})["value"] == first
    chiamata.press(page, "Enter the points", score_0="4")
    assert chiamata.state.fixtures[1].scores == [4, -1, -1, -1, -1]


@pytest.mark.parametrize(("absent", "scores"), [(slice(1), [0, 2]), (slice(2), [0, 0])])
def test_one_side_or_both_forfeit_once_that_is_agreed(desk, absent, scores):
    entries = desk.state.fixtures[1].entries[absent]
    question = desk.press(desk.page("fixtures/1/result/"), "Record the forfeit", entry=entries)
    assert desk.state.fixtures[1].scores is None
    desk.agree(question)
    assert (desk.state.fixtures[1].scores, desk.state.fixtures[1].forfeited) == (scores, entries)
    assert f"forfeited by {desk.names_at(1)[0]}" in desk.log()[0]


def test_a_forfeit_must_name_somebody_at_that_table(desk):
    assert "Tick who forfeits" in said(desk.post("fixtures/1/forfeit/"))
    assert "not in this part of the draw" in said(desk.post("fixtures/1/forfeit/", entry=99))


def test_a_chiamata_table_plays_on_after_a_forfeit_which_can_be_taken_back(chiamata):
    absent = chiamata.state.fixtures[1].entries[2]
    chiamata.post("fixtures/1/forfeit/", entry=absent, confirm="on")
    done = chiamata.page("desk/?done=1").find(id="done")
    assert "stand-in" in words(done.details)
    chiamata.agree(chiamata.press(done, "Take it back"))
    assert chiamata.state.fixtures[1].forfeited == []
    assert chiamata.log()[0].endswith("was taken back.")


def test_a_correction_says_who_now_plays_in_the_next_round(desk):
    first, second = desk.names_at(1)
    desk.enter(1, 2, 0)
    desk.enter(2, 2, 0)
    draw_next(desk.tournament)
    other = desk.names_at(3)[1]
    question = desk.enter(1, 0, 2)
    assert f"{first} v {other}" in said(question)
    assert f"{second} v {other}" in said(question)
    desk.agree(question)
    assert desk.names_at(3) == [second, other]


def test_a_correction_never_undoes_a_later_match_that_was_played(desk):
    scores = play_out(desk.tournament).fixtures[1].scores
    response = desk.enter(1, *reversed(scores), confirm="on")
    assert response.status_code == 409
    assert "Take back their results first: table 1 of round 2." in said(response)


def test_a_correction_in_a_league_says_whose_places_change(member):
    desk = drawn_desk(member, 2, Format.LEAGUE, TO_TWO)
    scores = enter_results(desk.tournament).fixtures[1].scores
    assert "Rossi / Bianchi: from place 1 to place 2." in said(desk.enter(1, *reversed(scores)))
    assert "The tournament is open again." in said(desk.post("fixtures/1/take-back/"))


@pytest.mark.django_db(transaction=True)
def test_helpers_who_enter_at_once_lose_nothing(member):
    desk = drawn_desk(member, 8, variant=TO_TWO)
    helpers = {number: helper_at(desk) for number in range(1, 5)}
    all_at_once([lambda n=n, each=each: each.enter(n, 2, n % 2) for n, each in helpers.items()])
    assert [row.scores for row in desk.state.fixtures.values()] == [[2, 1], [2, 0]] * 2
    assert desk.tournament.log.filter(kind="result").count() == 4


@pytest.mark.django_db(transaction=True)
def test_of_two_results_at_once_for_one_table_the_second_is_asked_about(desk):
    helper = helper_at(desk)
    responses = all_at_once([lambda: desk.enter(1, 2, 0), lambda: helper.enter(1, 0, 2)])
    outcome = [each.status_code for each in responses], desk.state.fixtures[1].scores
    assert outcome in [([302, 409], [2, 0]), ([409, 302], [0, 2])]
