import pytest
from django.test import Client

from accounts import blocks
from accounts.models import Player
from games.rules import Game, Variant
from tests.support.forms import button_on, press
from tests.support.people import client_of, new_member
from tests.support.tables import soup_of
from tests.support.tournaments import draw_next, new_tournament, state_of
from tournaments.entries import joining
from tournaments.entries.entry_list import Names
from tournaments.models import Entrant, LogLine
from tournaments.refusals import TournamentError

PAIR = {"player_0": "Ana", "player_1": "Pepe"}


@pytest.fixture
def tournament(member):
    return new_tournament(member, 2)


def link_of(tournament):
    return f"/tournaments/{tournament.pk}/join/{state_of(tournament).tournament.entry_key}/"


def test_a_newcomer_enters_and_ends_on_their_own_page(tournament, client):
    response = client.post(link_of(tournament), PAIR | {"team": " Los  Ases", "club": "Sol"})
    entry = state_of(tournament).entries[3]
    own, partner = entry.lineup
    assert response.url == own.get_absolute_url()
    assert (entry.name, entry.player_names, entry.club) == ("Los Ases", ["Ana", "Pepe"], "Sol")
    assert own.player == entry.author == Player.objects.get(user=None)
    assert partner.player is None
    assert tournament.log.latest("pk").source == LogLine.Source.PLAYERS


def test_the_page_shows_the_terms_and_a_members_name(member):
    variant = Variant(Game.BRISCA, 2, no_swap=True)
    tournament = new_tournament(member, 2, variant=variant, starts_at="2026-09-05T18:00Z")
    page = soup_of(client_of(new_member("Ciro")).get(link_of(tournament)))
    for words in ("Knock-out", "5 Sep", "cannot be swapped", "real cards"):
        assert words in page.main.text
    fields = {each["name"]: each.get("value") for each in page.select("main [type=text]")}
    assert fields == {"player_0": "Ciro", "club": None}


def test_a_second_visit_leads_to_their_page_even_after_the_draw(tournament, client):
    own_page = client.post(link_of(tournament), PAIR).url
    assert client.post(link_of(tournament), {"player_0": "Eva", "player_1": "Luis"}).url == own_page
    draw_next(tournament)
    assert client.get(link_of(tournament)).url == own_page
    assert len(state_of(tournament).entries) == 3


def test_what_changed_while_the_form_was_being_read_is_checked_again(tournament, guest, member):
    names, key = Names(("Ana", "Pepe")), tournament.entry_key
    assert joining.join(tournament, key, names, guest) == joining.join(
        tournament, key, names, guest
    )
    draw_next(tournament)
    with pytest.raises(TournamentError, match="first draw"):
        joining.join(tournament, key, names, member)


def test_a_name_that_is_there_already_is_pointed_out_once(tournament, client):
    typed = {"player_0": "Ana", "player_1": "nunez"}
    warned = soup_of(client.post(link_of(tournament), typed))
    assert "“nunez” is on the list already." in warned.main.text
    assert len(state_of(tournament).entries) == 2
    press(client, warned.select_one("main button"))
    assert state_of(tournament).names[3] == "Ana / nunez"


@pytest.mark.parametrize(
    "typed",
    [{"player_1": "\u200b"}, {"player_1": "Admin"}, {"team": "Stronzo"}, {"club": "W" * 41}],
)
def test_a_bad_name_is_refused_and_the_rest_is_kept(tournament, client, typed):
    refused = client.post(link_of(tournament), PAIR | typed)
    page = soup_of(refused)
    assert refused.status_code == 400
    assert [each["name"] for each in page.select("[aria-invalid]")] == list(typed)
    assert page.select_one("[name=player_0]")["value"] == "Ana"
    assert not Player.objects.filter(user=None)


@pytest.mark.parametrize("by_organiser", [True, False])
def test_a_block_either_way_looks_like_a_dead_link(tournament, member, by_organiser):
    other = new_member("Ciro")
    blocks.add(*((member, other) if by_organiser else (other, member)), "x")
    refused = client_of(other).post(link_of(tournament), PAIR)
    dead = Client().get(f"/tournaments/{tournament.pk}/join/an-old-key/")
    assert refused.status_code == dead.status_code == 404
    assert soup_of(refused).main.text == soup_of(dead).main.text
    assert not Entrant.objects.filter(player=other)


def test_it_closes_at_the_first_draw_and_when_full(tournament, member, client):
    draw_next(tournament)
    assert "closed at the first draw" in client.post(link_of(tournament), PAIR).text
    assert "is full" in client.get(link_of(new_tournament(member, 256))).text


def test_a_link_that_was_replaced_or_closed_stays_dead(tournament, member, client):
    organiser, page = client_of(member), f"/tournaments/{tournament.pk}/entries/"
    links = [link_of(tournament)]
    for label in ("Replace the link", "Close the link", "Open a new link"):
        press(organiser, button_on(organiser, page, label))
        links.append(link_of(tournament))
    assert [client.get(link).status_code for link in links] == [404, 404, 404, 200]
    assert links[-1] in organiser.get(page).text


def test_joining_is_rate_limited(tournament, client, limit):
    limit(take_part="1/m/ip")
    assert [client.post(link_of(tournament)).status_code for _ in range(2)] == [400, 429]
