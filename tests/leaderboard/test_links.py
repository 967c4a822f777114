import re
from datetime import timedelta

import pytest
from django.test import Client

from accounts.models import Player, User
from accounts.players import erase
from games import bots
from leaderboard import streaks, tasks
from leaderboard.export import export_data
from leaderboard.links import entering
from leaderboard.models import Attempt, Challenge, Entry, Link, Par, RecentDraws
from matches.models import Match
from tests.leaderboard.support import EASY, at, at_once, end_with, give_par, play_out, text_of
from tests.support.people import client_of, new_guest, new_member, sign_in
from tests.support.play import finish_hand, resign
from tests.support.races import meanwhile
from tests.support.tables import soup_of

NEW = {"game": "brisca", "level": "easy"}


@pytest.fixture
def link(clock, ana):
    """Ana has scored 296, where par is 315."""
    made = entering.make(ana, "", EASY)
    give_par(made.challenge, 70, 65)
    end_with(made.opener, [77, 43, 89])
    return made


def url_of(link):
    return link.get_absolute_url()


def answer(link, player, *points, nickname=""):
    return end_with(entering.enter(player, nickname, link), points)


def rows(response):
    return [" ".join(row.get_text(" ").split()) for row in soup_of(response).select("tbody tr")]


def news(player):
    items = soup_of(client_of(player).get("/")).select("#waiting a[href^='/challenges/'] strong")
    return [" ".join(item.text.split()) for item in items]


def test_two_guests_play_the_same_cards_and_replies_once_each(clock, client, monkeypatch):
    url = client.post("/challenges/new/", NEW | {"nickname": "Nonna"}).url
    assert re.fullmatch(r"/challenges/[0-9a-f-]{36}/", url)
    assert f"http://testserver{url}" in client.get(f"/it{url}").text
    table = client.post(f"{url}start/").url
    hers = finish_hand(Match.objects.get()).stored

    friend = Client()
    assert "Nonna (guest)</bdi> challenges you" in friend.get(url).text
    theirs = friend.post(f"{url}start/", {"nickname": "nonna"}).url
    assert friend.post(f"{url}start/").url == theirs != table
    monkeypatch.setattr(bots, "choose", lambda view, *_, **__: view.hand[-1])
    match = Match.objects.get(seats__nickname="nonna 2")
    assert (finish_hand(match).stored.moves, match.game) == (hers.moves, "brisca")
    assert Attempt.objects.count() == 2


def test_each_link_has_its_own_deals_and_no_help(clock, ana):
    first, second = (entering.make(ana, "", EASY).opener.match for _ in range(2))
    assert first.hands.get().deck != second.hands.get().deck
    for action, form in (("hint", {}), ("move", {"move": "auto"})):
        url = f"/matches/{first.pk}/{action}/"
        assert client_of(ana).post(url, {"ply": first.ply} | form).status_code == 400


def test_the_board_has_par_and_every_hand_once_you_have_finished(link, beppe, guest):
    answer(link, beppe, 50, 40), answer(link, guest, 59, nickname="Nonna")
    assert rows(client_of(beppe).get(url_of(link))) == [
        "Par (Hard) 70 65 67.5 315",
        "1 Ana 77 43 89 69.7 296",
        "2 Beppe You 50 40 45.0 0",
        "3 Nonna (guest) 59 Resigned 29.5 0",
    ]


@pytest.mark.parametrize("now", [at(), at(30)])
def test_whoever_has_not_finished_sees_names_and_scores_alone(clock, client, link, now):
    clock.move_to(now)
    page = client.get(url_of(link))
    assert rows(page) == ["1 Ana 296"]
    assert "/matches/" not in page.text


def test_an_attempt_is_its_players_alone_while_the_link_is_open(link, beppe):
    entering.enter(beppe, "", link)
    assert rows(client_of(beppe).get(url_of(link))) == ["1 Ana 296"]
    for page in ("", "record.json", "review/", "review/1/0/", "par/1/1/"):
        assert client_of(beppe).get(f"/matches/{link.opener.match_id}/{page}").status_code == 404
    assert client_of(beppe).get(f"/leaderboard/compare/{link.opener_id}/").status_code == 404


def test_it_reaches_no_public_board_streak_or_foresight(clock, ana):
    link = entering.make(ana, "", EASY)
    play_out(link.opener, skill=3)
    clock.move_to(link.closes_at)
    tasks.close_days()
    assert Attempt.objects.get().settled
    assert Link.objects.get().settled
    assert not (Entry.objects.exists())
    assert not (RecentDraws.objects.exists())
    assert streaks.best_scores(ana.pk) == {}
    assert all(client_of(ana).get(url).status_code == 200 for url in ("/daily/", "/profile/"))


def test_after_a_week_it_takes_no_player_and_no_move_though_no_job_has_run(clock, link, beppe):
    match = entering.enter(beppe, "", link).match
    clock.move_to(at(18, 11, 59))
    assert not link.challenge.is_closed
    clock.move_to(at(18, 12, 1))
    late = client_of(new_member("Carla")).post(f"{url_of(link)}start/")
    assert (late.status_code, "has closed" in late.text) == (410, True)
    assert rows(client_of(beppe).get(url_of(link)))[-1] == "2 Beppe You Resigned 0.0 0"
    move = {"ply": match.ply, "move": "resign"}
    assert client_of(beppe).post(f"/matches/{match.pk}/move/", move).status_code == 409
    assert Match.objects.count() == 2
    assert news(link.opener.player) == []


def test_the_home_page_says_when_a_friend_has_answered_until_you_look(clock, link, ana, beppe):
    attempt = entering.enter(beppe, "", link)
    assert news(ana) == []
    clock.shift(timedelta(hours=1))
    end_with(attempt, [70, 70])
    assert (news(ana), news(beppe)) == (["Beppe has played your cards"], [])
    client_of(ana).get(url_of(link))
    assert news(ana) == []


def test_a_return_challenge_reaches_those_who_played_and_nobody_else(client, link, ana, guest):
    answer(link, guest, 50, 50, nickname="Nonna")
    hidden = soup_of(client_of(guest).get(url_of(link))).select("[action$='/new/'] input")
    form = {each["name"]: each["value"] for each in hidden if each["name"] != "page_id"}
    back = client_of(guest).post("/challenges/new/", form).url
    assert client_of(guest).post("/challenges/new/", form).url == back
    assert Link.objects.get(return_of=link).challenge.contest == EASY
    assert back in client_of(ana).get(url_of(link)).text
    assert news(ana) == ["Nonna (guest) challenges you"]
    assert 'value="Nonna"' in client_of(guest).get("/challenges/new/").text
    assert back not in client.get(url_of(link)).text
    assert client.post("/challenges/new/", form).status_code == 403
    client_of(ana).post(f"{back}start/")
    assert news(ana) == []


@pytest.mark.parametrize(
    "spoilt",
    [{"game": "tute"}, {"game": ""}, {"level": "expert"}, {"nickname": ""}, {"return_of": "x"}],
)
def test_a_bad_form_is_explained_and_makes_nothing(clock, client, spoilt):
    response = client.post("/challenges/new/", NEW | {"nickname": "Nonna"} | spoilt)
    assert (response.status_code, "errorlist" in response.text) == (400, True)
    assert not (Challenge.objects.exists())
    assert not (Player.objects.exists())


def test_a_guest_needs_a_nickname_that_is_no_members(client, link):
    for nickname in ("", "ana", "\u200b"):
        assert client.post(f"{url_of(link)}start/", {"nickname": nickname}).status_code == 400
    assert client.get(f"/challenges/{link.opener.match_id}/").status_code == 404
    assert Attempt.objects.count() == 1


def test_the_limits_hold_when_several_come_at_once(transactional_db, monkeypatch, ana):
    monkeypatch.setattr(entering, "MOST_PLAYERS", 3)
    monkeypatch.setattr(entering, "MOST_OPEN", 2)
    made = at_once(*[lambda: entering.make(ana, "", EASY)] * 4)
    assert sorted(type(each).__name__ for each in made) == ["Link"] * 2 + ["LinkError"] * 2
    link, guests = Link.objects.first(), [new_guest() for _ in range(4)]
    entered = at_once(*[lambda g=g: entering.enter(g, "Ana", Link.objects.first()) for g in guests])
    assert sum("is full" in str(each) for each in entered) == 2
    assert sorted(seat.nickname for seat in entering.seats_at(link)) == ["", "Ana", "Ana 2"]
    assert (Challenge.objects.count(), Match.objects.count()) == (2, 4)
    assert "This challenge is full." in Client().get(url_of(link)).text


def test_a_link_that_has_closed_makes_room_for_another(clock, monkeypatch, ana):
    monkeypatch.setattr(entering, "MOST_OPEN", 1)
    first = entering.make(ana, "", EASY)
    with pytest.raises(entering.LinkError):
        entering.make(ana, "", EASY)
    clock.move_to(first.closes_at + timedelta(seconds=1))
    assert entering.make(ana, "", EASY) != first


def test_a_guests_link_follows_them_into_their_account(clock, ana, guest):
    link, client = entering.make(guest, "Nonna", EASY), client_of(guest)
    resign(link.opener.match)
    sign_in(client, ana)
    assert "Your challenge" in client.get(url_of(link)).text
    assert "Ana</bdi> challenges you" in Client().get(url_of(link)).text
    assert not (Attempt.objects.get().ranked)
    assert not (Entry.objects.exists())


def test_signing_in_gives_nobody_a_second_line(link, ana, guest):
    answer(link, guest, 120, 120, nickname="Nonna")
    client = client_of(guest)
    sign_in(client, ana)
    assert rows(client.get(url_of(link)))[1:] == ["1 Ana You 77 43 89 69.7 296"]


def test_signing_in_keeps_the_makers_attempt_over_the_accounts_later_one(clock, ana, guest):
    link = entering.make(guest, "Nonna", EASY)
    end_with(link.opener, [77, 43, 89])
    entering.enter(ana, "", link)
    sign_in(client_of(guest), ana)
    page = Client().get(url_of(link))
    assert (rows(page), "Ana</bdi> challenges you" in page.text) == (["1 Ana 296"], True)


def test_two_tabs_make_one_return_challenge(transactional_db, ana):
    link = entering.make(ana, "", EASY)
    returns = at_once(*[lambda: entering.make(ana, "", EASY, link)] * 3)
    assert set(returns) == {link.returns.get()}


def test_an_id_that_is_given_out_again_brings_no_replies_with_it(clock):
    first, second = (Link(challenge=Challenge(pk=1), closes_at=at()) for _ in range(2))
    assert first.challenge.book != second.challenge.book


def test_it_outlives_its_maker_but_not_its_last_player(client, link, ana, beppe):
    answer(link, beppe, 70, 70)
    assert export_data(ana)["challenges_by_link"][0]["made_by_you"]
    assert link.challenge.seed not in str(export_data(ana))
    erase(ana)
    page = client.get(url_of(link))
    assert (rows(page), "Ana" in page.text) == (["1 Beppe 320"], False)
    erase(beppe)
    assert client.get(url_of(link)).status_code == 404
    assert not any(model.objects.exists() for model in (Challenge, Link, Par, Match))


def test_a_link_erased_as_a_friend_starts_is_a_clear_404(link, ana, beppe):
    with meanwhile("matches.computer.answer", lambda: erase(ana)):
        assert client_of(beppe).post(f"{url_of(link)}start/").status_code == 404
    assert not Match.objects.exists()


def test_a_name_is_text_wherever_it_appears(clock, link, ana, beppe):
    clock.shift(timedelta(hours=1))
    answer(link, beppe, 70, 70)
    entering.make(beppe, "", EASY, link)
    User.objects.filter(player=beppe).update(username="<i>x</i>")
    for url in ("/", url_of(link), url_of(link.returns.get())):
        text = text_of(client_of(ana).get(url))
        assert "&lt;i&gt;x" in text
        assert "<i>x" not in text


@pytest.mark.parametrize(("is_full", "status"), [(False, 410), (True, 409)])
def test_a_link_with_no_place_makes_no_guest(link, clock, client, monkeypatch, is_full, status):
    if is_full:
        monkeypatch.setattr(entering, "MOST_PLAYERS", 1)
    else:
        clock.move_to(link.closes_at)
    assert client.post(f"{url_of(link)}start/", {"nickname": "Nonna"}).status_code == status
    assert not Player.objects.filter(user=None).exists()
