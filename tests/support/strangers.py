"""Matches under a clock, and the people who are paired for them."""

from games.bots import Level
from games.rules import Game, Variant
from matches.models import Match, Seat
from matches.moves import current_state
from matches.starting import start_match
from ratings.models import Rating
from ratings.pairing import seeking
from ratings.trust import PROVEN_BY_WINS
from tests.support.people import new_member
from tests.support.play import finish_hand, play_until, resign

BRISCOLA = {"game": "briscola", "players": 2}


def members(count):
    return [new_member(name) for name in ("Ana", "Beppe", "Ciro", "Dora", "Elio", "Fina")[:count]]


def seek(player, players=2, game=Game.BRISCOLA):
    seeking.seek(player, "" if player.user else "Nonna", Variant(game, players))
    return seeking.check_in(player).match


def paired(*people):
    """The match, and the players by seat."""
    for player in people:
        match = seek(player, len(people))
    return match, [seat.player for seat in current_state(match.pk).seats]


def rated_table(*people):
    """In these seats, with no search."""
    seats = [Seat(number=number, player=each) for number, each in enumerate(people)]
    terms = seeking.terms_among_strangers(rated=True)
    return start_match(Variant(Game.BRISCOLA, len(people)), seats, Level.MEDIUM, terms)


def under_way(match):
    """Everybody has made a first move."""
    return play_until(match, lambda state: state.hand.public.tricks)


def concede(match, seat=0):
    """Late enough for it to count in full."""
    finish_hand(match)
    return resign(match, seat)


def proven(*people, players=2):
    """Newcomers in all but that matches with them count in full."""
    for player in people:
        player.ratings.create(game=Game.BRISCOLA, players=players, computer_wins=PROVEN_BY_WINS)
    return people


def reloaded(match):
    return Match.objects.get(pk=match.pk)


def rated_at(player, points, game=Game.BRISCOLA, players=2, **fields):
    fields = {"deviation": 60, "is_settled": True, "played": 30, **fields}
    return Rating.objects.create(player=player, game=game, players=players, points=points, **fields)


def points_of(player):
    return player.ratings.get().points
