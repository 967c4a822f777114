import csv
import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.rules import Variant
from tests.support.play import start
from tests.support.tournaments import (
    as_organiser,
    draw_next,
    enter_results,
    new_tournament,
    play_out,
)
from tournaments import running
from tournaments.competition import Format
from tournaments.confirming import GIVEN
from tournaments.models import Entrant
from tournaments.paper.spreadsheets import as_csv

pytestmark = pytest.mark.django_db

FILES = ["record.json", "standings.csv", "draw.csv"]
SHEETS = ["print/draw/", "print/slips/", "print/standings/"]


def cells(content, delimiter=","):
    assert content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=delimiter))


def test_the_record_follows_a_tournament_to_its_end(member, client):
    tournament = new_tournament(member, 3)

    def record():
        return client.get(f"{tournament.get_absolute_url()}record.json").json()

    first = record()
    assert (first["format"], first["finished"], first["rounds"]) == (1, False, [])
    pair = {"id": 1, "name": "Rossi / Bianchi", "players": ["Rossi", "Bianchi"]}
    assert first["entries"][0].items() >= pair.items()
    draw_next(tournament), enter_results(tournament), draw_next(tournament)
    tournament.fixtures.filter(number=3).update(match=(match := start(member)))
    (*opening,), (final,) = record()["rounds"]
    assert sorted((len(each["entries"]), each["scores"] is None) for each in opening) == [
        (1, True),
        (2, False),
    ]
    assert [each["match"] for each in opening] == [None, None]
    assert (final["number"], final["scores"], final["match"]) == (3, None, str(match.pk))
    assert not record()["finished"]
    tournament.fixtures.update(match=None)
    enter_results(tournament)
    assert record()["finished"]
    assert [each["place"] for each in record()["standings"]] == [1, 2, 3]
    assert record()["standings"][0] == {"entry": 1, "place": 1}


@pytest.mark.parametrize("path", FILES + SHEETS)
def test_nothing_holds_a_key_or_takes_more_queries_for_more_entries(member, client, path):
    counts = []
    for entries in (2, 2, 16):  # The first fills the caches.
        tournament = draw_next(new_tournament(member, entries, Format.SWISS)).tournament
        with CaptureQueriesContext(connection) as queries:
            response = client.get(tournament.get_absolute_url() + path)
        counts.append(len(queries))
        keys = [tournament.entry_key, tournament.helper_key]
        keys += Entrant.objects.values_list("key", flat=True)
        assert "Rossi" in response.text
        assert not any(key in response.text for key in keys)
    assert counts[1] == counts[2]


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize("entries", [0, 6])
def test_each_file_opens_before_the_draw(member, client, kind, entries):
    variant = {"variant": Variant.chiamata()} if kind == Format.TABLES else {}
    path = new_tournament(member, entries, kind, **variant).get_absolute_url()
    assert {client.get(path + each).status_code for each in FILES} == {200}


def test_the_standings_keep_their_accents_under_a_plain_file_name(member, client):
    tournament = new_tournament(member, 2, Format.LEAGUE, name='../Peña "El As"; x=.exe')
    play_out(tournament)
    response = client.get(f"{tournament.get_absolute_url()}standings.csv")
    assert response["Content-Disposition"] == 'attachment; filename="pena-el-as-xexe-standings.csv"'
    assert cells(response.content) == [
        ["Place", "Entry", "Club", "Played", "Wins", "Hands won", "Hands lost", "Note"],
        ["1", "Rossi / Bianchi", "", "1", "1", "2", "0", ""],
        ["2", "Núñez / Gómez", "", "1", "0", "0", "2", ""],
    ]


@pytest.mark.parametrize(
    ("prefix", "delimiter", "half"), [("", ",", "4.5"), ("/es", ";", "4,5"), ("/it", ";", "4,5")]
)
def test_cells_and_decimals_are_as_that_languages_excel_expects(
    member, client, prefix, delimiter, half
):
    tournament = new_tournament(member, 5, Format.TABLES, Variant.chiamata())
    draw_next(tournament)
    with as_organiser(tournament) as state:
        running.enter_result(state, 1, [3, 3, 0, -2, -4], GIVEN)
    content = client.get(f"{prefix}{tournament.get_absolute_url()}standings.csv").content
    figures = [row[4:6] for row in cells(content, delimiter)[1:]]
    assert figures == [[half, "3"], [half, "3"], ["3", "0"], ["2", "-2"], ["1", "-4"]]


def test_the_draw_has_a_cell_for_each_score_and_notes_a_bye(member, client):
    tournament = new_tournament(member, 3)
    draw_next(tournament)
    state = enter_results(tournament)
    bye, match = sorted(state.fixtures.values(), key=lambda each: len(each.entries))
    resting = state.names[bye.entries[0]]
    assert cells(client.get(f"{tournament.get_absolute_url()}draw.csv").content)[1:] == [
        ["1", "1", *map(state.names.get, match.entries), *map(str, match.scores), ""],
        ["1", "", resting, "", "", "", f"{resting}: Bye"],
    ]


@pytest.mark.parametrize("delimiter", [",", ";"])
@pytest.mark.parametrize(
    "name", ["=1+1", "+A1", "-A1", "@A1", "\tA", "\rA", " =A1", "a;=A1", "a,=A1", 'a;"=A1']
)
def test_no_name_becomes_a_formula_whichever_separator_is_expected(name, delimiter):
    read = [cell for row in cells(as_csv([[name], [1, name]]), delimiter) for cell in row]
    assert not any(cell.lstrip(" ").startswith(tuple("=+-@\t\r")) for cell in read)
