import pytest

from accounts.models import Player
from matches.moves import current_state
from tests.support.online import begin, come, online, players_at
from tests.support.people import client_of, new_guest
from tests.support.tables import cards_in, soup_of
from tests.support.tournaments import new_tournament, state_of
from tournaments.models import Entrant
from tournaments.own import claiming

pytestmark = pytest.mark.usefixtures("db", "still_clock")


def claim(client, entrant):
    return client.post(f"{entrant.get_absolute_url()}claim/")


def holder_of(entrant):
    return Entrant.objects.get(pk=entrant.pk).player


@pytest.fixture
def entrant(member):
    return state_of(new_tournament(member, online=True)).entries[1].lineup[0]


def test_opening_a_link_changes_nothing_and_keeps_it_secret(client, entrant):
    before = [*Entrant.objects.values(), *Player.objects.values()]
    page = client.get(entrant.get_absolute_url())
    assert [*Entrant.objects.values(), *Player.objects.values()] == before
    assert page["Referrer-Policy"] == "strict-origin"
    assert "no-store" in page["Cache-Control"]
    assert soup_of(page).select_one("meta[name=robots]")["content"] == "noindex"
    assert entrant.key not in str(soup_of(page).head)


def test_a_newcomer_claims_a_link_and_only_they_can_undo_that(client, entrant):
    assert claim(client, entrant).url == entrant.get_absolute_url()
    client_of(new_guest()).post(f"{entrant.get_absolute_url()}release/")
    assert holder_of(entrant).guest_token
    client.post(f"{entrant.get_absolute_url()}release/")
    assert holder_of(entrant) is None


def test_nobody_is_two_players_in_one_tournament(client, entrant):
    claim(client, entrant)
    partner = entrant.entry.lineup[1]
    assert claim(client, partner).status_code == 409
    assert holder_of(partner) is None


def test_a_members_link_is_theirs_until_they_give_it_up(client, entrant, member):
    claim(client_of(member), entrant)
    assert "Sign in, or ask the organiser" in client.get(entrant.get_absolute_url()).text
    assert claim(client, entrant).status_code == 409
    assert holder_of(entrant) == member


def test_a_guest_moves_to_a_new_phone_once_the_old_one_is_shut(
    client, entrant, guest, time_machine
):
    claiming.claim(entrant, guest)
    client_of(guest).get(entrant.get_absolute_url())
    assert claim(client, entrant).status_code == 409
    time_machine.shift(30)
    claim(client, entrant)
    assert holder_of(entrant) not in (guest, None)
    assert entrant.entry.tournament.log.last().kind == "link_freed"


def test_no_use_of_a_link_gives_a_seat_or_a_card_in_a_match_under_way(time_machine):
    tournament = online()
    match, victim = begin(tournament), players_at(tournament)[0]
    organiser = client_of(tournament.officials.get().player)
    time_machine.shift(30)
    assert claim(organiser, victim).status_code == 409
    organiser.post(
        f"/tournaments/{tournament.pk}/entries/{victim.entry.number}/free/", {"key": victim.key}
    )
    freed = Entrant.objects.get(pk=victim.pk)
    assert claim(organiser, freed).status_code == 302
    assert organiser.get(freed.get_absolute_url()).status_code == 200
    assert "Location" not in organiser.get(f"{freed.get_absolute_url()}poll/")
    shown = cards_in(soup_of(organiser.get(match.get_absolute_url())))
    assert not set(shown) & set(current_state(match.pk).hand.view(0).hand)
    assert match.seats.get(number=0).player == victim.player


def test_only_an_official_frees_a_link_and_the_old_one_then_dies(client, entrant, member):
    claim(client, entrant)
    path = f"/tournaments/{entrant.entry.tournament_id}/entries/1/free/"
    assert client.post(path, {"key": entrant.key}).status_code == 403
    client_of(member).post(path, {"key": entrant.key})
    assert holder_of(entrant) is None
    assert claim(client, entrant).status_code == 404


def test_only_an_entrys_author_is_shown_a_partners_link_and_only_until_it_is_claimed(
    client, entrant, guest
):
    partner = entrant.entry.lineup[1]
    claiming.claim(entrant, guest)
    entrant.refresh_from_db()
    assert partner.key not in come(entrant).text
    guest.entries_named.add(entrant.entry)
    assert partner.key in come(entrant).text
    assert partner.key not in client.get(entrant.get_absolute_url()).text
    claim(client, partner)
    assert partner.key not in come(entrant).text
