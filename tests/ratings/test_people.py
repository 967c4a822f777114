import json

import pytest
from django.apps import apps
from django.test import Client

from accounts import blocks
from accounts.models import Player
from accounts.players import erase
from brisca_site.pages.export import export_json
from games.rules import Game
from matches.invitations.models import Invitation
from matches.models import Match
from ratings.models import Follow, Lapse
from ratings.people import following
from tests.leaderboard.support import played
from tests.support.people import client_of, new_guest, new_member
from tests.support.play import start
from tests.support.strangers import BRISCOLA, concede, members, paired, rated_at, seek
from tests.support.tables import soup_of

pytestmark = pytest.mark.django_db


def beat(winner, loser):
    winner.ratings.update(points=1500), loser.ratings.update(points=1500)
    match, seats = paired(winner, loser)
    return concede(match, seats.index(loser)).match


def profile_of(name, client=None):
    return soup_of((client or Client()).get(f"/players/{name}/"))


def links_on(page):
    return [link["href"] for link in page.select(".match-list a")]


def test_a_profile_leads_with_the_table_most_played_and_charts_it():
    ana, beppe = members(2)
    rated_at(ana, 1900, Game.BRISCA, played=1)
    matches = [beat(ana, beppe), beat(ana, beppe), beat(beppe, ana)]
    page = profile_of("ANA")
    first = page.select_one("[data-rating]")["data-rating"]
    assert int(first) == round(ana.ratings.get(game="briscola").points)
    assert len(page.select_one("polyline")["points"].split()) == 4
    assert links_on(page) == [match.get_absolute_url() for match in reversed(matches)]
    assert "Won 2 of 3 rated matches" in page.text
    assert "against them: 1–2" in profile_of("Ana", client_of(beppe)).text


def test_a_partner_is_no_part_of_the_record():
    match, seats = paired(*members(4))
    concede(match)
    visitor = client_of(seats[0])
    assert "against them: 0–1" in profile_of(seats[1], visitor).text
    assert "against them" not in profile_of(seats[2], visitor).text


def test_it_lists_no_match_in_play_and_no_challenge(member):
    start(member), paired(member, new_guest()), played(member)
    assert not profile_of("Ángela").select(".match-list")


def test_a_private_profile_is_like_none_and_is_named_on_no_other():
    ana, beppe = members(2)
    beat(ana, beppe)
    own = client_of(ana)
    own.post("/profile/visibility/", {"is_private": "on"})
    assert {Client().get(f"/players/{name}/").status_code for name in ("Ana", "Nadie")} == {404}
    assert client_of(beppe).post("/players/Ana/follow/").status_code == 404
    assert "Only you can see" in profile_of("Ana", own).text
    listed = profile_of("Beppe").select_one(".match-list")
    assert ("Lost" in listed.text, "Ana" in listed.text, listed.a) == (True, False, None)


def test_old_matches_are_listed_only_by_choice_and_opened_only_by_everybodys():
    ana, beppe = members(2)
    match = beat(ana, beppe)
    Match.objects.update(since_profiles=False)
    assert not profile_of("Ana").select(".match-list, .profile-totals")
    assert soup_of(client_of(ana).get("/profile/")).select("[name=lists_old_matches]")
    for player, links in [(ana, []), (beppe, [match.get_absolute_url()])]:
        client_of(player).post("/profile/visibility/", {"lists_old_matches": "on"})
        page = profile_of("Ana")
        assert (len(page.select(".match-list li")), links_on(page)) == (1, links)


def test_a_follower_sees_who_is_on_until_they_leave_or_go_private(still_clock, time_machine):
    ana, beppe, ciro = members(3)
    client = client_of(ana)
    for name in ("Beppe", "Ciro", "Ciro", "Ana"):
        client.post(f"/players/{name}/follow/")

    def people():
        return [
            " ".join(s.text.split()) for s in soup_of(client.get("/people/")).select("li > div")
        ]

    client_of(ciro).get("/play/calls/")
    assert people() == ["Ciro Online", "Beppe"]
    assert "Online" not in profile_of("Ciro", client_of(beppe)).text
    time_machine.shift(following.ON_IF_SEEN_WITHIN)
    assert people() == ["Beppe", "Ciro"]
    following.change_profile(ciro, is_private=True)
    client.post("/players/Beppe/unfollow/")
    assert people() == []


def test_there_is_a_limit_to_following(monkeypatch):
    monkeypatch.setattr(following, "MOST_FOLLOWED", 1)
    client = client_of(members(3)[0])
    statuses = [
        client.post(f"/players/{n}/follow/").status_code for n in ("Beppe", "Ciro", "Beppe")
    ]
    assert (statuses, Follow.objects.count()) == ([302, 409, 302], 1)


def test_only_the_followed_and_recent_opponents_can_be_invited():
    ana, beppe, ciro = members(3)
    guest, client = new_guest(), client_of(ana)
    following.follow(ana, beppe), beat(ana, guest)

    def invite(player, by=client):
        return by.post(f"/people/{player.pk}/invite/", BRISCOLA)

    assert [invite(each).status_code for each in (beppe, guest, ciro, ana)] == [302, 302, 404, 404]
    assert invite(ana, client_of(guest)).status_code == 403
    assert "Ana invites you" in " ".join(soup_of(client_of(guest).get("/")).text.split())
    assert [invite(beppe).status_code for _ in range(2)] == [302, 429]
    assert Invitation.objects.filter(invitee=beppe).count() == 1


def test_a_block_takes_each_out_of_the_others_recent_opponents():
    ana, beppe, ciro = members(3)
    beat(ana, beppe), beat(ana, ciro)
    blocks.add(ana, beppe, "Beppe")
    assert [each.player for each in following.recent_opponents(ana)] == [ciro]
    assert following.recent_opponents(beppe) == []


@pytest.mark.parametrize("answer", ["join", "leave"])
def test_an_invitation_calls_its_invitee_until_they_answer(answer):
    ana, beppe = members(2)
    following.follow(ana, beppe)
    host, friend = client_of(ana), client_of(beppe)
    table = host.post(f"/people/{beppe.pk}/invite/", BRISCOLA | {"players": 4}).url
    assert soup_of(friend.get("/play/calls/")).select_one(".call a")["href"] == table
    assert "has been asked" in host.get(table).text
    friend.post(f"{table}{answer}/")
    assert not friend.get("/play/calls/").text.strip()
    assert "has been asked" not in host.get(table).text


def test_all_of_it_is_in_the_download_and_goes_with_the_account():
    ana, beppe = members(2)
    match = beat(ana, beppe)
    following.follow(ana, beppe), following.follow(beppe, ana), following.note_seen(ana)
    Lapse.objects.create(player=ana), seek(ana)
    data = json.loads("".join(export_json(Player.objects.get(pk=ana.pk))))["ratings"]
    assert all(data.values())
    assert (data["following"], data["changes"][0]["match"]) == (["Beppe"], str(match.pk))
    erase(ana)
    left = {m.__name__: m.objects.count() for m in apps.get_app_config("ratings").get_models()}
    assert {name: count for name, count in left.items() if count} == {
        "Rating": 1,
        "RatingChange": 1,
    }
    assert "Former player" in profile_of("Beppe").text


def test_a_name_in_any_script_has_a_profile(db):
    new_member("Ζωή.1")
    assert profile_of("Ζωή.1").h1.text == "Ζωή.1"
