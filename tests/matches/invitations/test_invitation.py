from datetime import timedelta
from functools import partial

import pytest
from django.test import Client

from accounts.models import Player
from matches.invitations.models import Invitation
from matches.invitations.tasks import sweep_tables
from matches.models import Match
from matches.tasks import keep_time
from tests.support.people import PASSWORD, client_of, new_guest
from tests.support.play import resign
from tests.support.races import all_at_once
from tests.support.tables import HTMX, soup_of, start_with_friends

pytestmark = pytest.mark.django_db


def open_table(client, players=2, nickname="Host"):
    choices = {"game": "brisca", "players": players, "nickname": nickname}
    return client.post("/tables/new/", choices).url


def join(link, nickname, client=None, **more):
    return (client or Client()).post(f"{link}join/", {"nickname": nickname, **more})


def seated(match):
    return [seat.level or seat.name for seat in match.seats.order_by("number")]


def test_the_match_begins_when_the_seats_are_full(client):
    link = open_table(client)
    assert soup_of(client.get(link)).select_one("img.qr-code")
    response = join(link, "Pepe")
    match = Match.objects.get()
    assert response.url == client.get(link).url == match.get_absolute_url()
    assert seated(match) == ["Host (guest)", "Pepe (guest)"]
    assert not match.help_allowed


def test_a_friend_gets_the_invitation_in_their_own_language(client):
    path = open_table(client)
    link = soup_of(client.get(f"/es{path}")).select_one("#link")["value"]
    assert Client().get(link, headers={"Accept-Language": "it"}).url == f"/it{path}"


def test_reading_an_invitation_creates_no_row(client):
    link = open_table(client)
    response = Client().get(link)
    assert "Take a seat" in response.text
    assert (Player.objects.count(), "sessionid" in response.cookies) == (1, False)


def test_friends_pick_a_side_and_the_host_fills_the_rest(client, member):
    link, friend = open_table(client, players=4), client_of(member)
    join(link, "", friend, side=1)
    join(link, "", friend, side=0)
    late = join(link, "Late", side=0)
    assert (late.status_code, soup_of(late).select_one("[name=nickname]")["value"]) == (409, "Late")
    assert friend.post(f"{link}fill/").status_code == 409
    client.post(f"{link}fill/", {"level": "hard"})
    assert seated(Match.objects.get()) == ["Host (guest)", "hard", "Ángela", "hard"]
    assert friend.post(f"{link}leave/").url == Match.objects.get().get_absolute_url()


def test_joining_twice_takes_one_seat(client):
    link, friend = open_table(client, players=4), Client()
    assert join(link, "Pepe", friend).url == join(link, "Pepe", friend).url == link
    assert join(link, "Host", client).url == link
    assert Invitation.objects.get().reservations.count() == 2


@pytest.mark.django_db(transaction=True)
def test_of_many_who_take_the_last_seat_at_once_one_gets_it():
    link = open_table(Client())
    calls = [partial(join, link, f"Friend{n}", client_of(new_guest())) for n in range(6)]
    responses = sorted(all_at_once(calls), key=lambda response: response.status_code)
    assert [response.status_code for response in responses] == [302] + [409] * 5
    assert "table is full" in responses[-1].text
    assert Match.objects.get().seats.count() == 2


def test_those_seated_poll_for_newcomers_and_for_the_start(client):
    link = open_table(client, players=4)
    poll = soup_of(client.get(link)).select_one("#places")["data-poll"]
    assert client.get(poll, headers=HTMX).status_code == 204
    join(link, "<b>Pepe</b>")
    assert "&lt;b&gt;Pepe" in client.get(poll, headers=HTMX).text
    client.post(f"{link}fill/")
    assert client.get(poll, headers=HTMX)["HX-Refresh"] == "true"


@pytest.mark.parametrize(
    "nickname", ["", "  ", "x" * 21, "ángela", "ÁNGELA", "A\u0301ngela", "a\u202eb", "a\0", "--"]
)
def test_a_nickname_is_visible_text_that_is_nobodys_name(client, member, nickname):
    link = open_table(client)
    response = join(link, nickname)
    assert response.status_code == 400
    assert soup_of(response).select_one(".errorlist")
    assert not Match.objects.exists()


def test_an_expired_table_says_so_and_is_swept_later(client, time_machine):
    link, playing = open_table(client), open_table(client)
    join(playing, "Pepe")
    time_machine.move_to(Invitation.objects.latest("opened_at").expires_at)
    assert sweep_tables() == 0
    for response in (client.get(link), join(link, "Pepe")):
        assert (response.status_code, "has expired" in response.text) == (410, True)
    time_machine.shift(timedelta(days=2))
    assert [sweep_tables(), sweep_tables()] == [1, 0]
    assert "no longer here" in client.get(link).text
    assert client.get(playing).url == Match.objects.get().get_absolute_url()


@pytest.mark.parametrize("how", ["leaves", "deletes their account"])
def test_the_table_closes_when_its_host(member, how):
    host = client_of(member)
    link = open_table(host)
    host.post(f"{link}leave/") if how == "leaves" else member.user.delete()
    response = join(link, "Pepe")
    assert (response.status_code, "closed this table" in response.text) == (410, True)


def test_a_friend_who_leaves_frees_the_seat(client):
    link, friend = open_table(client, players=4), Client()
    join(link, "Pepe", friend)
    friend.post(f"{link}leave/")
    assert [place.nickname for place in Invitation.objects.get().reservations.all()] == ["Host"]


def test_a_host_who_signs_in_is_still_the_host(client, member):
    link = open_table(client)
    client.post("/accounts/login/", {"login": "Ángela", "password": PASSWORD})
    client.post(f"{link}fill/")
    assert seated(Match.objects.get()) == ["Ángela", "medium"]


def test_a_rematch_keeps_the_seats_and_waits_for_everyone():
    match, guests = start_with_friends(people=2, players=4)
    first, second = (client_of(guest) for guest in guests)
    rematch = f"/matches/{match.pk}/rematch/"
    assert second.post(rematch).status_code == 409
    resign(match)
    link = second.post(rematch).url
    assert join(link, "Stranger").status_code == 409
    assert "Ready for a rematch: Friend1" in first.get(match.get_absolute_url()).text
    assert first.post(rematch).url == second.post(rematch).url == second.get(link).url
    assert seated(Match.objects.exclude(pk=match.pk).get()) == seated(match)


@pytest.mark.parametrize(("instead", "status"), [("leave", 302), ("fill", 409)])
def test_an_offer_of_a_rematch_is_withdrawn_with_its_table(instead, status):
    match, guests = start_with_friends()
    first, second = (client_of(guest) for guest in guests)
    rematch = f"/matches/{resign(match).match.pk}/rematch/"
    first.post(f"{first.post(rematch).url}{instead}/")
    assert "Ready for a rematch" not in second.get(match.get_absolute_url()).text
    response = second.post(rematch)
    assert (response.status_code, "without you" in response.text) == (status, instead == "fill")


def test_an_abandoned_match_is_lost_by_the_side_that_left_first(client, time_machine):
    join(open_table(client), "Pepe")
    match = Match.objects.get()
    time_machine.move_to(match.moved_at + timedelta(days=6))
    client.get(match.get_absolute_url())
    keep_time()
    assert not Match.objects.get().is_over
    time_machine.shift(timedelta(days=2))
    keep_time(), sweep_tables()
    assert (Match.objects.get().resigned, Invitation.objects.count()) == (1, 0)
