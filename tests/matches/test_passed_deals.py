import pytest
from django.test import Client

from matches.models import Tally
from matches.state import MOST_PASSED_DEALS
from tests.support.chiamata import seated
from tests.support.people import client_of
from tests.support.play import finish_match, play_until
from tests.support.tables import offered, soup_of

pytestmark = pytest.mark.django_db


def test_five_who_keep_passing_are_warned_and_then_the_match_is_called_off():
    match, guests = seated()
    client, table = client_of(guests[0]), match.get_absolute_url()
    play_until(match, lambda state: len(state.match.points) == MOST_PASSED_DEALS - 1)
    assert "1 more passed deal calls the match off" in client.get(table).text
    ended = finish_match(match).match
    assert (ended.is_aborted, len(ended.points)) == (True, MOST_PASSED_DEALS)
    assert soup_of(client.get(table)).h2.text == "Called off: 15 deals were passed"
    assert not Tally.objects.exists()
    assert {client.get(table + page).status_code for page in ("review/", "record.json")} == {200}


def test_a_watcher_is_never_asked_to_bid():
    page = soup_of(Client().get(seated()[0].get_absolute_url()))
    assert page.select_one(".status__turn").text.startswith("Waiting for")
    assert not offered(page)
