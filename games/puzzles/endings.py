"""Two-handed endings from the last draw on, solved exactly on the rule book."""

from collections.abc import Sequence

from games.rules import Card, Hand, Move, View


def is_ending(view: View) -> bool:
    """After this trick each side knows the other's cards."""
    public = view.public
    return not public.variant.has_partners and public.stock_size <= public.variant.players


def deals_that_fit(view: View) -> list[Hand]:
    """One for each card that could lie face down in the stock."""
    public = view.public

    def deal(face_down: Sequence[Card]) -> Hand:
        theirs = tuple(card for card in view.unseen if card not in face_down)
        held = (view.hand, theirs) if view.seat == 0 else (theirs, view.hand)
        return Hand(public, held, (*face_down, public.bottom) if face_down else ())

    if not public.stock_size:
        return [deal(())]
    return [deal([card]) for card in view.unseen if card not in public.known_holders]


def sure_points(view: View) -> dict[Card, int]:
    """What each card ends with on its worst deal, against the best defence."""
    return {card: final_points(worst_deal(view, card).play(card), view.side) for card in view.hand}


def worst_deal(view: View, card: Card) -> Hand:
    return min(deals_that_fit(view), key=lambda deal: final_points(deal.play(card), view.side))


def best_move(hand: Hand) -> Move:
    """For the seat to play, with every card known."""
    view = hand.view(hand.public.turn)
    return max(view.legal, key=lambda move: final_points(hand.play(move), view.side))


def final_points(hand: Hand, side: int) -> int:
    if hand.public.is_over:
        return hand.public.points[side]
    view = hand.view(hand.public.turn)
    best = max if view.side == side else min
    return best(final_points(hand.play(move), side) for move in view.legal)
