"""A guest takes their matches to another device by a code."""

import gzip
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client

from accounts.carrying import codes
from accounts.export import export_data
from accounts.models import CarryCode, Player
from accounts.tasks import clear_sessions
from games.bots import Level
from games.rules import Game, Variant
from leaderboard import attempts, days
from leaderboard.contests import Contest
from leaderboard.models import Attempt, Entry
from matches.models import Match, TimeControl
from ratings.models import Seeker
from ratings.pairing import seeking
from tests.support.forms import button_on, press
from tests.support.people import client_of, new_guest, new_member, sign_in
from tests.support.play import resign, start
from tests.support.tables import soup_of, start_with_friends

pytestmark = pytest.mark.django_db

REFUSED = "wrong, used or out of date"


def enter(client, code):
    return client.post("/code/", {"code": code, "is_mine": "on"})


def can_open(client, match):
    return client.get(match.get_absolute_url()).status_code == 200


def test_both_devices_become_one_guest_by_the_link(guest, client):
    match, phone = start(guest), client_of(guest)
    assert "/profile/code/" in phone.get("/profile/").text
    asked = press(phone, button_on(phone, "/profile/code/", "Get a code"), "/profile/code/")
    shown = soup_of(phone.get(asked.url))
    link = shown.select_one("#link")["value"]
    assert link.endswith(shown.code.text)
    assert press(client, button_on(client, link, "Bring my matches here")).url == "/profile/"
    assert can_open(client, match)
    assert can_open(phone, match)
    assert Player.objects.count() == 1
    assert shown.code.text not in phone.get("/profile/code/").text


@pytest.mark.parametrize("path", ["/profile/", "/accounts/login/"])
def test_an_app_with_no_address_bar_is_offered_the_form(client, path):
    assert soup_of(client.get(path)).select("main a[href='/code/']")


def test_case_and_spacing_make_no_difference(guest, client):
    assert enter(client, codes.issue(guest).lower().replace("-", " ")).status_code == 302


def test_opening_a_link_neither_spends_its_code_nor_tells_whether_it_is_right(guest, client):
    code = codes.issue(guest)
    right, wrong = (soup_of(client.get("/code/", {"code": each})).text for each in (code, "BBB"))
    assert right == wrong
    assert enter(client, code).status_code == 302


def test_a_code_works_once(guest):
    code = codes.issue(guest)
    enter(Client(), code)
    assert REFUSED in enter(Client(), code).text


def test_a_new_code_ends_the_last(guest, client):
    first, second = codes.issue(guest), codes.issue(guest)
    assert REFUSED in enter(client, first).text
    assert enter(client, second).status_code == 302


def test_a_code_expires_and_is_swept(guest, client, time_machine):
    code = codes.issue(guest)
    time_machine.move_to(export_data(guest)["codes"][0]["expires_at"] + timedelta(seconds=1))
    assert REFUSED in enter(client, code).text
    clear_sessions()
    assert not CarryCode.objects.exists()


def test_a_code_never_opens_the_account_that_its_guest_joined(guest, member, client):
    code = codes.issue(guest)
    sign_in(client_of(guest), member)
    assert REFUSED in enter(client, code).text


def test_guessing_is_stopped_even_with_fresh_cookies(guest, limit):
    limit(enter_code="3/m/ip")
    assert {enter(Client(), "BBB-BBB-BBB").status_code for _ in range(3)} == {400}
    assert enter(Client(), codes.issue(guest)).status_code == 429


def test_a_backup_holds_no_code_nor_the_key_to_guess_one(
    transactional_db, guest, settings, tmp_path
):
    page = client_of(guest).post("/profile/code/", follow=True)
    code = page.context["code"]
    call_command("backup", tmp_path / "backup.gz")
    stolen = gzip.decompress((tmp_path / "backup.gz").read_bytes()).decode()
    assert code not in stolen
    assert code.replace("-", "") not in stolen
    settings.SEALING_KEYS = [settings.SECRET_KEY]
    assert not codes.matching(code)


def test_what_the_receiving_browser_had_is_kept(guest):
    here = new_guest()
    Player.objects.filter(pk=guest.pk).update(speed="fast")
    Player.objects.filter(pk=here.pk).update(speed="slow", coach=True)
    matches, app = [start(guest), start(here)], client_of(here)
    resign(start(here))
    cookie = app.cookies["sessionid"].value
    enter(app, codes.issue(guest))
    assert all(can_open(each, match) for each in (app, client_of(guest)) for match in matches)
    merged = Player.objects.get()
    assert (merged, merged.speed, merged.coach) == (guest, "fast", True)
    assert merged.tallies.get().played == 1
    assert app.cookies["sessionid"].value != cookie


def test_a_merged_daily_attempt_reaches_no_board_until_the_guest_signs_in(guest, member):
    here = new_guest()
    challenge = days.challenge_of(days.begin_today(), Contest(Game.BRISCA, Level.EASY))
    resign(attempts.start_or_resume(here, challenge).match)
    app = client_of(here)
    enter(app, codes.issue(guest))
    assert not Attempt.objects.get(player=guest).ranked
    assert not Entry.objects.exists()
    sign_in(app, member)
    assert Attempt.objects.get(player=member).ranked


def test_a_search_goes_on_under_its_nickname(guest):
    here = new_guest()
    seeking.seek(here, "Nonna", Variant(Game.BRISCA))
    enter(client_of(here), codes.issue(guest))
    assert Seeker.objects.get(player=guest).nickname == "Nonna"


def test_a_guest_who_has_something_to_lose_must_say_that_the_code_is_theirs(guest):
    victim = client_of(new_guest())
    button = button_on(victim, f"/code/?code={codes.issue(guest)}", "Bring my matches here")
    assert press(victim, button).status_code == 400
    assert Player.objects.count() == 2


def test_an_opponents_code_is_refused_and_left_unspent():
    _match, (one, other) = start_with_friends()
    code = codes.issue(other)
    assert "They would see your cards" in enter(client_of(one), code).text
    assert codes.matching(code)


def test_no_seat_under_a_clock_changes_hands(guest):
    match, (one, _other) = start_with_friends()
    Match.objects.filter(pk=match.pk).update(time_control=TimeControl.LIVE)
    assert "Finish the match" in enter(client_of(one), codes.issue(guest)).text
    assert match.seats.filter(player=one).exists()


def test_a_code_entered_where_it_was_made_is_still_good(guest):
    code = codes.issue(guest)
    assert "already has those matches" in enter(client_of(guest), code).text
    assert codes.matching(code)


@pytest.mark.parametrize(("is_active", "status"), [(True, 200), (False, 403)])
def test_a_member_neither_gets_nor_spends_a_code(guest, is_active, status):
    member, code = new_member("Ciro"), codes.issue(guest)
    browser = client_of(member)
    member.user.is_active = is_active
    member.user.save()
    assert enter(browser, code).status_code == status
    browser.post("/profile/code/")
    assert CarryCode.objects.get().player == guest
