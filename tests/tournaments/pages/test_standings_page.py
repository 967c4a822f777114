import pytest

from tests.support.tournaments import (
    as_organiser,
    draw_next,
    enter_results,
    new_tournament,
    play_out,
)
from tests.tournaments.pages.support import enter, page_of, texts, tournament_of, withdraw
from tournaments import running
from tournaments.competition import Format
from tournaments.confirming import GIVEN


def standings_of(client, tournament):
    return page_of(client, tournament, "standings/")


@pytest.mark.parametrize(
    ("entries", "parts"),
    [(2, [[1]]), (11, [[8, 4, 2, 1]]), (17, [[8, 4, 2, 1], [8, 4, 2, 1], [1]])],
)
def test_a_bracket_has_every_round_and_is_cut_into_sixteens(client, member, entries, parts):
    tournament = new_tournament(member, entries)
    names = draw_next(tournament).names
    page = standings_of(client, tournament)
    shape = [[len(ol.select("li")) for ol in part.select("ol")] for part in page.select(".bracket")]
    assert shape == parts
    assert {*texts(page, ".bracket bdi")} == {*names.values()}


def test_a_winner_moves_up_the_bracket_before_the_next_round_is_drawn(client, member):
    tournament = new_tournament(member, 4)
    state = draw_next(tournament)
    enter(tournament, 2, (0, 2))
    winner = state.names[state.fixtures[2].entries[1]]
    assert texts(standings_of(client, tournament), ".is-to-come p") == ["To be decided", winner]


def test_a_match_that_both_forfeit_sends_nobody_up_the_bracket(client, member):
    tournament = new_tournament(member, 4)
    draw_next(tournament)
    with as_organiser(tournament) as state:
        running.forfeit(state, 1, state.fixtures[1].entries, GIVEN)
    page = standings_of(client, tournament)
    assert texts(page, ".bracket em") == ["Forfeited"] * 2
    assert texts(page, ".is-to-come p") == ["To be decided"]


def test_a_league_shows_the_figures_that_decide_it_and_marks_who_withdrew(client, member):
    tournament = new_tournament(member, 3, Format.LEAGUE)
    draw_next(tournament), withdraw(tournament, 3), play_out(tournament)
    assert texts(standings_of(client, tournament), "tbody tr") == [
        "1 Rossi / Bianchi 2 +4 4",
        "2 Núñez / Gómez 1 0 2",
        "3 Verdi / Neri Withdrawn 0 −4 0",
    ]


def test_a_swiss_bye_is_among_the_wins(client, member):
    tournament = new_tournament(member, 3, Format.SWISS)
    draw_next(tournament), enter_results(tournament)
    assert texts(standings_of(client, tournament), "tbody th + td") == ["1", "1", "0"]


def test_a_group_marks_who_goes_through_but_nobody_who_is_level_for_it(client, member):
    tournament = new_tournament(member, 4, Format.GROUPS)
    state = draw_next(tournament)
    assert texts(standings_of(client, tournament), ".is-through") == []
    enter(tournament, 1, (2, 0))
    winner = state.names[state.fixtures[1].entries[0]]
    assert texts(standings_of(client, tournament), ".is-through bdi") == [winner]


def test_a_final_table_stands_above_the_rounds_that_led_to_it(client, member):
    tournament = tournament_of(member, Format.TABLES, 6, planned_rounds=1, final_table=True)
    play_out(tournament)
    page = standings_of(client, tournament)
    assert texts(page, ".honours h2") == ["Final table", "Before the final table"]
    assert texts(page, "tbody tr")[0] == "1 Rossi +4"
    assert len(page.select(".is-through")) == 5


def test_clubs_are_added_up(client, member):
    tournament = new_tournament(member, 4, Format.LEAGUE)
    tournament.entries.filter(number__lte=2).update(club="Alpini")
    tournament.entries.filter(number__gt=2).update(club="Bar Sport")
    play_out(tournament)
    rows = texts(standings_of(client, tournament), "[aria-label=Clubs] tbody tr")
    assert rows == ["1 Alpini 5 10", "2 Bar Sport 1 2"]
