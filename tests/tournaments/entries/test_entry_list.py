import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournaments.entries.entry_list import Names, read

PAIR = Names(("Rossi", "Bianchi"))
PAIR_OF_A_CLUB = Names(("Rossi", "Bianchi"), club="Bar Sport")


def names_in(text, size=2):
    return [line.names for line in read(text, size)]


def headings_in(text, size=2):
    return [line.number for line in read(text, size) if line.is_heading]


def test_one_list_may_mix_every_way_of_writing_a_pair():
    text = (
        "Rossi / Bianchi\n3. Ana y Pepe\n- D'Angelo e Lo Russo\nGómez-Pérez - Núñez\n"
        "Verdi, Neri\nGialli\tBlu\tBar Sport\nI Briscoloni\n"
    )
    assert names_in(text) == [
        PAIR,
        Names(("Ana", "Pepe")),
        Names(("D'Angelo", "Lo Russo")),
        Names(("Gómez-Pérez", "Núñez")),
        Names(("Verdi", "Neri")),
        Names(("Gialli", "Blu"), club="Bar Sport"),
        Names(team="I Briscoloni"),
    ]
    assert headings_in(text) == []


@pytest.mark.parametrize(
    "between",
    [
        "/",
        " // ",
        " & ",
        "+",
        " and ",
        " Y ",
        " e ",
        " ed ",
        " – ",
        "—",
        ",",
        ";",
        " | ",
        "\xa0/\xa0",
    ],
)
def test_what_may_stand_between_partners(between):
    assert names_in(f"Rossi{between}Bianchi") == [PAIR]


@pytest.mark.parametrize(
    "before",
    [
        *("1) ", "1 - ", "12.", "1.- ", "(3) ", "#4 ", "5: ", "6,", "b) ", "7\t", "8;", "9.0\t"),
        *("• ", "* ", "+ ", "> ", "–", "\uf0b7\t", "👉🏽 ", "✅ 2. ", "1️⃣ ", "🇮🇹", "- [x] ", "\t\t"),
        *("\ufeff", "\u200b", "\u200e\u200d ", "[12/8/26, 10:31:07] Zio Marco: "),
    ],
)
def test_numbering_bullets_and_what_cannot_be_seen_mean_nothing(before):
    assert names_in(f"{before}Rossi / Bianchi") == [PAIR]


@pytest.mark.parametrize(
    "line",
    [
        '"Rossi / Bianchi"',
        '"Rossi" / "Bianchi"',
        "«Rossi» e “Bianchi”",
        "*Rossi / Bianchi*",
        "Rossi / Bianchi,",
        "Rossi\tBianchi\t\t\t",
        "| 1 | Rossi | Bianchi |",
        "Ros\u200bsi \u2060/ Bianchi\u200c",
    ],
)
def test_quotes_and_stray_marks_are_no_part_of_a_name(line):
    assert names_in(line) == [PAIR]


@pytest.mark.parametrize(
    "line",
    [
        "Rossi;Bianchi;Bar Sport;\t",
        '"1";"Rossi";"Bianchi";"Bar Sport"',
        '"Rossi","Bianchi","Bar Sport"',
        "1\tRossi\tBianchi\tBar Sport\t",
        "Rossi\t\tBianchi\t\tBar Sport",
        "Rossi / Bianchi; Bar Sport",
        "Rossi y Bianchi\t\tBar Sport",
    ],
)
def test_the_cell_after_the_players_is_their_club(line):
    assert names_in(line) == [PAIR_OF_A_CLUB]


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("Ortega y Gasset / Ruiz", ("Ortega y Gasset", "Ruiz")),
        ("Rossi, Mario & Bianchi, Luca", ("Rossi, Mario", "Bianchi, Luca")),
        ("Ruiz, Ortega y Gasset", ("Ruiz", "Ortega y Gasset")),
        ("Ortega y Gasset\tRuiz", ("Ortega y Gasset", "Ruiz")),
        ('"Rossi, Mario",Bianchi', ("Rossi, Mario", "Bianchi")),
        ("Mario E. Rossi e Ed Smith", ("Mario E. Rossi", "Ed Smith")),
        ('Mario "Bomba" Rossi / Mª José', ('Mario "Bomba" Rossi', "Mª José")),
        ("علی\u200cرضا / 李明", ("علی\u200cرضا", "李明")),
    ],
)
def test_the_strongest_separator_wins_and_names_stay_as_written(line, players):
    assert names_in(line) == [Names(players)]


def test_two_cells_that_may_be_a_pair_and_its_club_are_marked():
    lines = read("Ana y Pepe; Bar Sol\nAna / Pepe; Bar Sol\nOrtega y Gasset; Ruiz; Bar Sol", 2)
    assert [line.may_be_pair_and_club for line in lines] == [True, False, False]
    assert names_in("Ana, Pepe y Luis; Bar Sol", 3) == [
        Names(("Ana", "Pepe", "Luis"), "", "Bar Sol")
    ]


def test_a_team_may_name_its_players_and_its_club():
    text = (
        "I Briscoloni: Rossi e Bianchi\nI Briscoloni\tRossi / Bianchi\tArci\nI Briscoloni\t\tArci"
    )
    assert names_in(text) == [
        Names(PAIR.players, "I Briscoloni"),
        Names(PAIR.players, "I Briscoloni", "Arci"),
        Names((), "I Briscoloni", "Arci"),
    ]


def test_in_singles_a_comma_or_a_word_splits_nothing_and_a_second_cell_is_the_club():
    assert names_in("1. Ortega y Gasset\nRossi, Mario\tBar Sport\n2;Núñez;Peña Sol", 1) == [
        Names(("Ortega y Gasset",)),
        Names(("Rossi, Mario",), club="Bar Sport"),
        Names(("Núñez",), club="Peña Sol"),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Ana / Pepe / Luis",
        "Ana, Pepe y Luis",
        "Ana, Pepe, and Luis",
        "Ana, Pepe & Luis",
        "Ana;Pepe;Luis",
    ],
)
def test_threes(line):
    assert names_in(line, 3) == [Names(("Ana", "Pepe", "Luis"))]


@pytest.mark.parametrize(
    ("line", "size", "found"),
    [("A / B / C", 2, 3), ("A\tB\tC\tD", 2, 4), ("A / B", 1, 2), ("A y B / C", 3, 2)],
)
def test_no_name_is_lost_from_a_line_with_too_many_or_too_few(line, size, found):
    assert len(names_in(line, size)[0].players) == found


@pytest.mark.parametrize(
    ("text", "teams"),
    [
        ("4 Gatos", ["4 Gatos"]),
        ("3. Los Ases\n4 Gatos", ["Los Ases", "4 Gatos"]),
        ("3 Reyes\n4 Gatos", ["3 Reyes", "4 Gatos"]),
        ("1. 4 Gatos\n2. 7-Up\n1906", ["4 Gatos", "7-Up", "1906"]),
        ("1 Los Ases\n2 4 Gatos\n4-Los Reyes", ["Los Ases", "4 Gatos", "Los Reyes"]),
        ("11º Ases\n12º Reyes\n13º Sotas", ["Ases", "Reyes", "Sotas"]),
    ],
)
def test_a_bare_number_is_part_of_a_name_unless_the_list_counts(text, teams):
    assert [names.team for names in names_in(text)] == teams


def test_lines_are_counted_with_the_blank_ones_however_they_end():
    lines = read("\r\nAna\r\n \t\r\n-----\n5.\rPepe", 1)
    assert [(line.number, line.names.name) for line in lines] == [(2, "Ana"), (6, "Pepe")]


def test_accents_are_stored_in_one_form():
    assert names_in(unicodedata.normalize("NFD", "Núñez"), 1) == [Names(("Núñez",))]


@pytest.mark.parametrize(
    "heading",
    [
        *("Player 1\tPlayer 2\tClub", "Name", "Pairs", "Saturday’s entries", "Who is coming:"),
        *(
            "Nº;Jugador 1;Jugador 2;Peña",
            "PAREJAS",
            "🃏 Torneo de San Roque 🃏",
            "Nombre y apellidos",
        ),
        *("Giocatore A\tGiocatore B", "*Coppie iscritte*", "Nome della squadra"),
    ],
)
def test_a_first_line_that_looks_like_a_heading_is_kept_and_marked(heading):
    assert headings_in(f"\n{heading}\nRossi / Bianchi") == [2]


@pytest.mark.parametrize(
    "first", ["Team Rocket", "Coppia 1", "La Pareja Feliz", "Rossi\tBianchi\tClub", "A / B"]
)
def test_a_name_is_not_taken_for_a_heading(first):
    assert headings_in(f"{first}\nVerdi / Neri") == []


def test_a_line_above_a_numbered_list_or_before_a_colon_looks_like_a_heading():
    assert headings_in("Sabato al bar\n1. Rossi / Bianchi\n2. Verdi / Neri") == [1]
    assert headings_in("Rossi / Bianchi\nRiserve:\nVerdi / Neri") == [2]


def test_whatever_stands_above_the_labels_looks_like_a_heading():
    assert headings_in("sep=;\nSan Roque\n\nJugador 1;Jugador 2\nAna;Pepe") == [1, 2, 4]


@pytest.mark.parametrize(
    "sheet",
    [
        "Circolo;Giocatore 1;Giocatore 2\nBar Sport;Rossi;Bianchi",
        "\tPlayer 1\tPhone\tPlayer 2\tClub\tT-shirt\n1\tRossi\t333 123\tBianchi\tBar Sport\tXL",
        "Coppia;Giocatore 1;Giocatore 2;Circolo\n7;Rossi;Bianchi;Bar Sport",
        "Player 1,Player 2,Club\nRossi,Bianchi,Bar Sport",
        "Pareja;Peña\nRossi y Bianchi;Bar Sport",
        "Giocatore 1;Giocatore 2;Paese\nRossi;Bianchi;Bar Sport",
    ],
)
def test_labels_say_which_column_is_which(sheet):
    assert names_in(sheet)[1:] == [PAIR_OF_A_CLUB]


def test_a_column_of_surnames_completes_the_names_and_a_line_may_be_added_by_hand():
    assert names_in("Circolo\tNome\tCognome\nArci\tMario\tRossi\nAna Ruiz", 1)[1:] == [
        Names(("Mario Rossi",), club="Arci"),
        Names(("Ana Ruiz",)),
    ]


def test_a_line_break_inside_a_cell_makes_no_second_entry():
    lines = read('Rossi\tBianchi\t"Bar\r\nSport"\r\nRossi / Bianchi', 2)
    assert [(line.number, line.names) for line in lines] == [(1, PAIR_OF_A_CLUB), (3, PAIR)]


@given(st.text(' \t\n\r";,|/&-:.*1aey“”\u200d👉') | st.text(), st.integers(1, 3))
def test_any_text_is_read_and_each_line_has_a_name(text, size):
    assert all(line.names.name for line in read(text, size))
