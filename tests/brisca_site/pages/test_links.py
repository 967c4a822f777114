"""Links as they travel: what the site gives out, and what comes back."""

from urllib.parse import urlsplit

import pytest
from django.test import Client

from leaderboard.leagues import membership
from tests.support.people import PASSWORD, client_of, new_member
from tests.support.processes import wait_until
from tests.support.review import review_url


def test_a_link_opens_with_the_sentences_punctuation_stuck_to_it(world, client):
    links = [
        world.invitation.get_absolute_url(),
        f"/leagues/join/{world.league.invitation}/",
        review_url(world.finished),
        "/it/daily/",
    ]
    for link in links:
        for stuck in (".", ")", ").", ",", "!", "]", "»", "…", "%22", ">"):
            assert client.get(link + stuck).url == link
            assert client.get(link.rstrip("/") + stuck).url == link
    assert client.get("/nowhere/).").status_code == 404
    assert client.get("/%2Felse.example/).").status_code == 404


def test_every_link_given_out_names_the_public_address(world, settings):
    settings.SITE_URL = urlsplit("https://cards.example")
    client = client_of(world.owner)
    for path in (
        world.invitation.get_absolute_url(),
        f"{world.league.get_absolute_url()}members/",
        review_url(world.finished),
        world.daily.match.get_absolute_url(),
        "/faq/",
        "/robots.txt",
        "/sitemap.xml",
    ):
        page = client.get(path).text
        assert ("https://cards.example/" in page, "testserver" in page) == (True, False), path


@pytest.mark.parametrize(
    ("host", "given"), [("localhost:8000", "192.168.1.5:8000"), ("testserver", "testserver")]
)
def test_a_link_made_on_the_hosts_own_machine_names_its_network(world, settings, host, given):
    settings.LAN_URL, path = "http://192.168.1.5:8000", world.invitation.get_absolute_url()
    assert f"http://{given}{path}" in client_of(world.owner).get(path, headers={"Host": host}).text


def test_links_in_mail_name_the_public_address(transactional_db, settings, mailoutbox):
    settings.SITE_URL, settings.EMAIL_ENABLED = urlsplit("https://cards.example"), True
    new_member("Ciro").user.emailaddress_set.create(email="ciro@example.org", verified=True)
    Client().post("/accounts/password/reset/", {"email": "ciro@example.org"})
    for name in ("ana", "ciro"):
        form = {"username": f"{name}2", "email": f"{name}@example.org"}
        Client().post("/accounts/signup/", form | {"password1": PASSWORD, "password2": PASSWORD})
    wait_until(lambda: len(mailoutbox) == 3)
    for mail in mailoutbox:
        assert "https://cards.example/accounts/" in mail.body
        assert "testserver" not in mail.body


def test_a_link_that_does_not_open_says_why(world):
    membership.remove(world.owner, world.league, world.friend.memberships.get().pk)
    expected = {
        world.in_play.get_absolute_url(): "still being played",
        world.daily.match.get_absolute_url(): "once their challenge has closed",
        f"/matches/{world.league.pk}/": "no match at this address",
        world.league.get_absolute_url(): "not in this league",
    }
    for path, reason in expected.items():
        response = client_of(world.friend).get(path)
        assert (response.status_code, reason in response.text) == (404, True)
    for match in (world.in_play, world.live):
        assert "Sign in, if the match is yours" in Client().get(match.get_absolute_url()).text
    assert "once it is over" in client_of(world.owner).get(review_url(world.live)).text
