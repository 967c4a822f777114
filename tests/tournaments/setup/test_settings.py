import pytest

from games.rules import Variant
from tests.support.forms import button_on, press
from tests.support.online import begin, online
from tests.support.people import client_of, new_member
from tests.support.play import finish_match
from tests.support.tables import soup_of
from tests.support.tournaments import draw_next, enter_results, new_tournament, play_out, state_of
from tournaments.competition import Format
from tournaments.models import LogLine, Tournament


def path_of(tournament):
    return f"/tournaments/{tournament.pk}/settings/"


def save(member, tournament, query="", **typed):
    client = client_of(member)
    button = button_on(client, path_of(tournament) + query, "Save")
    response = press(client, button, path_of(tournament), **typed)
    tournament.refresh_from_db()
    return response


def offered(member, tournament):
    page = soup_of(client_of(member).get(path_of(tournament)))
    names = {each["name"] for each in page.select(".setup input")}
    return names & {"format", "players", "rounds", "third_place", "final_table"}


def test_everything_can_change_before_the_first_draw_and_is_logged(member):
    tournament = new_tournament(member)
    save(member, tournament)
    assert not tournament.log.filter(kind=LogLine.Kind.SETTINGS_CHANGED).exists()
    save(member, tournament, "?game=brisca", format="swiss", rounds=2, is_listed="on", online="on")
    assert (tournament.game, tournament.format, tournament.planned_rounds) == ("brisca", "swiss", 2)
    assert (tournament.is_listed, tournament.online) == (True, True)
    assert tournament.log.last().kind == LogLine.Kind.SETTINGS_CHANGED


@pytest.mark.parametrize(("query", "typed"), [("", {"players": 2}), ("?game=chiamata", {})])
def test_entries_fix_the_size_of_an_entry(member, query, typed):
    tournament, empty = new_tournament(member), new_tournament(member, 0)
    response = save(member, tournament, query, **typed)
    assert (response.status_code, tournament.players) == (400, 4)
    assert "another number of players" in response.text
    save(member, empty, query, **typed)
    assert empty.players != 4


def test_a_page_from_before_the_draw_saves_nothing_and_says_so(member):
    tournament, client = new_tournament(member), client_of(member)
    button = button_on(client, path_of(tournament), "Save")
    draw_next(tournament)
    response = press(client, button, path_of(tournament), format="league", name="Otro")
    assert "A round has been drawn since" in response.text
    assert soup_of(response).find(id="id_name")["value"] == "Otro"
    assert state_of(tournament).tournament.plan == tournament.plan


def test_third_place_can_be_added_until_the_final_is_drawn(member):
    tournament = new_tournament(member)
    draw_next(tournament), enter_results(tournament)
    assert offered(member, tournament) == {"third_place"}
    save(member, tournament, third_place="on")
    assert len(draw_next(tournament).competition.rounds[-1].fixtures) == 2
    assert offered(member, tournament) == set()


def test_a_final_table_settles_the_rounds(member):
    tournament = new_tournament(member, 5, Format.TABLES, Variant.chiamata(), planned_rounds=1)
    draw_next(tournament)
    assert offered(member, tournament) == {"rounds", "final_table"}
    save(member, tournament, final_table="on")
    play_out(tournament)
    assert offered(member, tournament) == set()


def test_rounds_cannot_go_below_those_drawn_and_an_ending_asks_first(member):
    tournament = new_tournament(member, 8, Format.SWISS)
    for _ in range(2):
        draw_next(tournament), enter_results(tournament)
    assert "Round 2 has been drawn already" in save(member, tournament, rounds=1).text
    assert "The tournament ends." in save(member, tournament, rounds=2).text
    assert not tournament.is_over
    save(member, tournament, rounds=2, confirm="on")
    assert tournament.is_over
    save(member, tournament, rounds=4, confirm="on")
    assert not tournament.is_over


def test_only_the_organiser_changes_or_deletes_it(member):
    tournament, helper = new_tournament(member), new_member("Ugo")
    tournament.officials.create(player=helper)
    draw_next(tournament)
    for path in (path_of(tournament), f"/tournaments/{tournament.pk}/delete/"):
        assert client_of(helper).post(path, {"name": "Otro"}).status_code == 403
    client = client_of(member)
    assert (
        press(client, button_on(client, path_of(tournament), "Yes, delete it")).url
        == "/tournaments/"
    )
    assert not Tournament.objects.exists()


def test_an_online_match_outlives_its_tournament(db):
    tournament = online()
    match, organiser = begin(tournament), tournament.officials.get().player
    client_of(organiser).post(f"/tournaments/{tournament.pk}/delete/")
    assert not Tournament.objects.exists()
    player = client_of(finish_match(match).match.seats.first().player)
    assert player.get(match.get_absolute_url()).status_code == 200


def test_the_real_number_of_entries_is_estimated_until_the_draw(member):
    def words(tournament):
        desk = soup_of(client_of(member).get(f"/tournaments/{tournament.pk}/desk/"))
        return " ".join(desk.find(id="estimate").text.split())

    tournament = new_tournament(member, 4)
    assert "With 4 entries: 2 rounds, about 50 min." in words(tournament)
    assert "“All play all” may suit better: 3 rounds" in words(tournament)
    draw_next(tournament)
    assert words(tournament) == words(new_tournament(member, 1)) == ""
