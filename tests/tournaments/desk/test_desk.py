import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.rules import Game, Variant
from tests.support.desk import Desk, drawn_desk, said, words
from tests.support.tables import soup_of
from tests.support.tournaments import draw_next, enter_results, new_tournament, play_out
from tournaments.competition import Format
from tournaments.models import Entrant


@pytest.fixture
def big(member):
    return drawn_desk(member, 24, Format.SWISS)


def next_step(desk):
    return words(desk.page().find(id="next-step"))


def tables_on(page):
    return [words(each) for each in page.select(".desk-table__number")]


def test_the_next_step_leads_from_the_entries_to_the_podium(member):
    assert next_step(Desk(new_tournament(member, 1), member)) == "1 entry so far Add entries"
    desk = Desk(new_tournament(member), member)
    assert next_step(desk) == "4 entries so far Draw round 1 Add entries"
    draw_next(desk.tournament)
    assert next_step(desk) == "Semi-finals 2 results to come"
    enter_results(desk.tournament)
    assert next_step(desk) == "Semi-finals All the results are in Draw round 2"
    play_out(desk.tournament)
    assert next_step(desk) == "The tournament is over See the podium"


def test_a_table_is_found_by_its_number_and_is_then_open(big):
    page = big.page("desk/?q=1")
    assert tables_on(page) == ["Table 1"]
    assert page.select_one(".scores-fold").has_attr("open")


def test_a_table_is_found_by_a_name_without_its_accents(big):
    (table,) = big.page("desk/?q=NUNEZ3").select(".desk-table")
    assert "Núñez 3" in words(table)
    assert "No such table" in words(big.page("desk/?q=nobody"))


def test_a_result_found_by_searching_is_shown_beside_an_empty_search_box(big):
    page = big.page("desk/?q=11")
    landed = soup_of(big.client.get(big.press(page, words(page.select_one(".scores button"))).url))
    assert "Entered for table 11" in words(landed.select_one(".desk-tables > li"))
    assert landed.select_one("[type=search]")["value"] == ""
    assert len(tables_on(landed)) == 11


def test_results_of_any_round_lead_to_their_tables(member):
    desk = drawn_desk(member)
    play_out(desk.tournament)

    def listed(query):
        links = desk.page(f"desk/?{query}").select("#finished .doors a")
        return [link["href"].removeprefix(desk.root) for link in links]

    assert listed("") == ["fixtures/3/result/"]
    assert listed("round=1") == ["fixtures/1/result/", "fixtures/2/result/"]
    assert len(listed("q=rossi")) == 2


def test_a_name_is_text_wherever_the_desk_shows_it(member):
    desk = drawn_desk(member, 3)
    desk.tournament.entries.update(team="<b>A & B</b>")
    enter_results(desk.tournament)
    number = next(n for n, row in desk.state.fixtures.items() if row.table)
    pages = [desk.page(path) for path in (f"desk/?done={number}", f"fixtures/{number}/result/")]
    pages += [desk.page("log/"), soup_of(desk.post(f"fixtures/{number}/take-back/"))]
    for page in pages:
        assert "<b>A & B</b>" in page.main.text
        assert "&amp;" not in page.main.text
        assert not page.find("b", string="A & B")


@pytest.mark.parametrize(
    ("path", "online"),
    [("desk/", False), ("desk/", True), ("log/", False), ("fixtures/1/result/", False)],
)
def test_queries_do_not_grow_with_the_entries(member, path, online):
    counts = []
    for entries in (2, 4, 12):  # The first fills the caches.
        desk = drawn_desk(member, entries, Format.SWISS, planned_rounds=2, online=online)
        enter_results(desk.tournament)
        draw_next(desk.tournament)
        with CaptureQueriesContext(connection) as queries:
            desk.page(path)
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_namesakes_are_told_apart_by_their_numbers(member):
    desk = drawn_desk(member, 3, Format.LEAGUE, Variant(Game.BRISCA))
    Entrant.objects.exclude(entry__number=2).update(name="Mario Rossi")
    shown = words(desk.page(""))
    assert ["Mario Rossi (1)" in shown, "Mario Rossi (3)" in shown, "(2)" in shown] == [1, 1, 0]


def test_a_change_at_a_table_of_chiamata_names_only_whom_it_concerns(member):
    desk = drawn_desk(
        member, 5, Format.TABLES, Variant.chiamata(), planned_rounds=1, final_table=True
    )
    late = said(desk.post("entries/", entries="Remo"))
    assert "Round 1, table 1: Remo takes a seat." in late
    desk.post("entries/", entries="Remo", confirm="on")
    question = desk.post("entries/1/withdraw/")
    assert "Round 1, table 1: Rossi forfeits, and a stand-in plays that seat." in said(question)
    assert "Bianchi" not in said(question)
    desk.agree(question)
    enter_results(desk.tournament)
    assert "was changed to" not in desk.log()[0]
    assert next_step(desk).endswith("Seat the final table")
