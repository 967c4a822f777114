import re

import pytest

from games.rules import Game, Variant
from tests.support.browser import assert_accessible
from tests.support.tables import soup_of
from tests.support.tournaments import draw_next, new_tournament, play_out
from tournaments.competition import Format
from tournaments.models import Entrant

pytestmark = pytest.mark.django_db

PRINTED_COLOURS = """() => [...new Set(
  [...document.querySelectorAll("body, body *")].filter((each) => each.checkVisibility())
    .flatMap((each) => {
      const style = getComputedStyle(each);
      const hasText = [...each.childNodes].some((node) => node.data?.trim());
      return hasText ? [style.color, style.backgroundColor] : [style.backgroundColor];
    })
)]"""


def sheet(client, tournament, name, **query):
    return soup_of(client.get(f"{tournament.get_absolute_url()}print/{name}/", query))


def test_everybody_finds_their_table_in_alphabetical_order(member, client):
    tournament = new_tournament(member, 3)
    tournament.entries.filter(number=3).update(team="<b>Ángeles</b>")
    Entrant.objects.filter(name="Neri").update(name="Rossi")
    state = draw_next(tournament)
    table = {e: str(f.table or "Bye") for f in state.fixtures.values() for e in f.entries}
    rows = sheet(client, tournament, "draw").select(".paper__directions tbody tr")
    lines = [list(row.stripped_strings) for row in rows]
    assert [line[0] for line in lines] == [
        *("<b>Ángeles</b>", "Bianchi", "Gómez", "Núñez", "Rossi", "Rossi", "Verdi")
    ]
    assert lines[3] == ["Núñez", table[2]]
    assert ["Rossi", "Rossi / Bianchi", table[1]] in lines
    assert ["Rossi", "<b>Ángeles</b>", table[3]] in lines


def test_any_round_that_has_been_drawn_is_printed_and_by_default_the_latest(member, client):
    tournament = new_tournament(member)
    assert "not been drawn" in sheet(client, tournament, "slips").text
    play_out(tournament)
    assert len(sheet(client, tournament, "slips").select(".score-slip")) == 1
    assert len(sheet(client, tournament, "slips", round=1).select(".score-slip")) == 2
    assert "not been drawn" in sheet(client, tournament, "draw", round=3).text


@pytest.mark.parametrize(
    ("variant", "entries", "boxes"),
    [
        (Variant(Game.BRISCA, 4, 3), 3, [5]),
        (Variant(Game.BRISCOLA, 4, 5, plays_all=True), 2, [5]),
        (Variant(Game.BRISCOLA, 4, 4, plays_all=True), 2, [5]),
        (Variant.chiamata(10), 11, [10, 12]),
    ],
)
def test_a_slip_has_a_box_for_every_hand_that_may_be_played(
    member, client, variant, entries, boxes
):
    kind = Format.TABLES if variant.is_chiamata else Format.SWISS
    tournament = draw_next(new_tournament(member, entries, kind, variant)).tournament
    slips = sheet(client, tournament, "slips").select(".score-slip")
    assert (
        sorted(len(slip.select_one(".score-slip__row").select("span")) for slip in slips) == boxes
    )


def test_a_match_online_needs_no_slip(member, client):
    tournament = draw_next(new_tournament(member)).tournament
    tournament.fixtures.filter(table=1).update(is_online=True)
    headings = sheet(client, tournament, "slips").select(".score-slip h2")
    assert [each.text for each in headings] == ["Table 2"]


def test_eleven_pairs_print_black_on_white_on_a_few_sheets_of_a4(page, member):
    tournament = new_tournament(member, 11)
    Entrant.objects.update(name="María de los Ángeles Fernández y Ortiz")
    draw_next(tournament)
    for name, sheets in {"draw": 2, "slips": 1, "standings": 1}.items():
        page.emulate_media(media="screen", color_scheme="dark")
        page.goto(f"{tournament.get_absolute_url()}print/{name}/")
        page.get_by_role("button", name="Print").wait_for()
        assert_accessible(page)
        page.emulate_media(media="print")
        colours = set(page.evaluate(PRINTED_COLOURS))
        assert colours == {"rgb(0, 0, 0)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"}, name
        sizes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", page.pdf(prefer_css_page_size=True))
        assert sizes == [(b"594", b"841")] * sheets, name
