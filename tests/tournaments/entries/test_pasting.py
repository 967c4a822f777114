from urllib.parse import urlencode

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.rules import Game, Variant
from moderation.models import BarredWord
from tests.support.forms import press
from tests.support.people import client_of, new_member
from tests.support.tables import soup_of
from tests.support.tournaments import draw_next, new_tournament, state_of
from tournaments.competition import Format

KIB = 1024
LIST = "Ana y Pepe\n\nGialli\tBlu\tBar Sport\nI Briscoloni"


@pytest.fixture
def tournament(member):
    return new_tournament(member, entries=0)


@pytest.fixture
def organiser(member):
    return client_of(member)


def path_of(tournament):
    return f"/tournaments/{tournament.pk}/entries/"


def paste(client, tournament, text, prefix="", **fields):
    """Encoded as a browser would."""
    body = urlencode({"entries": text.replace("\n", "\r\n"), **fields}, doseq=True)
    form = "application/x-www-form-urlencoded"
    return client.post(prefix + path_of(tournament), body, content_type=form)


def confirm(client, shown, label="Add these entries", **typed):
    page = soup_of(shown)
    button = next(each for each in page.select("button") if each.text.strip() == label)
    return press(client, button, **{"entries": page.textarea.text.removeprefix("\n"), **typed})


def names(tournament):
    return list(state_of(tournament).names.values())


def remarks(response):
    found = soup_of(response).select(".remark")
    return [[" ".join(part.text.split()) for part in each.select("legend, p")] for each in found]


def numbered(count, start=0):
    return "\n".join(f"Núñez {n} / Gómez {n}" for n in range(start, start + count))


def test_a_list_is_shown_as_understood_and_stored_only_when_confirmed(
    tournament, organiser, member
):
    shown = paste(organiser, tournament, LIST)
    players = [each.text for each in soup_of(shown).select(".roll__player")]
    assert (shown.status_code, players) == (200, ["Ana", "Pepe", "Gialli", "Blu"])
    assert names(tournament) == []

    assert confirm(organiser, shown).url == path_of(tournament)
    assert names(tournament) == ["Ana / Pepe", "Gialli / Blu", "I Briscoloni"]
    second = state_of(tournament).entries[2]
    assert (second.club, second.author) == ("Bar Sport", member)


def test_a_program_that_sends_a_list_twice_enters_it_once_and_is_told(tournament, organiser):
    for _ in range(2):
        assert paste(organiser, tournament, LIST, confirm="on").status_code == 302
    assert len(names(tournament)) == 3
    assert "nothing was added" in organiser.get(path_of(tournament)).text


def test_namesakes_can_be_entered_by_whoever_has_seen_the_warning(tournament, organiser):
    paste(organiser, tournament, "Ana / Pepe", confirm="on")
    shown = paste(organiser, tournament, "pepe, ANA")
    assert remarks(shown) == [["Line 1: pepe / ANA", "This has been entered already."]]
    confirm(organiser, shown)
    assert names(tournament) == ["Ana / Pepe", "pepe / ANA"]


def test_headings_and_repeated_names_are_pointed_out_and_stay_unless_ticked(tournament, organiser):
    paste(organiser, tournament, "Núñez / Ruiz", confirm="on")
    shown = paste(
        organiser,
        tournament,
        "\nCoppie\nAna / Pepe\nLuis / ana\nNunez / Eva\nA y B; Sol\nPío / Pio",
    )
    assert remarks(shown) == [
        ["Line 2: Coppie", "This looks like a heading."],
        ["Line 4: Luis / ana", "“ana” is also on line 3."],
        ["Line 5: Nunez / Eva", "“Nunez” is already in entry 1."],
        [
            "Line 6: A y B / Sol",
            "“A y B” is taken for one player. If they are two, put / between them.",
        ],
        ["Line 7: Pío / Pio", "“Pio” is on this line twice."],
    ]
    confirm(organiser, shown, leave_out=["2", "6", "7"])
    assert names(tournament)[1:] == ["Ana / Pepe", "Luis / ana", "Nunez / Eva"]


def test_of_a_list_that_has_grown_only_the_new_lines_need_be_added(tournament, organiser):
    paste(organiser, tournament, LIST, confirm="on")
    confirm(organiser, paste(organiser, tournament, f"{LIST}\nEva / Luis"), "Add only the new ones")
    assert names(tournament)[2:] == ["I Briscoloni", "Eva / Luis"]


def test_a_list_that_was_edited_after_its_check_is_shown_again(tournament, organiser):
    again = confirm(organiser, paste(organiser, tournament, LIST), entries="Eva / Luis")
    assert (again.status_code, names(tournament)) == (200, [])
    confirm(organiser, again)
    assert names(tournament) == ["Eva / Luis"]


def test_what_another_helper_has_entered_meanwhile_is_pointed_out_first(tournament, organiser):
    shown = paste(organiser, tournament, LIST)
    paste(organiser, tournament, "I Briscoloni", confirm="on")
    assert remarks(confirm(organiser, shown))[0][0] == "Line 4: I Briscoloni"
    assert names(tournament) == ["I Briscoloni"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("A / B / C", "An entry has 2 players, but the names on this line come to 3."),
        (f"Eva / {'W' * 41}", "A name can have at most 40 characters."),
        ("Eva / Former player", "The site uses that name itself."),
        ("Eva; Luis; Bar Stronzo", "That name is not allowed here."),
        ("Los Tramposos", "That name is not allowed here."),
        ("Eva / Lu\x07is", "ordinary, visible characters"),
    ],
)
def test_a_line_that_cannot_be_an_entry_stops_the_whole_list(tournament, organiser, line, reason):
    BarredWord.objects.create(word="tramposos")
    refused = paste(organiser, tournament, f"Ana / Pepe\n{line}", confirm="on")
    [[where, error]] = remarks(refused)
    assert (refused.status_code, names(tournament)) == (400, [])
    assert where.startswith("Line 2")
    assert reason in error
    assert line in soup_of(refused).textarea.text

    confirm(organiser, refused, leave_out="2")
    assert names(tournament) == ["Ana / Pepe"]


def test_real_names_pass_even_if_a_member_has_one(member, organiser):
    singles = new_tournament(member, 0, variant=Variant(Game.BRISCA, 2))
    people = ["Ángela", "Concha Verga", "Ortega y Gasset", "O’Neill, Jr.", "李明", "Gal·la", "Dick"]
    paste(organiser, singles, "\n".join(people), confirm="on")
    assert names(singles) == people


def test_names_stay_text(tournament, organiser):
    text = "<i>Ana & <i>Ana; <b>Sol\n<u>Team: <s>Eva / <s>Eva; <b>Sol"
    pages = [paste(organiser, tournament, text)]
    paste(organiser, tournament, text, confirm="on")
    for path in ("entries/", "entries/2/", "links/"):
        pages.append(organiser.get(f"/tournaments/{tournament.pk}/{path}"))
    for page in pages:
        assert "&lt;s&gt;Eva" in page.text
        assert not soup_of(page).select(".entries :is(i, b, u, s), .link-cards :is(i, b, u, s)")


def test_checking_and_listing_cost_no_more_queries_for_more_entries(member, organiser):
    def queries(count):
        tournament = new_tournament(member, 1)
        with CaptureQueriesContext(connection) as made:
            paste(organiser, tournament, numbered(count), confirm="on")
            organiser.get(path_of(tournament))
            organiser.get(f"/tournaments/{tournament.pk}/links/")
        return len(made)

    queries(1)
    assert queries(2) == queries(12)


def test_the_largest_list_gets_through_however_a_form_swells_it(tournament, organiser):
    text = f"Parejas\n{numbered(256)}"
    text += "\n" * (64 * KIB - len(text.encode()))
    assert paste(organiser, tournament, text, confirm="on", leave_out=1).status_code == 302
    assert len(names(tournament)) == 256


@pytest.mark.parametrize(
    ("text", "status", "limit"),
    [
        (numbered(257), 400, "at most 256 entries"),
        ("Ana / Pepe".ljust(64 * KIB + 1), 400, "at most 64 KiB"),
        ("é" * 100 * KIB, 413, "at most 64 KiB"),
    ],
    ids=["entries", "size", "unread"],
)
def test_a_list_past_a_limit_is_refused_on_a_page_that_names_it(
    tournament, organiser, text, status, limit
):
    refused = paste(organiser, tournament, text, confirm="on")
    assert (refused.status_code, names(tournament)) == (status, [])
    assert limit in soup_of(refused).main.text
    assert soup_of(paste(organiser, tournament, text, "/it")).html["lang"] == "it"


def test_the_limit_counts_those_who_are_in_already(member, organiser):
    tournament = new_tournament(member, 255)
    refused = paste(organiser, tournament, numbered(2, start=900))
    assert refused.status_code == 400
    assert "at most 256 entries" in refused.text


def test_the_routes_beside_it_keep_the_usual_limit(tournament, organiser):
    assert organiser.post(f"{path_of(tournament)}1/", {"club": "x" * 64 * KIB}).status_code == 413


def test_a_late_entry_says_first_what_it_will_change(member, organiser):
    tournament = new_tournament(member, 3, Format.SWISS)
    draw_next(tournament)
    shown = paste(organiser, tournament, "Ana / Pepe\nEva / Luis")
    said = soup_of(shown).select_one(".message--warning").text
    assert "v Ana / Pepe" in said
    assert "Eva / Luis: not in this round" in said

    confirm(organiser, shown)
    assert state_of(tournament).competition.rounds[0].entries.count(4) == 1


def test_a_late_entry_with_no_room_is_refused_and_keeps_its_text(member, organiser):
    tournament = new_tournament(member, 4)
    draw_next(tournament)
    refused = paste(organiser, tournament, "Ana / Pepe", confirm="on")
    assert "only in place of a bye" in refused.text
    assert soup_of(refused).textarea.text.strip() == "Ana / Pepe"
    assert len(names(tournament)) == 4


def test_a_stranger_reads_the_list_but_sees_no_key_and_adds_nothing(member):
    tournament, stranger = new_tournament(member, 2), client_of(new_member("Extraño"))
    page = stranger.get(path_of(tournament))
    assert "Rossi / Bianchi" in page.text
    assert tournament.entry_key not in page.text
    assert not soup_of(page).select("main form, main textarea")
    assert paste(stranger, tournament, LIST, confirm="on").status_code == 403
