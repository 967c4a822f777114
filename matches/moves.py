"""What a person may do in a match, and when."""

from collections.abc import Callable
from enum import StrEnum
from uuid import UUID

from django.utils.translation import gettext as _

from games.rules import SWAP, AnyMove, AnyView, Ask, Card
from games.rules.chiamata.auction import PASS, THROW_IN
from matches import clock, computer, store
from matches.models import Assist, Leaving
from matches.state import MatchState


class Command(StrEnum):
    """The moves that are not in the rule book."""

    AUTO = "auto"
    NEXT = "next"
    RESIGN = "resign"
    DECLINE = "decline"  # Resigning, but only while that costs nothing.


class MoveError(Exception):
    """Nothing was changed. The message is for the player, and `state` is the match as it is."""

    def __init__(self, message: str, state: MatchState) -> None:
        super().__init__(message)
        self.state = state


class StaleError(MoveError):
    """The match has moved on, or it is somebody else's turn."""


class NotAllowedError(MoveError):
    """The rules or the match's terms forbid it."""


def current_state(match_id: UUID) -> MatchState:
    """The match as of now: a time limit takes effect here, whether or not a job has run."""
    return store.catch_up(store.load(match_id))


def make_move(
    state: MatchState,
    seat: int,
    ply: int,
    move: AnyMove | Command,
    call: Ask | None = None,
    on_written: Callable[[MatchState], None] | None = None,
) -> MatchState:
    """Apply a move that answers `ply`, once, with its call and the computers' replies."""

    def change(state: MatchState) -> None:
        _require_in_play(state)
        _require_seat_kept(state, seat)
        if call:
            _require_call(state, seat, ply, move)
        if move is Command.RESIGN:
            state.leave(seat, Leaving.RESIGNED)
        elif move is Command.DECLINE:
            _decline(state, seat)
        elif move is Command.NEXT:
            _ask_for_next_hand(state, seat, ply)
        elif move is Command.AUTO:
            _require_help(state, seat, ply)
            state.play(computer.advise(state, seat), Assist.AUTO)
        else:
            _require_turn(state, seat, ply)
            _require_legal(state, seat, move)
            clock.charge(state)
            state.play(move)
        if call:
            state.call(seat, call)

    return store.update(state, change, on_written)


def take_hint(state: MatchState, seat: int, ply: int) -> MatchState:
    """Mark the coming move as hinted. The table shows the hint for as long as that holds."""

    def change(state: MatchState) -> None:
        _require_in_play(state)
        _require_help(state, seat, ply)
        state.stored.assists[state.next_move_key] = Assist.HINT.value
        state.stored.hint = computer.advise(state, seat)

    return store.update(state, change)


def require_talk(state: MatchState) -> None:
    if state.match.no_talk:
        raise NotAllowedError(_("There is no talk at this table."), state)


def _decline(state: MatchState, seat: int) -> None:
    if not (state.match.is_in_days and state.is_yet_to_begin):
        raise NotAllowedError(_("The match has begun, so it is too late to decline it."), state)
    state.leave(seat, Leaving.RESIGNED)


def _ask_for_next_hand(state: MatchState, seat: int, ply: int) -> None:
    _require_ply(state, ply)
    if not state.hand.public.is_over:
        raise NotAllowedError(_("This hand is still being played."), state)
    state.seats[seat].ready = True


def _require_in_play(state: MatchState) -> None:
    if state.match.is_over or state.match.is_overdue:
        raise StaleError(_("This match is over."), state)


def _require_seat_kept(state: MatchState, seat: int) -> None:
    if state.seats[seat].has_resigned:
        raise StaleError(_("You resigned, so the computer finishes the match."), state)
    if state.seats[seat].has_forfeited:
        raise StaleError(_("Your time ran out, so the computer finishes the match."), state)


def _require_ply(state: MatchState, ply: int) -> None:
    if ply != state.match.ply:
        raise StaleError(_("The match had already moved on. This is the table now."), state)


def _require_turn(state: MatchState, seat: int, ply: int) -> None:
    _require_ply(state, ply)
    if state.hand.public.is_over:
        raise NotAllowedError(_("This hand is over."), state)
    if state.hand.public.turn != seat:
        raise StaleError(_("It is not your turn."), state)


def _require_help(state: MatchState, seat: int, ply: int) -> None:
    if not state.match.help_allowed:
        raise NotAllowedError(_("There are no hints or auto-play in this match."), state)
    _require_turn(state, seat, ply)


def _require_call(state: MatchState, seat: int, ply: int, move: AnyMove | Command) -> None:
    require_talk(state)
    if not (isinstance(move, Card) or move is Command.AUTO):
        raise NotAllowedError(_("A call goes with a card that you play."), state)
    _require_turn(state, seat, ply)
    if not state.may_call(seat):
        cause = _("You may call once a trick, after the first, to a partner who has yet to play.")
        raise NotAllowedError(cause, state)


def _require_legal(state: MatchState, seat: int, move: AnyMove) -> None:
    if move not in state.hand.view(seat).legal:
        raise NotAllowedError(why_not(state.hand.view(seat), move), state)


def why_not(view: AnyView, move: AnyMove) -> str:
    """For a move that is not legal, on the seat's turn."""
    if move == SWAP:
        return _("You cannot swap now.")
    if move == THROW_IN:
        return _("You cannot throw this deal in.")
    if view.public.trump:
        return (
            _("You do not hold that card.") if isinstance(move, Card) else _("You cannot bid now.")
        )
    if PASS not in view.legal:
        return _("You have won the auction: name trumps.")
    return _("Bid beyond the last bid, or pass.")
