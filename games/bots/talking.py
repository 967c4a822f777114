"""What the computer says to a person who is its partner. Every level speaks by the same rules."""

from typing import TypeGuard

from games.bots.bitboards import HEAVY
from games.rules import AnyMove, AnyView, Ask, Card, View, beats, hand_winner
from games.rules.tricks import winning_position


def has_partner(view: AnyView) -> TypeGuard[View]:
    return view.public.variant.has_partners


def call_with(view: AnyView, move: AnyMove) -> Ask | None:
    """What it calls as it plays: to load a sure trick, or to trump a rich one that it cannot."""
    if not (has_partner(view) and isinstance(move, Card)):
        return None
    if not (view.may_call and _is_worth_a_word(view)):
        return None
    if _is_sure(view, move):
        return Ask.LOAD if any(_is_a_load(view, card) for card in view.partner_may_hold) else None
    if _takes(view, move) or not _is_rich(view):
        return None
    trick, trump = (*view.public.trick, move), view.public.trump
    could_trump = any(Ask.TRUMP.is_met_by(card, trick, trump) for card in view.partner_may_hold)
    return Ask.TRUMP if could_trump else None


def promises(view: View) -> bool:
    """Whether, on its partner's turn, it says "Load it, I'll take it". Then it has to."""
    public = view.public
    if not (public.variant.are_partners(public.turn, view.seat) and public.may_call(view.seat)):
        return False
    if public.has_played(view.seat) or not _is_worth_a_word(view):
        return False
    may_load = any(_is_a_load(view, card) for card in view.partner_may_hold)
    has_shown_it = view.signs is not None or view.partner is not None
    can_take = any(card.suit == public.trump and _is_sure(view, card) for card in view.hand)
    return can_take and may_load and (has_shown_it or _is_rich(view))


def has_a_trump(view: AnyView) -> bool:
    return any(card.suit == view.public.trump for card in view.hand)


def _is_worth_a_word(view: View) -> bool:
    return view.public.tricks_left > 1 and hand_winner(view.public.points) is None


def _is_rich(view: View) -> bool:
    return sum(card.points for card in view.public.trick) >= HEAVY


def _is_sure(view: View, card: Card) -> bool:
    """Whether this card beats the trick so far, and all that an opponent could hold or swap for."""
    public = view.public
    swapped_for = [public.face_up] if public.face_up and public.variant.has_swap else []
    threats = (*view.unplaced, *swapped_for)
    return _takes(view, card) and not any(beats(other, card, public.trump) for other in threats)


def _takes(view: View, card: Card) -> bool:
    trick = view.public.trick
    return winning_position((*trick, card), view.public.trump) == len(trick)


def _is_a_load(view: View, card: Card) -> bool:
    return card.points >= HEAVY and card.suit != view.public.trump
