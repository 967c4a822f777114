"""Whoever holds a backup has every row and the generated secret, and can sign nobody in."""

import base64
import gzip
import json
from importlib import import_module

import pytest
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.apps import apps
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore as PlainStore
from django.contrib.sessions.models import Session
from django.core import checks, signing
from django.core.management import call_command
from django.db import connection
from django.test import Client

from accounts.models import User
from accounts.staff_sessions import PROVED_AT
from brisca_site.environment import sealing_keys
from tests.accounts.test_second_factor import ASK, HOME, code_of
from tests.support.people import PASSWORD, client_of, new_member, reset_link, sign_in
from tests.support.play import start

SEALING = import_module("accounts.migrations.0006_seal_sessions_and_second_factors")
GIVEN = "s" * 50


@pytest.fixture
def staff(db):
    return new_member("Ciro", is_staff=True, is_superuser=True)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.gz"


def with_cookie(value):
    client = Client()
    client.cookies["sessionid"] = value
    return client


def pending_key(browser):
    browser.post("/accounts/reauthenticate/", {"password": PASSWORD})
    return browser.get(f"{HOME}on/").context["form"].secret


def turn_on(browser):
    key = pending_key(browser)
    browser.post(f"{HOME}on/", {"code": code_of(key)})
    return key


def test_a_backup_has_no_cookie_and_no_key(transactional_db, staff, file, settings, capsys):
    browser, other = client_of(staff), client_of(new_member("Pepa", is_staff=True))
    keys = [turn_on(browser), pending_key(other), *settings.SEALING_KEYS]
    keys += [each.cookies["sessionid"].value for each in (browser, other)]
    call_command("backup", file)
    text = gzip.decompress(file.read_bytes()).decode()
    assert [key for key in keys if key in text] == []
    assert Authenticator.objects.get(type="recovery_codes").data["seed"].startswith("gAAAA")
    for row in Session.objects.all():
        assert PlainStore().decode(row.session_data) == {}
        assert get_user(with_cookie(row.pk)).is_anonymous
    assert str(settings.SEALING_KEY_FILE) in capsys.readouterr().out


def test_without_the_key_a_restore_is_whole_for_players_and_names_who_is_locked_out(
    transactional_db, staff, member, guest, file, settings, capsys
):
    turn_on(client_of(staff))
    tables = [(client_of(each), start(each).get_absolute_url()) for each in (member, guest)]
    call_command("backup", file)
    call_command("flush", interactive=False)
    settings.SEALING_KEYS = ["another"]
    call_command("restore", file)
    assert "second factor of Ciro" in capsys.readouterr().out
    assert [browser.get(table).status_code for browser, table in tables] == [200, 200]
    call_command("reset_second_factor", "Ciro")
    assert sign_in(Client(), staff).url == "/"


def test_the_secret_and_the_rows_make_no_link(staff, client):
    address = EmailAddress.objects.create(user=staff.user, email="ciro@example.com")
    forged = EmailAwarePasswordResetTokenGenerator().make_token(staff.user)
    real = reset_link(staff.user)
    assert client.get(f"{real.partition('-')[0]}-{forged}/").status_code == 200
    assert client.get(real).status_code == 302
    client.post(f"/accounts/confirm-email/{signing.dumps(address.pk, salt='account')}/")
    assert not EmailAddress.objects.get().verified


def test_the_cache_has_no_cookie(staff, client):
    client.get("/accounts/login/")
    client.post("/accounts/login/", {"login": "Ciro", "password": PASSWORD, "page_id": "a" * 22})
    with connection.cursor() as cursor:
        cursor.execute("SELECT value FROM brisca_cache")
        stored = b"".join(base64.b64decode(value) for (value,) in cursor.fetchall())
    assert b"gAAAA" in stored
    assert client.cookies["sessionid"].value.encode() not in stored


def test_no_session_holds_the_servers_environment(member, monkeypatch):
    monkeypatch.setenv("BRISCA_SECRET_KEY", GIVEN)
    browser = client_of(member, BRISCA_SECRET_KEY=GIVEN)  # As granian passes it on.
    browser.post("/accounts/email/", {"email": "new@example.com", "action_add": ""})
    held = json.dumps(dict(browser.session.items()))
    assert ("example.com" in held, GIVEN in held) == (True, False)


class TestUpgrading:
    def old_session(self, player, **more):
        session = PlainStore()
        session.update(dict(client_of(player).session.items()) | more)
        session.pop(PROVED_AT, None)
        session.save()
        return with_cookie(session.session_key)

    def test_players_stay_signed_in_and_no_old_cookie_is_ever_staffs(self, staff, member, guest):
        table = start(guest).get_absolute_url()
        browsers = [self.old_session(each) for each in (staff, member, guest)]
        Session.objects.create(session_key="damaged", expire_date="2030-01-01T00:00Z")
        SEALING.seal_sessions(apps, None)
        assert not Session.objects.filter(pk__in=[b.cookies["sessionid"].value for b in browsers])
        assert browsers[0].get("/admin/").status_code == 302
        assert browsers[1].get("/profile/name/").status_code == 200
        assert browsers[2].get(table).status_code == 200
        User.objects.update(is_staff=True)
        assert browsers[1].get("/admin/").status_code == 302

    def test_a_held_request_is_dropped(self, member):
        browser = self.old_session(member, account_reauthentication_state={"request": GIVEN})
        SEALING.seal_sessions(apps, None)
        assert GIVEN not in json.dumps(dict(browser.session.items()))

    def test_a_second_factor_goes_on_working(self, staff, client):
        key = "JBSWY3DPEHPK3PXP"
        Authenticator.objects.create(user=staff.user, type="totp", data={"secret": key})
        SEALING.seal_second_factors(apps, None)
        assert key not in str(Authenticator.objects.get().data)
        sign_in(client, staff)
        client.post(ASK, {"code": code_of(key)})
        assert get_user(client) == staff.user


class TestWhereTheKeyComesFrom:
    def keys(self, folder):
        folder.mkdir(exist_ok=True)
        return sealing_keys(folder / "sealing-key", folder / "secret")

    def test_it_is_generated_once(self, tmp_path):
        assert self.keys(tmp_path) == self.keys(tmp_path) != self.keys(tmp_path / "another")
        assert (tmp_path / "sealing-key").stat().st_mode & 0o077 == 0

    def test_machines_that_share_a_secret_share_it_and_lose_none(self, tmp_path, monkeypatch):
        [generated] = self.keys(tmp_path)
        monkeypatch.setenv("BRISCA_SECRET_KEY", GIVEN)
        assert (self.keys(tmp_path), self.keys(tmp_path / "new")) == ([GIVEN, generated], [GIVEN])
        monkeypatch.setenv("BRISCA_SEALING_KEY", "k" * 50)
        assert self.keys(tmp_path) == ["k" * 50, GIVEN, generated]

    def test_a_secret_that_backups_have_held_is_the_last_choice(
        self, tmp_path, monkeypatch, settings
    ):
        [generated] = self.keys(tmp_path)
        settings.SECRET_FILE = tmp_path / "secret"
        settings.SECRET_FILE.write_text(GIVEN)
        monkeypatch.setenv("BRISCA_SECRET_KEY", GIVEN)
        assert self.keys(tmp_path) == [generated, GIVEN]
        found = checks.run_checks(include_deployment_checks=True)
        assert "brisca.W003" in [each.id for each in found]

    def test_a_given_secret_is_in_no_backup(self, transactional_db, settings, file):
        settings.SEALING_KEYS = [settings.SECRET_KEY]
        call_command("backup", file)
        assert settings.SECRET_KEY.encode() not in gzip.decompress(file.read_bytes())
