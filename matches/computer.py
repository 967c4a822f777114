"""The computer's part in a stored match: its replies and its advice, from views alone."""

import hashlib
from contextlib import nullcontext
from threading import Lock

from django.db import IntegrityError, transaction

from games import bots
from games.bots import Level
from games.rules import Move, View, parse_move
from games.rules.shuffle import bot_seed
from matches.models import Assist, Reply
from matches.state import MatchState

ADVISER_LEVEL = STAND_IN_LEVEL = Level.HARD

# Several searches at once would end no sooner, and would crowd out the process's quick requests.
ONE_SEARCH_AT_A_TIME = Lock()


def answer(state: MatchState) -> None:
    """Play the computers' moves, until it is a person's turn or the hand is over."""
    if not state.awaits_computer:
        return
    for move in _by_the_book(state) if state.match.book else _think(state):
        standing_in = state.seats[state.hand.public.turn].stand_in
        state.play(move, Assist.AUTO if standing_in else None)


def advise(state: MatchState, seat: int) -> Move:
    """The hint already given for this turn, so that no reload thinks again, or else a new one."""
    if state.stored.hint:
        return parse_move(state.stored.hint)
    return _choose(state.hand.view(seat), ADVISER_LEVEL, _seed(state))


def _think(state: MatchState) -> list[Move]:
    hand, seed = state.hand, _seed(state)
    moves: list[Move] = []
    while not hand.public.is_over and (seat := state.seats[hand.public.turn]).is_played_by_computer:
        move = _choose(hand.view(seat.number), Level(seat.level or STAND_IN_LEVEL), seed)
        moves.append(move)
        hand = hand.play(move)
    return moves


def _by_the_book(state: MatchState) -> list[Move]:
    """The first replies ever given to this position, so only its first visitor waits for them.

    Bots are deterministic, but not across releases or floating-point libraries.
    """
    played = f"{state.stored.number} {state.stored.moves}"
    key = {"book": state.match.book, "position": hashlib.sha256(played.encode()).hexdigest()[:32]}
    written = Reply.objects.filter(**key).values_list("moves", flat=True)
    moves = written.first()
    if moves is None:
        moves = " ".join(_think(state))
        try:
            with transaction.atomic():
                Reply.objects.create(**key, moves=moves)
        except IntegrityError:
            moves = written.get()  # Somebody else was quicker.
    return [parse_move(code) for code in moves.split()]


def _choose(view: View, level: Level, seed: int) -> Move:
    with ONE_SEARCH_AT_A_TIME if bots.will_search(view, level) else nullcontext():
        return bots.choose(view, level, seed)


def _seed(state: MatchState) -> int:
    return bot_seed(state.match.seed, state.stored.number)
