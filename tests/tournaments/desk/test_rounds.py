from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.desk import Desk, drawn_desk, said, words
from tests.support.races import all_at_once
from tests.support.tables import soup_of
from tests.support.tournaments import draw_next, enter_results, new_tournament, play_out
from tournaments.competition import Format
from tournaments.scores import possible_scores
from tournaments.standings.groups import members_by_group


@pytest.fixture
def undrawn(member):
    return Desk(new_tournament(member), member)


@pytest.fixture
def desk(member):
    return drawn_desk(member)


@pytest.fixture
def tied(member):
    """Two groups of three, in each of which all are level and two go through."""
    desk = Desk(new_tournament(member, 6, Format.GROUPS, groups=2), member)
    win = possible_scores(desk.tournament.variant)[0]
    for _ in range(3):
        state = draw_next(desk.tournament)
        for number in state.competition.outstanding:
            row = state.fixtures[number]
            group = sorted(members_by_group(state.competition)[row.group])
            one, other = map(group.index, row.entries)
            desk.enter(number, *(win if (one + 1) % 3 == other else reversed(win)))
    return desk


def ties_on(page):
    boxes = page.select("input[type=checkbox]")
    return boxes[0]["name"], [int(box["value"]) for box in boxes]


def test_a_round_is_drawn_once(undrawn):
    assert undrawn.press(undrawn.page(), "Draw round 1").status_code == 302
    drawn = undrawn.state.competition
    assert undrawn.post("draw/", round=1).status_code == 302
    assert undrawn.state.competition == drawn
    assert undrawn.log().count("Round 1 was drawn.") == 1


@pytest.mark.django_db(transaction=True)
def test_two_draws_at_once_make_one_round(undrawn, member):
    desks = [undrawn, Desk(undrawn.tournament, member)]
    responses = all_at_once([lambda each=each: each.post("draw/", round=1) for each in desks])
    assert [each.status_code for each in responses] == [302, 302]
    assert len(undrawn.state.fixtures) == 2
    assert undrawn.tournament.log.filter(kind="drawn").count() == 1


@pytest.mark.parametrize(
    ("number", "status", "reason"),
    [
        ("", 400, "Say which round"),
        ("0", 400, "Say which round"),
        ("two", 400, "Say which round"),
        (3, 409, "Round 2 must be drawn first."),
        (2, 409, "needs these results first: table 1 of round 1 and table 2 of round 1."),
    ],
)
def test_a_draw_that_cannot_be_made_says_why(desk, number, status, reason):
    response = desk.post("draw/", round=number)
    assert response.status_code == status
    assert reason in said(response)
    assert len(desk.state.rounds) == 1


def test_nothing_is_drawn_for_one_entry_or_after_the_end(member, desk):
    alone = Desk(new_tournament(member, 1), member)
    assert "at least 2 entries" in said(alone.post("draw/", round=1))
    play_out(desk.tournament)
    assert "This tournament is over." in said(desk.post("draw/", round=3))


def test_in_all_play_all_a_match_may_be_put_off_and_stays_on_the_desk(member):
    desk = drawn_desk(member, 4, Format.LEAGUE)
    question = desk.press(desk.page(), "Draw round 2")
    assert (question.status_code, len(desk.state.rounds)) == (409, 1)
    desk.agree(question)
    tables = desk.page().select(".desk-table")
    assert ["Round 1" in words(each) for each in tables] == [False, False, True, True]


def test_the_organiser_settles_each_groups_tie_in_turn(tied):
    response, through = tied.press(tied.page(), "Draw round 4"), []
    for _ in range(2):
        assert (response.status_code, len(tied.state.rounds)) == (409, 3)
        field, level = ties_on(page := soup_of(response))
        through += level[1:]
        response = tied.press(page, "Record this choice", **{field: level[1:]})
    assert sorted(tied.state.competition.rounds[3].entries) == sorted(through)
    assert sum(line.startswith("Chosen to go through") for line in tied.log()) == 2


def test_too_few_chosen_from_a_tie_are_asked_for_again(tied):
    field, level = ties_on(page := soup_of(tied.post("draw/", round=4)))
    response = tied.press(page, "Record this choice", **{field: level[0]})
    assert "Choose exactly 2" in said(response)
    assert [int(box["value"]) for box in soup_of(response).select("[checked]")] == level[:1]


def test_a_tie_is_asked_about_again_once_its_draw_is_taken_back(tied):
    draw_next(tied.tournament)
    tied.post("draw/take-back/", round=4, confirm="on")
    assert "Who goes through?" in said(tied.post("draw/", round=4))


def test_two_entries_are_swapped_once_that_is_agreed(desk):
    (a, b), (c, d) = (row.entries for row in desk.state.fixtures.values())
    names = desk.state.names
    question = desk.press(desk.page(), "Swap them", one=b, other=c)
    assert f"{names[a]} v {names[c]}" in said(question)
    desk.agree(question)
    assert [row.entries for row in desk.state.fixtures.values()] == [[a, c], [b, d]]
    assert "were swapped in the draw of round 1" in desk.log()[0]


def test_a_swap_that_cannot_be_made_says_why(desk):
    (a, b), (c, _) = (row.entries for row in desk.state.fixtures.values())
    assert "two different entries" in said(desk.post("draw/swap/", one=a, other=a))
    assert "same table" in said(desk.post("draw/swap/", one=a, other=b))
    assert "not in this part of the draw" in said(desk.post("draw/swap/", one=a, other=99))
    desk.enter(1, *possible_scores(desk.tournament.variant)[0])
    assert "Take it back first" in said(desk.post("draw/swap/", one=a, other=c))


def test_a_swap_warns_of_a_repeated_match(member):
    desk = drawn_desk(member, 4, Format.SWISS)
    one, met = enter_results(desk.tournament).fixtures[1].entries
    last = draw_next(desk.tournament).competition.rounds[-1]
    (other,) = next(each.opponents_of(one) for each in last.fixtures if one in each.entries)
    assert "have already met" in said(desk.post("draw/swap/", one=met, other=other))


def test_only_the_draw_that_was_named_is_taken_back(desk):
    enter_results(desk.tournament)
    draw_next(desk.tournament)
    desk.agree(desk.press(desk.page(), "Take back the draw of round 2"))
    assert desk.post("draw/take-back/", round=2, confirm="on").status_code == 302
    assert list(desk.state.rounds) == [1]
    assert desk.log()[0] == "The draw of round 2 was taken back."


def test_a_draw_that_is_no_longer_the_last_stays_and_says_why(desk):
    enter_results(desk.tournament)
    draw_next(desk.tournament)
    response = desk.post("draw/take-back/", round=1, confirm="on")
    assert "Only the last draw" in said(response)
    assert list(desk.state.rounds) == [1, 2]


def test_a_tournament_is_ended_early_and_played_on(desk):
    question = desk.press(desk.page(), "End the tournament early")
    assert not desk.state.tournament.is_over
    desk.agree(question)
    assert desk.state.tournament.is_over
    assert not desk.page().select(".desk-table")
    desk.agree(desk.press(desk.page(), "Play on"))
    assert len(desk.page().select(".desk-table")) == 2
    assert desk.log()[:2] == ["The tournament was opened again.", "The tournament was ended early."]


def test_the_rounds_time_is_a_clock_or_a_day_or_nothing(desk, still_clock):
    desk.press(desk.page(), "Start the clock", minutes=40)
    assert desk.state.rounds[1].ends_at == timezone.now() + timedelta(minutes=40)
    desk.press(desk.page(), "Set the day", day="2026-08-30")
    assert desk.state.rounds[1].ends_at is None
    assert desk.page().select_one(".round-clock").text == "To be played by 30 Aug 2026"
    desk.press(desk.page(), "Clear the time")
    assert not desk.page().select(".round-clock")
    assert desk.log()[:3] == [
        "The time for round 1 was cleared.",
        "Round 1 is to be played by Aug. 30, 2026.",
        "A clock of 40 minutes was started for round 1.",
    ]


@pytest.mark.parametrize(
    "fields",
    [
        {"minutes": 0},
        {"minutes": 10**30},
        {"day": "2026-08-11"},
        {"day": "9999-12-31"},
        {"day": ""},
    ],
)
def test_a_time_that_makes_no_sense_is_refused(desk, fields):
    assert desk.post("time/", round=1, **fields).status_code == 400
    assert desk.state.rounds[1].ends_at is None


def test_a_round_that_is_not_drawn_has_no_time(desk):
    assert "has not been drawn" in said(desk.post("time/", round=2, minutes=5))
