"""Fixtures for the people who play."""

import secrets

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.test import Client

from accounts.models import Player, User
from accounts.players import GUEST_TOKEN

PASSWORD = "sota-caballo-rey"


def new_guest():
    return Player.objects.create(guest_token=secrets.token_urlsafe(32))


def new_member(username, **fields):
    user = User.objects.create_user(username, password=PASSWORD, **fields)
    return Player.objects.get_or_create(user=user)[0]


def client_of(player, **options):
    """A test client whose session is this guest's or this user's."""
    client = Client(**options)
    if player.user:
        client.force_login(player.user)
    else:
        session = client.session
        session[GUEST_TOKEN] = player.guest_token
        session.save()
    return client


def sign_in(client, member):
    return client.post("/accounts/login/", {"login": member.user.username, "password": PASSWORD})


def reset_link(user):
    key = default_token_generator.make_token(user)
    return f"/accounts/password/reset/key/{user_pk_to_url_str(user)}-{key}/"


def sign_in_page(page, live_server, player):
    """Give a browser page this player's session."""
    name = settings.SESSION_COOKIE_NAME
    value = client_of(player).cookies[name].value
    page.context.add_cookies([{"name": name, "value": value, "url": live_server.url}])


@pytest.fixture
def guest(db):
    return new_guest()


@pytest.fixture
def member(db):
    return new_member("Ángela")
