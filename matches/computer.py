"""The computer's part in a stored match: its replies and its advice, from views alone."""

import hashlib
from threading import Lock

from django.db import IntegrityError, transaction

from games import bots
from games.bots import Level, talking
from games.rules import AnyMove, AnyView, Ask, Hand, parse_any_move
from games.rules.shuffle import bot_seed
from matches.models import Assist, Reply
from matches.state import MatchState

Turn = tuple[AnyMove, Ask | None]

ADVISER_LEVEL = STAND_IN_LEVEL = Level.HARD

# Several searches at once would end no sooner, and would crowd out the process's quick requests.
ONE_SEARCH_AT_A_TIME = Lock()


def answer(state: MatchState) -> None:
    """Play the computers' moves, until it is a person's turn or the hand is over."""
    if state.awaits_computer:
        for move, ask in _by_the_book(state) if state.match.book else _think(state):
            seat = state.seats[state.hand.public.turn]
            state.play(move, Assist.AUTO if seat.stand_in else None)
            if ask:
                state.call(seat.number, ask)
    hand, partner = state.hand, state.computer_partner_of(state.hand.public.turn)
    if partner is None or state.match.is_over or not isinstance(hand, Hand):
        return
    if talking.promises(hand.view(partner.number)):
        state.call(partner.number, Ask.LOAD)


def advise(state: MatchState, seat: int) -> AnyMove:
    """The hint already given for this turn, so that no reload thinks again, or else a new one."""
    if state.stored.hint:
        return parse_any_move(state.stored.hint)
    return _choose(state.hand.view(seat), ADVISER_LEVEL, _seed(state))


def _think(state: MatchState) -> list[Turn]:
    hand, seed = state.hand, _seed(state)
    turns: list[Turn] = []
    while not hand.public.is_over and (seat := state.seats[hand.public.turn]).is_played_by_computer:
        view = hand.view(seat.number)
        move = _choose(view, Level(seat.level or STAND_IN_LEVEL), seed)
        hand, ask = hand.play(move), None
        # Computers have nothing to tell each other that the other pair should hear.
        if isinstance(hand, Hand) and not state.computer_partner_of(seat.number):
            ask = talking.call_with(view, move)
            hand = hand.call(seat.number, ask) if ask else hand
        turns.append((move, ask))
    return turns


def _by_the_book(state: MatchState) -> list[Turn]:
    """The first replies ever given to this position, so only its first visitor waits for them.

    Bots are deterministic, but not across releases or floating-point libraries. Books are kept
    only for two players, who make no calls.
    """
    played = f"{state.stored.number} {state.stored.moves}"
    key = {"book": state.match.book, "position": hashlib.sha256(played.encode()).hexdigest()[:32]}
    written = Reply.objects.filter(**key).values_list("moves", flat=True)
    moves = written.first()
    if moves is None:
        moves = " ".join(move for move, _ask in _think(state))
        try:
            with transaction.atomic():
                Reply.objects.create(**key, moves=moves)
        except IntegrityError:
            moves = written.get()  # Somebody else was quicker.
    return [(parse_any_move(code), None) for code in moves.split()]


def _choose(view: AnyView, level: Level, seed: int) -> AnyMove:
    return bots.choose(view, level, seed, turnstile=ONE_SEARCH_AT_A_TIME)


def _seed(state: MatchState) -> int:
    return bot_seed(state.match.seed, state.stored.number)
