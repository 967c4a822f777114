"""With the site's real hashers, which the other tests swap for a quick one."""

from collections import Counter

import pytest
from django.contrib.auth import get_user, hashers
from django.test import Client

from accounts.models import User
from accounts.passwords import Argon2Hasher
from brisca_site.settings import PASSWORD_HASHERS
from tests.support.people import PASSWORD, client_of, new_member

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _real_hashers(settings, monkeypatch):
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    monkeypatch.setattr(hashers.PBKDF2PasswordHasher, "iterations", 1000)


def member_with_old_hash(name, **fields):
    player = new_member(name, **fields)
    player.user.password = hashers.make_password(PASSWORD, hasher="pbkdf2_sha256")
    player.user.save()
    return player


def sign_in(login, password=PASSWORD):
    client = Client()
    client.post("/accounts/login/", {"login": login, "password": password})
    return client


def test_an_old_hash_is_upgraded_and_signs_nobody_out():
    player = member_with_old_hash("Ángela")
    phone = client_of(player)
    laptop = sign_in("Ángela")
    assert User.objects.get().password.startswith("argon2$argon2id$")
    assert get_user(phone) == get_user(laptop) == get_user(sign_in("Ángela")) == player.user


def test_a_new_password_still_signs_the_others_out():
    player, new = member_with_old_hash("Ángela"), "as-de-oros-11"
    phone, tablet, laptop = client_of(player), sign_in("Ángela"), sign_in("Ángela")
    answers = {"oldpassword": PASSWORD, "password1": new, "password2": new}
    laptop.post("/accounts/password/change/", answers)
    assert [get_user(c).is_authenticated for c in (phone, tablet, laptop)] == [False, False, True]


def test_an_upgrade_does_not_undo_a_password_set_meanwhile():
    signing_in = member_with_old_hash("Ángela").user
    user = User.objects.get()
    user.set_password("as-de-oros-11")
    user.save()
    assert signing_in.check_password(PASSWORD)
    assert User.objects.get().password == user.password


def test_a_wrong_password_takes_as_many_hashes_whoever_gives_the_address(monkeypatch):
    member_with_old_hash("Old", email="old@example.com")
    new_member("New", email="new@example.com")
    for name in ("Ana", "Bea"):
        new_member(name, email="shared@example.com")
    work = Counter()

    def count(hasher, method):
        real = getattr(hasher, method)

        def counted(self, *args):
            work[self.algorithm] += 1
            return real(self, *args)

        monkeypatch.setattr(hasher, method, counted)

    count(hashers.PBKDF2PasswordHasher, "encode")  # Which it also verifies with.
    count(Argon2Hasher, "encode")
    count(Argon2Hasher, "verify")
    for name in ("old", "new", "shared", "nobody"):
        work.clear()
        sign_in(f"{name}@example.com", "wrong")
        assert work == {"argon2": 3, "pbkdf2_sha256": 1}, name
