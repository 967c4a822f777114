from collections import Counter
from functools import partial

import pytest
from django.test import Client

from accounts.players import erase
from games.rules import Game, Variant
from matches import clock
from matches.invitations import lobby
from matches.models import Match, Seat
from matches.moves import current_state
from ratings.models import Lapse, Seeker
from ratings.pairing import leavers, seeking
from ratings.tasks import clear_queue
from tests.support.forms import press
from tests.support.people import client_of, new_guest, sign_in
from tests.support.play import resign, start, step
from tests.support.races import all_at_once, meanwhile
from tests.support.strangers import BRISCOLA, members, paired, rated_at, seek, under_way
from tests.support.tables import soup_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("still_clock")]


def find(client, **choices):
    return client.post("/play/find/", BRISCOLA | {"nickname": "Nonna"} | choices)


def seated(match):
    return [seat.player for seat in match.seats.order_by("number")]


def hall_on(client, path="/"):
    page = soup_of(client.get(path))
    return " ".join(" ".join(each.text for each in page.select(".hall__counts, .hall")).split())


@pytest.mark.parametrize("players", [2, 4])
def test_guests_are_led_to_one_match_of_people_with_a_clock(players):
    clients = [Client() for _ in range(players)]
    for client in clients[:-1]:
        assert find(client, players=players).url == "/play/"
        assert "Looking for an opponent" in client.get("/play/").text
    find(clients[-1], players=players)
    match = Match.objects.get()
    assert {client.get("/play/").url for client in clients} == {match.get_absolute_url()}
    assert (match.is_live, match.rated, match.help_allowed, match.level) == (True, False, False, "")
    assert len({seat.nickname for seat in match.seats.all()}) == players
    assert not Seeker.objects.exists()


def test_a_match_is_rated_only_between_members():
    ana, beppe, ciro = members(3)
    assert paired(ana, beppe)[0].rated
    assert not paired(ciro, new_guest())[0].rated


@pytest.mark.parametrize("bad", [{"nickname": ""}, {"players": 3}, {"game": "tute"}])
def test_a_bad_request_gets_the_form_back_and_seeks_nothing(client, bad):
    response = find(client, **bad)
    assert (response.status_code, Seeker.objects.count()) == (400, 0)
    assert soup_of(response).select(".errorlist")


def test_nobody_is_paired_with_themselves_or_across_games_or_with_a_computer(member, time_machine):
    for client in (client_of(member), client_of(member)):
        find(client)
    seek(new_guest(), game=Game.BRISCA), seek(new_guest(), players=4)
    for _ in range(30):
        time_machine.shift(10)
        assert seeking.check_in(member).match is None


def test_a_guest_who_signs_in_to_a_waiting_account_is_one_seeker(client, member):
    rated_at(member, 2400)
    seek(member), find(client)
    sign_in(client, member)
    assert client.get("/play/").status_code == 200
    assert list(Seeker.objects.values_list("player", "nickname")) == [(member.pk, "")]


def test_the_nearest_rating_is_preferred_and_the_reach_widens(time_machine):
    low, high, near_high, highest = members(4)
    for player, points in {low: 1300, high: 1800, near_high: 1750, highest: 2000}.items():
        rated_at(player, points)
    assert (seek(low), seek(high)) == (None, None)
    time_machine.shift(14)
    assert set(seated(seek(near_high))) == {high, near_high}
    assert seeking.check_in(low).match is None
    time_machine.shift(10)
    assert seek(highest) is None
    time_machine.shift(6)
    assert set(seated(seeking.check_in(low).match)) == {low, highest}


def test_the_strongest_partners_the_weakest():
    four = members(4)
    for player, points in zip(four, (1510, 1540, 1500, 1530), strict=True):
        rated_at(player, points, players=4)
    assert set(paired(*four)[1][::2]) == {four[1], four[2]}


def test_whoever_has_gone_is_not_paired_and_is_soon_dropped(time_machine):
    gone, late = new_guest(), new_guest()
    seek(gone)
    time_machine.shift(seeking.GONE_AFTER)
    assert "waiting" not in hall_on(Client())
    assert seek(late) is None
    time_machine.shift(seeking.DROPPED_AFTER)
    assert seeking.check_in(gone) == seeking.Search()
    clear_queue()
    assert not Seeker.objects.filter(player=gone).exists()


@pytest.mark.parametrize("leave", [seeking.stop, erase, partial(seek, game=Game.BRISCA)])
def test_somebody_who_leaves_as_they_are_paired_is_not_seated(leave):
    first, second = new_guest(), new_guest()
    seek(first)
    with meanwhile("matches.store.create", lambda: leave(first)):
        assert seek(second) is None
    assert not Match.objects.exists()
    assert seeking.check_in(second).seeker


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("players", [2, 4])
def test_many_processes_pair_each_person_once(players):
    guests = [new_guest() for _ in range(8)]
    for guest in guests:
        seeking.seek(guest, "Nonna", Variant(Game.BRISCA, players))
    while Seeker.objects.exists():
        all_at_once([partial(seeking.check_in, guest) for guest in guests])
    assert Counter(Seat.objects.values_list("player", flat=True)) == {g.pk: 1 for g in guests}


def test_asking_again_during_a_match_leads_back_to_it(member):
    match, _ = paired(member, new_guest())
    seek(new_guest())
    client = client_of(member)
    find(client)
    assert (client.get("/play/").url, Match.objects.count()) == (match.get_absolute_url(), 1)


def test_a_seeker_at_the_computers_table_is_called_until_they_have_moved(guest):
    client = client_of(guest)
    assert not soup_of(client.get("/faq/")).select("#calls")
    find(client)
    assert soup_of(client.get(start(guest).get_absolute_url())).select("#calls .calls__seeking")
    match = seek(new_guest())
    address = match.get_absolute_url()
    assert soup_of(client.get("/play/calls/")).select_one(".call a")["href"] == address
    assert not client.get("/play/calls/", {"at": address}).text.strip()
    under_way(match)
    assert not client.get("/play/calls/").text.strip()
    assert not soup_of(client.get("/faq/")).select("#calls")


def test_the_home_page_tells_who_waits_and_how_many_play(time_machine):
    ana, beppe, ciro = members(3)
    assert hall_on(Client()) == ""
    start(new_guest())
    time_machine.shift(121)
    start(ciro, players=4), start(ciro), resign(start(new_guest()))
    paired(new_guest(), new_guest())
    seek(ana)
    lobby.invite(beppe, "", Variant(Game.BRISCA, 4), public=True)
    lobby.invite(ciro, "", Variant(Game.BRISCA))
    assert hall_on(Client()) == (
        "2 people are waiting. 3 people are playing. "
        "Ana Briscola · 1 v 1 Join Beppe Brisca · 2 v 2 · Open table Join"
    )
    assert "Ana" not in hall_on(client_of(ana))
    time_machine.shift(30)
    assert "waiting" not in hall_on(Client())


def test_somebody_who_waits_in_several_ways_is_counted_once(member):
    for _ in range(2):
        lobby.invite(member, "", Variant(Game.BRISCA), public=True)
    assert hall_on(Client()).startswith("1 person is waiting.")
    seek(member)
    assert hall_on(Client()) == "1 person is waiting. Ángela Briscola · 1 v 1 Join"


@pytest.mark.parametrize("is_playing", [True, False])
def test_a_forgotten_tab_does_not_search_for_ever(guest, time_machine, is_playing):
    match = start(guest)
    seek(guest)
    for _ in range(21):
        time_machine.shift(60)
        if is_playing:
            step(current_state(match.pk))
        search = seeking.check_in(guest)
    assert bool(search.seeker) == is_playing


def test_join_takes_the_choices_of_whoever_waits(client, member):
    seek(member, game=Game.BRISCOLA)
    join = soup_of(client.get("/play/?game=brisca")).select_one(".hall button")
    press(client, join, nickname="Nonna")
    assert client.get("/play/").url == Match.objects.get(game="briscola").get_absolute_url()


def test_join_at_home_opens_the_form_at_that_table(client, member):
    seek(member, players=4, game=Game.BRISCA)
    join = soup_of(client.get("/")).select_one(".hall a")["href"]
    press(client, soup_of(client.get(join)).select_one("#start button"), nickname="Nonna")
    assert set(Seeker.objects.values_list("game", "players")) == {("brisca", 4)}


def test_a_habitual_leaver_waits_longer_even_after_signing_in(time_machine, guest, member):
    for _ in range(2):
        match, _ = paired(guest, new_guest())
        state = current_state(match.pk)
        if state.seats[state.hand.public.turn].player != guest:
            step(state)
        time_machine.shift(clock.FIRST_MOVE_SECONDS)
        current_state(match.pk)
    assert list(Lapse.objects.values_list("player", flat=True)) == [guest.pk] * 2
    client = client_of(guest)
    sign_in(client, member)
    find(client)
    time_machine.shift(29)
    assert seek(new_guest()) is None
    assert "begins in 1 second" in client.get("/play/").text
    time_machine.shift(1)
    assert client.get("/play/").status_code == 302
    Lapse.objects.create(player=member)
    assert leavers.delay_for(member).seconds == 60
    time_machine.shift(leavers.REMEMBERED)
    assert not leavers.delay_for(member)


def test_finding_is_rate_limited(limit, member):
    limit(find="1/m/key")
    client = client_of(member)
    assert [find(client).status_code for _ in range(2)] == [302, 429]


def test_the_longest_delay_is_eight_minutes(member):
    Lapse.objects.bulk_create(Lapse(player=member) for _ in range(12))
    assert leavers.delay_for(member).total_seconds() == 8 * 60


def test_the_ladder_and_the_forms_for_company_begin_with_the_players_own_game(member):
    start(member, Game.BRISCA)
    client = client_of(member)
    for page in ("/play/", "/tables/new/"):
        assert soup_of(client.get(page)).select_one("#start [name=game]")["value"] == "brisca"
    assert client.get("/ladder/").context["game"] == Game.BRISCA
