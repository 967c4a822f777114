"""Reading and driving the table page through the test client."""

from bs4 import BeautifulSoup

from games.bots import Level
from games.rules import Game, Variant
from matches.models import Occasion, Seat, TimeControl
from matches.moves import current_state
from matches.starting import Opening, Terms, start_against_computer, start_match
from tests.support.hands import cards, stacked
from tests.support.people import new_guest

HTMX = {"HX-Request": "true"}


def soup_of(response):
    return BeautifulSoup(response.content, "html.parser")


def offered(soup):
    return [button["value"] for button in soup.select("button[name=move]")]


def cards_in(element):
    return [card["data-card"] for card in element.select("[data-card]")]


def post_move(client, match, move, ply=None, **options):
    ply = current_state(match.pk).match.ply if ply is None else ply
    return client.post(f"/matches/{match.pk}/move/", {"ply": ply, "move": move}, **options)


def start_stacked(player, top, game=Game.BRISCA, leader=0, level=Level.MEDIUM):
    opening = Opening(stacked(top), leader, ())
    return start_against_computer(player, Variant(game), level, Terms(seed="a seed"), opening)


def start_talking(
    player, hand, partners, game=Game.BRISCOLA, face_up="6c", level=Level.MEDIUM, signs=True
):
    """In pairs, with the player to lead the second trick, and with these cards. Cups are trumps."""
    (*mine, my_draw), (*theirs, their_draw) = hand.split(), partners.split()
    first = ["7e", "2e", "4e", "5e"]
    dealt = [first[0], *mine, first[1], "2o", "2b", first[2], *theirs, first[3], "Jb", "Cb"]
    deck = stacked(" ".join([*dealt, face_up, my_draw, "Je", their_draw, "Ce"]))
    opening, variant = Opening(deck, 0, cards(" ".join(first))), Variant(game, 4, signs=signs)
    return start_against_computer(player, variant, level, Terms(seed="a seed"), opening)


def start_in_days(people=2, players=2, game=Game.BRISCOLA, days=1, guests=(), **rules):
    timing = {"time_control": TimeControl.DAYS, "days": days}
    return start_with_friends(people, players, game, timing, guests, **rules)


def start_with_friends(people=2, players=2, game=Game.BRISCOLA, timing=None, guests=(), **rules):
    """The match, and its guests by seat."""
    guests = [*guests, *(new_guest() for _ in range(people - len(guests)))]
    seats = [Seat(number=n, player=guest, nickname=f"Friend{n}") for n, guest in enumerate(guests)]
    terms = Terms(occasion=Occasion.FRIENDS, help_allowed=False, seed="a seed", **timing or {})
    return start_match(Variant(game, players, **rules), seats, Level.EASY, terms), guests
