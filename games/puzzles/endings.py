"""Two-handed endings from the last draw on, where one card may still lie face down."""

from dataclasses import replace

import numpy as np

from games.bots.bitboards import CARD_OF, NUMBER_OF, Ints, mask_of
from games.bots.deal_from_view import deal_of
from games.bots.exact_ending import final_points, points_by_card
from games.rules import SWAP, Card, Hand, Move, View
from games.rules.standing import HALF_THE_POINTS


def is_ending(view: View) -> bool:
    """After this trick each side knows the other's cards."""
    public = view.public
    return not public.variant.has_partners and public.stock_size <= public.variant.players


def sure_points(view: View) -> dict[Card, int]:
    """What each card ends with on its worst deal, against the best defence."""
    points = _points_by_move(view, _deals_that_fit(view))
    return {card: int(points[card].min()) for card in view.hand}


def worst_deal(view: View, card: Card) -> Hand:
    hands = _deals_that_fit(view)
    return hands[_points_by_move(view, hands)[card].argmin() if view.public.stock_size else 0]


def wins_by_hidden_card(view: View, card: Card) -> list[bool]:
    """Whether it is sure to win, for each card that could lie face down."""
    points = _points_by_move(view, _deals_that_fit(view))[card]
    return [total > HALF_THE_POINTS for total in points.tolist()]


def best_line(hand: Hand, card: Card) -> list[Hand]:
    """This position, the one after the card, and all that follow with best play by both."""
    hands = [hand, hand.play(card)]
    while not hands[-1].public.is_over:
        hands.append(hands[-1].play(best_move(hands[-1])))
    return hands


def best_move(hand: Hand) -> Move:
    """For the seat to play, with every card known."""
    view = hand.view(hand.public.turn)
    if len(view.legal) == 1:
        return view.legal[0]
    points = _points_by_move(view, [hand])
    return max(view.legal, key=lambda move: points[move][0])


def _deals_that_fit(view: View) -> list[Hand]:
    """One for each card that could lie face down in the stock."""
    public = view.public

    def deal(*stock: Card) -> Hand:
        theirs = tuple(card for card in view.unseen if card not in stock)
        return Hand(public, (view.hand, theirs) if view.seat == 0 else (theirs, view.hand), stock)

    if not public.stock_size:
        return [deal()]
    return [deal(card, public.bottom) for card in view.unseen if card not in public.known_holders]


def _points_by_move(view: View, hands: list[Hand]) -> dict[Move, Ints]:
    """What the seat to play ends with in each of these hands, which all fit its view."""
    trump, seats = view.public.trump, view.public.variant.sides_from(view.seat)
    deals = replace(
        deal_of(view, with_tells=False).repeat(len(hands)),
        held=np.array([[mask_of(hand.held[seat], trump) for hand in hands] for seat in seats]),
        stock=np.array([[NUMBER_OF[trump][card] for card in hand.stock] for hand in hands], int).T,
    )
    cards = (CARD_OF[trump][number] for number in deals.cards[:, 0])
    points: dict[Move, Ints] = dict(zip(cards, points_by_card(deals), strict=True))
    if SWAP in view.legal:
        points[SWAP] = final_points(deals.swap(), view.seat)
    return points
