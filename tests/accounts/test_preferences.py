import pytest
from bs4 import BeautifulSoup

from accounts.models import Player
from tests.support.people import client_of
from tests.support.play import start

pytestmark = pytest.mark.django_db

CHOSEN = {"pack": "spanish", "discs": "off", "speed": "fast", "sounds": "on", "hide_score": "on"}
CHOSEN |= {"portrait": "beret", "back": "lemons", "cloth": "wine"}


def test_a_newcomers_preferences_are_kept_and_shown_again(client):
    page = client.post("/preferences/", CHOSEN, follow=True)
    checked = BeautifulSoup(page.text, "html.parser").select("input[checked]")
    assert {box["name"]: box.get("value", "on") for box in checked} == CHOSEN
    assert Player.objects.get().pointers is False


def test_saving_returns_to_the_table_which_uses_the_new_pack(member):
    table = start(member).get_absolute_url()
    page = client_of(member).post("/preferences/", CHOSEN | {"next": table}, follow=True)
    assert page.request["PATH_INFO"] == table
    assert "cards/spanish.svg" in page.text
    assert "cards/italian.svg" not in page.text


def test_the_way_back_follows_a_change_of_language(client):
    page = BeautifulSoup(client.get("/it/preferences/?next=/es/faq/").text, "html.parser")
    assert page.select_one("[name=next]")["value"] == "/it/faq/"


@pytest.mark.parametrize(
    "target", ["https://example.com/", "//example.com/", "faq", "/a\nb", "/\0"]
)
def test_the_way_back_is_never_off_the_site(client, target):
    assert client.post("/preferences/", CHOSEN | {"next": target}).url == "/preferences/"


def test_an_unknown_choice_changes_nothing(client):
    page = client.post("/preferences/", CHOSEN | {"pack": "tarot"})
    assert page.status_code == 400
    assert "errorlist" in page.text
    assert not Player.objects.exists()
