"""Playing stored matches through the move service."""

import random
from types import SimpleNamespace
from unittest.mock import patch

from games.bots import Level
from games.rules import Game, Variant
from matches.moves import Command, current_state, make_move
from matches.starting import Terms, start_against_computer


def seeded_deals(seed):
    """A context in which the secret seeds of new matches follow from this one."""
    chance = random.Random(seed)
    seeded = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
    return patch("games.rules.shuffle.secrets", seeded)


def start(player, game=Game.BRISCOLA, players=2, level=Level.EASY, seed="a seed", **rules):
    return start_against_computer(player, Variant(game, players, **rules), level, Terms(seed=seed))


def first_card(view):
    """Or, in an auction, the pass or the first suit."""
    return view.hand[0] if view.public.trump else view.legal[0]


def step(state, choose=first_card):
    """One move by whichever person the match is waiting for."""
    if state.hand.public.is_over:
        seat = next(s for s in state.seats if not (s.is_played_by_computer or s.ready))
        return make_move(state, seat.number, state.match.ply, Command.NEXT)
    turn = state.hand.public.turn
    return make_move(state, turn, state.match.ply, choose(state.hand.view(turn)))


def play_until(match, reached, choose=first_card):
    state = current_state(match.pk)
    while not reached(state):
        state = step(state, choose)
    return state


def finish_hand(match, choose=first_card):
    return play_until(match, lambda state: state.hand.public.is_over, choose)


def finish_match(match, choose=first_card):
    return play_until(match, lambda state: state.match.is_over, choose)


def resign(match, seat=0):
    return make_move(current_state(match.pk), seat, 0, Command.RESIGN)
