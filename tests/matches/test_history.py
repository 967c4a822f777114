from django.utils import timezone

from games.rules import Game
from matches.models import Match
from tests.support.people import client_of
from tests.support.play import start


def test_newer_matches_do_not_crowd_out_one_that_can_be_resumed(guest):
    link, client = start(guest, Game.BRISCA).get_absolute_url(), client_of(guest)
    for _ in range(5):
        start(guest, Game.BRISCOLA)
    assert link in client.get("/").text
    Match.objects.filter(game=Game.BRISCOLA).update(deadline=timezone.now())
    assert link in client.get("/").text
