"""The computer's part in a stored match: its replies and its advice, from views alone."""

import hashlib
from collections.abc import Iterator
from threading import Lock

from django.db import IntegrityError, transaction

from games import bots
from games.bots import Level, talking
from games.rules import AnyMove, AnyView, Ask, parse_any_move
from games.rules.shuffle import bot_seed
from matches.models import Assist, Reply, Seat
from matches.state import MatchState

ADVISER_LEVEL = STAND_IN_LEVEL = Level.HARD

# Several searches at once would end no sooner, and would crowd out the process's quick requests.
ONE_SEARCH_AT_A_TIME = Lock()


def answer(state: MatchState) -> None:
    """Play the computers' moves, until it is a person's turn or the hand is over."""
    if state.match.book and state.awaits_computer:
        for move in _by_the_book(state):
            state.play(move)
    while state.awaits_computer:
        _take_turn(state, state.seats[state.hand.public.turn])
    hand, partner = state.hand_in_pairs, state.computer_partner_of(state.hand.public.turn)
    if hand is None or partner is None or state.match.is_over:
        return
    if talking.promises(hand.view(partner.number)):
        state.call(partner.number, Ask.LOAD)


def advise(state: MatchState, seat: int) -> AnyMove:
    """The hint already given for this turn, so that no reload thinks again, or else a new one."""
    if state.stored.hint:
        return parse_any_move(state.stored.hint)
    return _choose(state.hand.view(seat), ADVISER_LEVEL, _seed(state))


def _take_turn(state: MatchState, seat: Seat) -> None:
    view, in_pairs = state.hand.view(seat.number), state.hand_in_pairs
    move = _choose(view, Level(seat.level or STAND_IN_LEVEL), _seed(state))
    state.play(move, Assist.AUTO if seat.stand_in else None)
    # Computers have nothing to tell each other that the other pair should hear.
    if in_pairs is None or state.computer_partner_of(seat.number):
        return
    if ask := talking.call_with(in_pairs.view(seat.number), move):
        state.call(seat.number, ask)


def _think_ahead(state: MatchState) -> Iterator[AnyMove]:
    hand, seed = state.hand, _seed(state)
    while not hand.public.is_over and (seat := state.seats[hand.public.turn]).level:
        yield (move := _choose(hand.view(seat.number), Level(seat.level), seed))
        hand = hand.play(move)


def _by_the_book(state: MatchState) -> list[AnyMove]:
    """The first replies ever given to this position, so only its first visitor waits for them.

    Bots are deterministic, but not across releases or floating-point libraries. Books are kept
    only for one person against one computer, who make no calls.
    """
    played = f"{state.stored.number} {state.stored.moves}"
    key = {"book": state.match.book, "position": hashlib.sha256(played.encode()).hexdigest()[:32]}
    written = Reply.objects.filter(**key).values_list("moves", flat=True)
    moves = written.first()
    if moves is None:
        moves = " ".join(_think_ahead(state))
        try:
            with transaction.atomic():
                Reply.objects.create(**key, moves=moves)
        except IntegrityError:
            moves = written.get()  # Somebody else was quicker.
    return [parse_any_move(code) for code in moves.split()]


def _choose(view: AnyView, level: Level, seed: int) -> AnyMove:
    return bots.choose(view, level, seed, turnstile=ONE_SEARCH_AT_A_TIME)


def _seed(state: MatchState) -> int:
    return bot_seed(state.match.seed, state.stored.number)
