"""The computer's part in a stored match: its replies and its advice, from views alone."""

import hashlib

from games import bots
from games.bots import Level
from games.rules import Move, parse_move
from games.rules.shuffle import bot_seed
from matches.models import Reply
from matches.state import MatchState

STAND_IN_LEVEL = Level.HARD


def think(state: MatchState) -> list[Move]:
    """The computers' moves from here until it is a person's turn or the hand is over."""
    hand, seed = state.hand, _seed(state)
    replies: list[Move] = []
    while not (state.match.is_over or hand.public.is_over):
        seat = state.seats[hand.public.turn]
        if not seat.is_played_by_computer:
            break
        move = bots.choose(hand.view(seat.number), Level(seat.level or STAND_IN_LEVEL), seed)
        replies.append(move)
        hand = hand.play(move)
    return replies


def by_the_book(state: MatchState, replies: list[Move]) -> list[Move]:
    """The first replies ever given to this position, which are these if it is new.

    Bots are deterministic, but not across releases or floating-point libraries.
    """
    book = state.match.book
    if not book or not replies:
        return replies
    played = f"{state.stored.number} {state.stored.moves}"
    position = hashlib.sha256(played.encode()).hexdigest()[:32]
    proposed = Reply(book=book, position=position, moves=" ".join(replies))
    Reply.objects.bulk_create([proposed], ignore_conflicts=True)
    first = Reply.objects.values_list("moves", flat=True).get(book=book, position=position)
    return [parse_move(code) for code in first.split()]


def advise(state: MatchState, seat: int) -> bots.Hint:
    return bots.hint(state.hand.view(seat), _seed(state))


def _seed(state: MatchState) -> int:
    return bot_seed(state.match.seed, state.stored.number)
