import json

import pytest
from django.test import Client

from accounts.models import Block, User
from accounts.players import erase
from brisca_site.pages.export import export_json
from games.rules import Game, Variant
from matches.invitations import lobby
from moderation import reports
from moderation.models import Report
from ratings.pairing import seeking
from ratings.people import following
from tests.support.people import client_of, new_guest, new_member, sign_in
from tests.support.play import resign
from tests.support.races import meanwhile
from tests.support.strangers import BRISCOLA, members, paired, seek
from tests.support.tables import HTMX, soup_of, start_with_friends

pytestmark = pytest.mark.django_db

CHEATING = {"reason": "cheating", "note": "<b>Too lucky</b>"}


def block(member, other):
    reports.block(member, reports.Subject(other, str(other)))


def follow_link(client, path, words):
    link = soup_of(client.get(path)).find("a", string=lambda text: text and words in text)
    return client.get(link["href"], follow=True).request["PATH_INFO"]


def form_on(client, path, words):
    return soup_of(client.get(path)).find("button", string=words).find_parent("form")["action"]


def test_a_member_reports_from_a_profile_once_however_often_they_send_it():
    ana, beppe = members(2)
    client = client_of(ana)
    page = follow_link(client, "/players/Beppe/", "Report")
    assert [client.post(page, CHEATING).status_code for _ in range(2)] == [302, 302]
    report = Report.objects.get()
    assert (report.reporter, report.subject, report.name) == (ana, beppe, "Beppe")


@pytest.mark.parametrize(
    ("reason", "names"), [("name", ["Beppe", "Peppino"]), ("cheating", ["Beppe"])]
)
def test_a_new_name_can_be_reported_while_the_old_one_waits_for_staff(reason, names):
    ana, beppe = members(2)
    client_of(ana).post("/players/Beppe/report/", {"reason": reason})
    client_of(beppe).post("/profile/name/", {"username": "Peppino"})
    assert client_of(ana).post("/players/Peppino/report/", {"reason": reason}).status_code == 302
    assert [each.name for each in reports.open_reports()] == names


def test_a_page_opened_before_a_rename_still_means_the_same_player():
    ana, beppe = members(2)
    client = client_of(ana)
    forms = [form_on(client, "/players/Beppe/", "Follow")]
    forms += [form_on(client, "/players/Beppe/report/", w) for w in ("Send the report", "Block")]
    client_of(beppe).post("/profile/name/", {"username": "Peppino"})
    new_member("Beppe")
    for form in forms:
        assert client.post(form, {"reason": "name"}, follow=True).status_code == 200
    report = Report.objects.get()
    assert (report.subject, report.name) == (beppe, "Beppe")
    assert (Block.objects.get().blocked, ana.follows.get().followed) == (beppe, beppe)


@pytest.mark.parametrize("action", ["report", "block"])
@pytest.mark.parametrize("is_signed_in", [True, False])
def test_a_private_or_suspended_name_answers_like_a_missing_one(action, is_signed_in):
    ana, beppe, ciro = members(3)
    following.change_profile(beppe, is_private=True)
    User.objects.filter(player=ciro).update(is_active=False)
    client = client_of(ana) if is_signed_in else Client()
    replies = [client.post(f"/players/{n}/{action}/", CHEATING) for n in ("Beppe", "Ciro", "Nadie")]
    assert len({(each.status_code, soup_of(each).main.text) for each in replies}) == 1


def test_a_guest_is_reported_and_blocked_from_a_result_and_sheds_neither_by_signing_in():
    (ana, beppe), guest = members(2), new_guest()
    match, _ = paired(ana, guest)
    resign(match)
    client = client_of(ana)
    page = follow_link(client, match.get_absolute_url(), "Report")
    client.post(page, {"reason": "name"}), client.post(page.replace("report", "block"))
    sign_in(client_of(guest), beppe)
    report = Report.objects.get()
    assert (report.subject, report.name, report.match) == (beppe, "Nonna", match)
    assert Block.objects.get().blocked == beppe
    assert "Beppe" not in client.get("/profile/blocked/").text


def test_what_is_no_report_is_refused_and_stores_nothing(limit):
    limit(report="99/m/key")
    ana, beppe, ciro = members(3)
    match, seats = paired(ana, beppe)
    seat = f"/matches/{match.pk}/seats/{seats.index(beppe)}/report/"
    tries = [
        (Client(), "/players/Beppe/report/", CHEATING, 403),
        (client_of(ana), "/players/Ana/report/", CHEATING, 404),
        (client_of(ana), "/players/Nadie/report/", CHEATING, 404),
        (client_of(ciro), seat, CHEATING, 404),
        (client_of(ana), seat, {"reason": "ugly"}, 400),
        (client_of(ana), seat, CHEATING | {"note": "x" * 301}, 400),
    ]
    for client, path, form, status in tries:
        assert client.post(path, form).status_code == status, path
    assert not Report.objects.exists()


def test_reports_are_limited_by_the_minute_and_by_the_day(monkeypatch, still_clock, time_machine):
    monkeypatch.setattr(reports, "MOST_REPORTS_A_DAY", 4)
    ana, *others = members(6)
    client = client_of(ana)

    def statuses(*players):
        return [client.post(f"/players/{each}/report/", CHEATING).status_code for each in players]

    assert statuses(*others[:4]) == [302, 302, 302, 429]
    time_machine.shift(120)
    assert statuses(*others[3:]) == [302, 429]
    time_machine.shift(24 * 60 * 60)
    assert statuses(others[4]) == [302]


@pytest.mark.parametrize("players", [2, 4])
def test_a_block_keeps_two_apart_at_any_table_until_it_is_lifted(players):
    ana, beppe, *others = members(players)
    block(ana, beppe)
    assert [seek(each, players) for each in (beppe, ana, *others)] == [None] * players
    assert "Ana" not in soup_of(client_of(beppe).get("/")).select_one("#people").text
    client_of(ana).post("/profile/blocked/", {"block": Block.objects.get().pk})
    assert seeking.check_in(beppe).match


def test_only_whoever_made_a_block_can_lift_it():
    ana, beppe, ciro = members(3)
    block(ana, beppe)
    for other in (beppe, ciro):
        client_of(other).post("/profile/blocked/", {"block": Block.objects.get().pk})
    assert Block.objects.get().blocker == ana


def test_a_block_made_as_they_are_paired_holds():
    ana, beppe = members(2)
    seek(ana)
    with meanwhile("matches.store.create", lambda: block(ana, beppe)):
        assert seek(beppe) is None


def test_whoever_is_blocked_cannot_invite_follow_rematch_or_take_a_public_seat():
    ana, beppe = members(2)
    match, _ = paired(ana, beppe)
    resign(match), following.follow(beppe, ana), following.note_seen(ana)
    lobby.invite(beppe, "", Variant(Game.BRISCA), invitee=ana)
    block(ana, beppe)
    assert not lobby.waiting_for(ana)
    table, client = lobby.invite(ana, "", Variant(Game.BRISCA), public=True), client_of(beppe)
    paths = [f"/people/{ana.pk}/invite/", "/players/Ana/follow/", f"/matches/{match.pk}/rematch/"]
    paths.append(f"{table.get_absolute_url()}join/")
    assert [client.post(path, BRISCOLA).status_code for path in paths] == [404, 409, 409, 409]
    assert "Online" not in soup_of(client.get("/players/Ana/")).select_one(".profile-head").text


def test_a_profile_offers_no_following_across_a_block_and_does_not_say_who_made_it():
    ana, beppe = members(2)

    def heads():
        visits = (client_of(ana).get("/players/Beppe/"), client_of(beppe).get("/players/Ana/"))
        return [soup_of(page).select_one(".profile-head").text for page in visits]

    assert all("Follow" in head for head in heads())
    block(ana, beppe)
    own, theirs = heads()
    assert "Follow" not in own
    assert own.replace("Beppe", "Ana") == theirs


@pytest.mark.parametrize("leaver", [0, 1])
def test_reports_and_blocks_are_in_their_makers_download_and_go_with_either_account(leaver):
    pair = ana, beppe = members(2)
    client_of(ana).post("/players/Beppe/report/", CHEATING), block(ana, beppe)
    own, theirs = ("".join(export_json(each)) for each in pair)
    assert json.loads(own)["moderation"]["blocked"] == ["Beppe"]
    assert ("Too lucky" in own, "Too lucky" in theirs, "Ana" in theirs) == (True, False, False)
    erase(pair[leaver])
    assert (Report.objects.count(), Block.objects.count()) == (0, 0)


def test_anybody_seated_mutes_the_others_for_themselves_and_that_table():
    match, guests = start_with_friends(4, 4)
    speaker, muter, hearer = (client_of(each) for each in guests[:3])
    speaker.post(f"/matches/{match.pk}/say/", {"ply": 0, "phrase": "hello"})

    def heard(client):
        return len(soup_of(client.get(match.get_absolute_url())).select(".seat__phrase, .remark"))

    for choice, due in {"on": 0, "off": 2}.items():
        muter.post(f"/matches/{match.pk}/mute/", {"ply": 0, "mute": choice}, headers=HTMX)
        assert (heard(muter), heard(hearer), heard(Client())) == (due, 2, 0)
