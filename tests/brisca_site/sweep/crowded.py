"""Every page of the site at its fullest, with the longest names."""

import re
from datetime import timedelta

from django.test import Client
from django.utils import timezone

from accounts.models import Player, User
from games.rules import STOCK_GAMES, Game, Variant
from leaderboard.links import entering
from leaderboard.models import League
from matches.fair_deal import EXAMPLE
from matches.invitations import lobby, rematches
from matches.invitations.models import Reservation
from matches.models import Seat
from matches.moves import current_state
from tests.brisca_site.sweep.routes import all_routes, paths_of, undone
from tests.leaderboard.support import EASY, play_out, played
from tests.support.fit import WIDE_NAME
from tests.support.people import client_of, new_member
from tests.support.play import resign
from tests.support.review import finished_between, give_analysis, position_url, review_url
from tests.support.strangers import paired, seek
from tournaments.models import Entrant, StoredEntry, Tournament

LONGEST_CHOICES = {
    "players": 4,
    "level": "medium",
    "hands_to_win": 3,
    "trick_before_swap": True,
    "signs": True,
}


def crowded_pages(world, prefix=""):
    """The visitor, path and HTML of each. A page that many routes give, like a 404, comes once."""
    fuller = _fuller_pages(world)
    samples = [path for r in all_routes() if not r.is_admin for path in paths_of(r, world)]
    by_game = [route for route in all_routes() if "game" in route.parameters]
    samples += [route.path(world, game=game) for route in by_game for game in Game]
    _lengthen_the_words(world)
    seen = set()
    for visitor in (world.owner, None):
        client = client_of(visitor) if visitor else Client()
        for path in fuller + samples:
            with undone(client):
                response = client.get(prefix + path)
            html, is_special = response.text, path in fuller and response.status_code == 200
            look = frozenset(re.findall(r'(?:class|name)="[^"]*"|<title[^<]*', html))
            if "<html" in html and (is_special or look not in seen):
                seen.add(look)
                yield visitor, prefix + path, html
    assert len(seen) > 40


def _lengthen_the_words(world):
    for letter, player in zip("WM", (world.owner, world.friend), strict=True):
        User.objects.filter(pk=player.user_id).update(username=WIDE_NAME[:-1] + letter)
    for model in (Seat, Reservation):
        model.objects.exclude(nickname="").update(nickname=WIDE_NAME)
    League.objects.update(name=WIDE_NAME * 2)
    Tournament.objects.update(name=WIDE_NAME * 3)
    StoredEntry.objects.update(club=WIDE_NAME * 2)
    Entrant.objects.update(name=WIDE_NAME * 2)
    Player.objects.update(last_choices=dict.fromkeys(STOCK_GAMES, LONGEST_CHOICES))


def _fuller_pages(world):
    """What a route's sample does not show: full boards, an analysis, pairs, people waiting."""
    others = [new_member(WIDE_NAME[:-1] + letter) for letter in "OQ"]
    rival = played(others[0], skill=3)
    pairs = finished_between(world.owner, world.friend, *others)
    against_others = finished_between(world.owner, *others, world.friend)
    for match in (pairs, world.finished):
        give_analysis(match, [(25, 2), (4, 3)])
    closed = world.past.challenge.day.date
    deserted = lobby.invite(world.guest, "Nonna", Variant(Game.BRISCA, 4, trick_before_swap=True))
    for player in (world.friend, world.owner):
        lobby.join(deserted.pk, player, "")
    deserted.reservations.exclude(player=world.owner).update(
        seen_at=timezone.now() - timedelta(minutes=5)
    )
    link = entering.make(others[0], "", EASY)
    play_out(link.opener, skill=3), play_out(entering.enter(world.owner, "", link))
    play_out(entering.enter(world.guest, "Nonna", link))
    entering.enter(others[1], "", link)
    back = entering.make(world.guest, "Nonna", EASY, return_of=link)
    rated, _ = paired(world.friend, world.owner, *others)
    resign(rated)
    seek(world.friend, players=4)
    clocked = lobby.invite(others[0], "", Variant(Game.BRISCA, 4), public=True)
    for player in (others[1], world.guest, world.owner):
        clocked = lobby.join(clocked.pk, player, "" if player.user else "Nonna")
    lobby.invite(others[0], "", Variant(Game.BRISCA, 4), public=True)
    asking = lobby.invite(world.owner, "", Variant(Game.BRISCA), invitee=world.friend)
    asked = lobby.invite(others[1], "", Variant(Game.BRISCA), invitee=world.owner)
    return [
        *(each.get_absolute_url() for each in (rated, clocked.match, asking, asked)),
        *(f"/players/{WIDE_NAME[:-1]}{letter}/" for letter in "WM"),
        "/ladder/?game=briscola",
        link.get_absolute_url(),
        back.get_absolute_url(),
        *(f"/leaderboard/?level=easy&date={closed}&period={span}" for span in ("day", "week")),
        "/leaderboard/?level=easy",
        f"/leaderboard/compare/{rival.pk}/",
        f"/leagues/{world.league.pk}/?level=easy&date={closed}",
        f"/leagues/{world.league.pk}/?level=easy&date={closed + timedelta(days=3)}",
        pairs.get_absolute_url(),
        review_url(pairs),
        *(position_url(pairs, step) for step in (1, 4, 40)),
        review_url(world.finished),
        deserted.get_absolute_url(),
        rematches.ask(current_state(pairs.pk), world.friend).get_absolute_url(),
        rematches.ask(current_state(against_others.pk), world.owner).get_absolute_url(),
        EXAMPLE.check_url,
    ]
