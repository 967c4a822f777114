import pytest
from django.utils import timezone

from games.rules import Game, Variant
from tests.support.people import client_of
from tests.support.tournaments import draw_next, enter_results, new_tournament, play_out
from tests.tournaments.pages.support import enter, page_of, stop, texts, withdraw
from tournaments.competition import Format
from tournaments.models import Entrant


def test_before_the_draw_it_says_when_how_and_who(client, member):
    variant = Variant(Game.BRISCOLA, 4, no_talk=True)
    tournament = new_tournament(member, 3, Format.LEAGUE, variant, starts_at=timezone.now())
    withdraw(tournament, 2)
    page = page_of(client, tournament)
    assert texts(page, ".ribbon") == ["2 entries"]
    assert page.select(".programme h2 time")
    assert page.select(".house-rules li")
    assert "With these entries there is 1 round." in texts(page, ".regulations li")
    assert texts(page, ".roll li") == ["Rossi / Bianchi", "Verdi / Neri"]


def test_online_the_wait_before_a_forfeit_is_stated_beforehand(client, member):
    page = page_of(client, new_tournament(member, online=True, wait_minutes=180))
    assert "after 3 hours forfeits" in texts(page, ".regulations")[0]


def test_a_round_lists_its_tables_with_their_results_and_then_its_byes(client, member):
    tournament = new_tournament(member, 5, Format.SWISS)
    state = draw_next(tournament)
    first = next(row for row in state.fixtures.values() if row.table == 1)
    resting = next(row.entries[0] for row in state.fixtures.values() if row.table is None)
    enter(tournament, first.number, (1, 2))
    page = page_of(client, tournament)
    assert texts(page, "#round .listing__table") == ["Table 1", "Table 2"]
    assert texts(page, "#round .has-won") == [f"{state.names[first.entries[1]]} 2"]
    assert texts(page, ".byes li") == [state.names[resting]]


@pytest.mark.parametrize(("asked", "shown"), [("1", 1), ("", 2), ("3", 2), ("-1", 2), ("²", 2)])
def test_any_drawn_round_can_be_asked_for_and_otherwise_it_is_the_latest(
    client, member, asked, shown
):
    tournament = new_tournament(member, 4, Format.LEAGUE)
    draw_next(tournament), enter_results(tournament), draw_next(tournament)
    page = page_of(client, tournament, f"?round={asked}")
    assert texts(page, ".round-head h2") == [f"Round {shown}"]
    assert texts(page, ".lacks-results") == ["2"]
    assert bool(page.select("round-clock")) == (shown == 2)


def test_of_many_rounds_the_near_ones_are_in_view_and_all_are_under_a_fold(client, member):
    tournament = new_tournament(member, 8, Format.LEAGUE)
    for _ in range(7):
        draw_next(tournament)
    page = page_of(client, tournament, "?round=4")
    assert texts(page, ".round-links > p a") == list("23456")
    assert texts(page, ".round-links details a") == list("1234567")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("NUNEZ", ["Núñez / Gómez"]),
        (" góm  núñ ", ["Núñez / Gómez"]),
        ("d'angelo", ["D’Angelo / Ortiz"]),
        ("Verdì / Neri", ["Verdi / Neri"]),
        ("ss", ["Rossi / Bianchi", "Russo / Vidal"]),
        ("sibi", []),
        ("?", []),
    ],
)
def test_part_of_a_name_finds_it_with_or_without_accents(client, member, typed, found):
    page = page_of(client, new_tournament(member, 6), f"?name={typed}")
    assert texts(page, "#found h2") == found
    assert bool(page.select(".finder__none")) == (not found)


def test_a_whole_name_comes_first_when_too_many_contain_it(client, member):
    tournament = new_tournament(member, 8)
    Entrant.objects.filter(position=0).update(name="Mariana")
    Entrant.objects.filter(position=0, entry__number=8).update(name="Ana")
    page = page_of(client, tournament, "?name=ana")
    assert texts(page, "#found h2")[0].startswith("Ana /")
    assert "Type more of it" in page.select_one("#found").text


def test_whoever_is_found_gets_their_table_and_then_their_results(client, member):
    tournament = new_tournament(member, 4)
    draw_next(tournament), enter_results(tournament), draw_next(tournament)
    page = page_of(client, tournament, "?name=rossi")
    assert texts(page, "#found .listing__label") == ["Final", "Semi-finals"]
    assert texts(page, "#found .has-won") == ["Rossi / Bianchi 2"]


@pytest.mark.parametrize(("third_place", "words"), [(False, "no more matches"), (True, "waiting")])
def test_a_beaten_semi_finalist_is_not_sent_home_before_playing_for_third(
    client, member, third_place, words
):
    tournament = new_tournament(member, 4, third_place=third_place)
    draw_next(tournament), enter_results(tournament)
    assert words in page_of(client, tournament, "?name=gialli").select_one("#found").text


def test_only_a_known_entrant_is_given_their_table_and_their_private_link(client, member, guest):
    tournament = new_tournament(member, 4)
    draw_next(tournament)
    Entrant.objects.filter(name="Neri").update(player=guest)
    keys = {entrant.key: entrant.name for entrant in Entrant.objects.all()}

    def links_given(client):
        html = str(page_of(client, tournament)) + str(page_of(client, tournament, "?name=neri"))
        return [name for key, name in keys.items() if key in html]

    assert "Verdi / Neri" in texts(page_of(client_of(guest), tournament), "#own-table bdi")
    assert (links_given(client_of(guest)), links_given(client)) == (["Neri"], [])
    Entrant.objects.filter(name="Neri").update(is_replaced=True)
    assert links_given(client_of(guest)) == []


def test_only_an_official_sees_the_desk_and_the_next_step(client, member):
    tournament = new_tournament(member, 4)
    desks = "#next-step, .tabs [href$='/desk/']"
    assert len(page_of(client_of(member), tournament).select(desks)) == 2
    assert page_of(client, tournament).select(desks) == []


@pytest.mark.parametrize(("third_place", "steps"), [(False, [1, 1, 2]), (True, [1, 1, 1, 1])])
def test_the_podium_has_shared_places_or_goes_down_to_fourth(client, member, third_place, steps):
    tournament = new_tournament(member, 4, third_place=third_place)
    play_out(tournament)
    page = page_of(client, tournament)
    assert [len(step.select("bdi")) for step in page.select(".podium__step")] == steps
    title = page.select_one("[property='og:title']")["content"]
    assert title.startswith("Festa di San Rocco · Won by Rossi / Bianchi")
    assert page.select(f"[href='/tournaments/new/?like={tournament.pk}']")
    assert page.select(".podium-note") == []


def test_one_that_was_ended_early_says_so_and_names_no_single_winner(client, member):
    tournament = new_tournament(member, 4, Format.SWISS)
    draw_next(tournament), enter_results(tournament), stop(tournament)
    page = page_of(client, tournament)
    assert "ended this tournament early" in page.select_one(".podium-note").text
    assert "First place shared by Rossi / Bianchi and" in page.title.text


def test_a_crowd_that_is_level_is_counted_and_not_named(client, member):
    tournament = new_tournament(member, 6, Format.SWISS)
    draw_next(tournament), stop(tournament)
    assert texts(page_of(client, tournament), ".podium__names") == ["6 entries share this place"]


def test_one_that_was_deserted_says_why_and_has_no_podium(client, member):
    tournament = new_tournament(member, 4, Format.SWISS)
    draw_next(tournament), enter_results(tournament), withdraw(tournament, 1, 2, 3)
    page = page_of(client, tournament)
    assert "too few entries were left" in page.select_one(".podium-note").text
    assert page.select(".podium") == []
