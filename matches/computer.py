"""The computer's part in a stored match: its replies and its advice, from views alone."""

import hashlib

from django.db import IntegrityError, transaction

from games import bots
from games.bots import Level
from games.rules import Hand, Move, parse_move
from games.rules.shuffle import bot_seed
from matches.models import Reply
from matches.state import MatchState

STAND_IN_LEVEL = Level.HARD


def replies(state: MatchState) -> list[Move]:
    """The computers' moves from here until it is a person's turn or the hand is over."""
    if not _computer_is_to_play(state, state.hand):
        return []
    return _by_the_book(state) if state.match.book else _think(state)


def advise(state: MatchState, seat: int) -> bots.Hint:
    return bots.hint(state.hand.view(seat), _seed(state))


def _think(state: MatchState) -> list[Move]:
    hand, seed = state.hand, _seed(state)
    moves: list[Move] = []
    while _computer_is_to_play(state, hand):
        seat = state.seats[hand.public.turn]
        move = bots.choose(hand.view(seat.number), Level(seat.level or STAND_IN_LEVEL), seed)
        moves.append(move)
        hand = hand.play(move)
    return moves


def _computer_is_to_play(state: MatchState, hand: Hand) -> bool:
    in_play = not (state.match.is_over or hand.public.is_over)
    return in_play and state.seats[hand.public.turn].is_played_by_computer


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


def _seed(state: MatchState) -> int:
    return bot_seed(state.match.seed, state.stored.number)
