import pytest

from tests.support.competitions import entered, written
from tournaments import standings
from tournaments.competition import Format, Stage


def table_of(competition):
    return [(c.entries, c.place, c.wins, c.scored) for c in standings.by_club(competition)]


@pytest.mark.parametrize("clubs", ["", "abcd", "aabc", "aaaa"])
def test_there_is_no_table_unless_two_clubs_have_several_entries(clubs):
    assert standings.by_club(entered(Format.LEAGUE, 6, clubs)) == []


def test_clubs_go_by_their_entries_wins_and_then_hands_won():
    start = entered(Format.LEAGUE, 6, "aabbc")

    begun = written(start, Stage.LEAGUE, "1-3 2:1, 2-5 0:2, 4-6 2:0")

    assert table_of(begun) == [((3, 4), 1, 1, 3), ((1, 2), 2, 1, 2), ((5,), 2, 1, 2)]


@pytest.mark.parametrize(("kind", "wins"), [(Format.SWISS, 1), (Format.LEAGUE, 0)])
def test_a_bye_is_a_win_for_its_club_only_in_swiss(kind, wins):
    begun = written(entered(kind, 5, "aabb"), Stage(kind), "1, 2-3, 4-5")

    assert standings.by_club(begun)[0].wins == wins


def test_in_chiamata_table_points_and_game_points_are_added_up():
    begun = written(entered(Format.TABLES, 5, "abba"), Stage.TABLES, "1-2-3-4-5 3:2:1:-1:-5")

    lines = [(c.entries, c.table_points, c.scored) for c in standings.by_club(begun)]

    assert lines == [((2, 3), 7, 3), ((1, 4), 7, 2)]
