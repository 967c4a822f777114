"""All that the computer does one way in chiamata and another at a table with a stock."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from games.bots import deal_from_view, heuristics, sensible_cards
from games.bots.batched_rules import Deals
from games.bots.bitboards import BIT, NO_CARD, Floats, Ints, numbers_in
from games.bots.chiamata import features as called_features
from games.bots.chiamata import heuristics as called_heuristics
from games.bots.chiamata.auctions import Auctions
from games.bots.chiamata.called_deals import CalledDeals
from games.bots.chiamata.from_view import called_deal_of
from games.bots.learned import card_features, position_features
from games.rules import AnyPublic, AnyView, ChiamataView, Game, Variant
from games.rules.variant import CHIAMATA_SEATS

T = TypeVar("T")


def _either(with_stock: Callable[..., T], in_chiamata: Callable[..., T]) -> Callable[..., T]:
    def chosen(subject: Deals | AnyView, **options: Any) -> T:
        is_chiamata = isinstance(subject, CalledDeals | ChiamataView)
        return (in_chiamata if is_chiamata else with_stock)(subject, **options)

    return chosen


deal_of = _either(deal_from_view.deal_of, called_deal_of)
sensible = _either(sensible_cards.sensible, called_heuristics.sensible)
medium_scores = _either(heuristics.medium_scores, called_heuristics.medium_scores)
# The inputs of Hard's three networks.
for_policy = _either(card_features.card_features, called_features.card_features)
for_belief = _either(position_features.belief_features, called_features.belief_features)
for_critic = _either(position_features.critic_features, called_features.critic_features)


def best_cards(deals: Deals, scores: Floats) -> Ints:
    """In each deal, the sensible card that scores most."""
    # Equal cards go by their order, not by how a matrix product happened to round.
    scores = scores - 0.001 * np.arange(len(scores))[:, None]
    return deals.cards_at(np.where(sensible(deals), scores, -np.inf).argmax(axis=0))


def score_of(public: AnyPublic) -> float:
    """Side 0's in a hand that is over: game points, or its share of the win, in 100."""
    result = public.result
    if public.variant.is_chiamata:
        return result[0]
    return 100 * (result[0] == max(result)) / result.count(max(result))


def sample_deal(seats: int) -> Deals:
    """Any one deal, by which to measure or try out a network."""
    if seats == CHIAMATA_SEATS:
        return replace(sample_auction(), suit=np.zeros(1, np.int64)).contracts()[0]
    variant = Variant(Game.BRISCOLA, seats)
    deck = np.roll(numbers_in(variant.pack), variant.cards_held * seats + 1)
    return Deals.deal(deck[:, None], [variant])


def sample_auction() -> Auctions:
    return Auctions.opening(BIT[:NO_CARD].reshape(CHIAMATA_SEATS, -1, 1).sum(axis=1))
