"""Exact play for two from the last draw on, in deals of which both know every card."""

from functools import cache
from typing import TypeGuard

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, POINTS, Ints, cards_in, points_in, takes
from games.bots.deal_from_view import deal_of
from games.rules import AnyView, Card, View
from games.rules.cards import PACK_POINTS


def can_count(view: AnyView) -> TypeGuard[View]:
    """With nothing left to draw, counting tells two players each other's cards."""
    variant = view.public.variant
    return variant.players == 2 and view.public.tricks_left <= variant.cards_held


def is_exact(deals: Deals) -> bool:
    return deals.seats == 2 and not len(deals.stock)


def exact_points(view: View) -> dict[Card, int]:
    """The final points of the seat to play after each of its cards, with best play by both."""
    deal = deal_of(view, with_tells=False)
    if not is_exact(deal):
        raise ValueError("the ending is exact only for two players with the stock gone")
    cards = [CARD_OF[view.public.trump][number] for number in deal.cards[:, 0]]
    return dict(zip(cards, points_by_card(deal)[:, 0].tolist(), strict=True))


def points_by_card(deals: Deals) -> Ints:
    """The player's final points after each card held, as [cards, deals]."""
    after = deals.repeat(len(deals.cards)).play(deals.cards.ravel())
    return final_points(after, np.tile(deals.turn, len(deals.cards))).reshape(-1, len(deals))


def final_points(deals: Deals, seat: Ints | int) -> Ints:
    """What this seat ends with."""
    total = deals.points[0] + deals.points[1] + deals.pot + points_in(deals.live)
    if deals.position or len(deals.stock):
        players = points_by_card(deals).max(axis=0)
        if len(deals.stock) and (swapped := deals.swap()) is not deals:
            players = np.maximum(players, final_points(swapped, deals.turn))
    else:
        players = deals.points[0] + _won_by_leader(deals)
    points: Ints = np.where(deals.turn == seat, players, total - players)
    return points


def final_lead(deals: Deals, seat: int) -> Ints:
    return 2 * final_points(deals, seat) - PACK_POINTS


def _won_by_leader(deals: Deals) -> Ints:
    """Minimax over the places of the cards in the two hands, for all the deals at once."""
    ours, theirs = (cards_in(held, deals.tricks_left) for held in deals.held)
    pot = POINTS[ours][:, None] + POINTS[theirs]
    we_win = {True: ~takes(theirs, ours[:, None]), False: takes(ours[:, None], theirs)}

    @cache
    def won(our_places: frozenset[int], their_places: frozenset[int], we_lead: bool) -> Ints:
        if not our_places:
            return np.zeros_like(deals.pot)
        outcomes = np.array(
            [
                [
                    np.where(
                        we_win[we_lead][our, their],
                        pot[our, their] + won(our_places - {our}, their_places - {their}, True),
                        won(our_places - {our}, their_places - {their}, False),
                    )
                    for their in their_places
                ]
                for our in our_places
            ]
        )
        best: Ints = outcomes.min(1).max(0) if we_lead else outcomes.max(0).min(0)
        return best

    places = frozenset(range(deals.tricks_left))
    return won(places, places, True)
