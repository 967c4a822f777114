"""The same people at one private table after another."""

from games.bots import Level
from games.rules import Game, Variant
from matches.models import Occasion, Seat
from matches.moves import Command, current_state, make_move
from matches.starting import Terms, start_match
from tests.support.people import client_of


def seat_together(people, game=Game.BRISCOLA, **terms):
    """`people` is by seat, with None for a computer. Each guest is named after their id."""
    seats = [
        Seat(number=number, player=player, nickname="" if player.user else f"G{player.pk}")
        for number, player in enumerate(people)
        if player
    ]
    terms = Terms(**{"occasion": Occasion.FRIENDS, "help_allowed": False} | terms)
    return start_match(Variant(game, len(people), 1), seats, Level.EASY, terms)


def lost_by(seat, people, **options):
    match = seat_together(people, **options)
    return make_move(current_state(match.pk), seat, 0, Command.RESIGN).match


def next_card(match):
    """Whose turn it is, and what they would post."""
    state = current_state(match.pk)
    turn = state.hand.public.turn
    return state.seats[turn].player, {"ply": state.match.ply, "move": state.hand.view(turn).hand[0]}


def play_with_note(match, note):
    """Returns its author."""
    author, card = next_card(match)
    response = client_of(author).post(f"/matches/{match.pk}/move/", card | {"note": note})
    assert response.status_code == 302
    return author
