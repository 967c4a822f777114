"""Imagining the hidden cards: deals that fit a view, as likely as the play so far makes them."""

from dataclasses import replace
from functools import cache
from itertools import permutations
from typing import Final, TypeVar

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import BIT, NO_CARD, Floats, Ints, cards_in, count
from games.bots.either_kind import for_critic
from games.bots.learned.critic import judge
from games.bots.learned.signed_hands import partners_by_signs
from games.bots.learned.trained_networks import TrainedNetworks
from games.bots.player_kinds import companies

MOST_CARDS_ENUMERATED: Final = 6
CANDIDATES_PER_SAMPLE: Final = 3
# Its bids tell so much that eight blind deals are worth about one that is rightly drawn.
CANDIDATES_IN_CHIAMATA: Final = 16
RANKED_PER_SAMPLE: Final = 4
# Below 1, because people do not play quite as the networks expect.
TRUST: Final = 0.9

DealsT = TypeVar("DealsT", bound=Deals)


def hidden_cards(deals: Deals) -> Ints:
    """The cards whose place the player does not know."""
    return deals.unseen & ~deals.known


def shuffled(deals: Deals, rng: np.random.Generator) -> Deals:
    """The same views, with the hidden cards of each deal dealt again blindly."""
    is_hidden = hidden_cards(deals)[:, None] & BIT[:NO_CARD] != 0
    keys = rng.random(is_hidden.shape, np.float32) - is_hidden
    return _dealt_in_order(deals, _fitted_to_signs(deals, keys.argsort(axis=1).T, rng))


def has_few_deals(deal: Deals) -> bool:
    """Whether so few cards are hidden from the player that every deal can be tried."""
    return len(_hidden_in(deal)) <= MOST_CARDS_ENUMERATED


def every_deal(deal: Deals, networks: TrainedNetworks) -> tuple[Deals, Floats]:
    """All the deals that fit the view of this one, and the chance of each."""
    deals = _all_that_fit(deal)
    return deals, _chances(deals, networks).sum(axis=1)


def sampled_deals(
    deal: DealsT, networks: TrainedNetworks, samples: int, rng: np.random.Generator
) -> DealsT:
    """Deals that fit the view of this one, drawn by their chances."""
    deals = _some_that_fit(deal, CANDIDATES_PER_SAMPLE * samples, rng)
    chosen = resample(_chances(deals, networks).sum(axis=1), samples, rng)
    # A deal that is chosen twice gets two different stocks.
    stock = deals.stock[:, chosen]
    stock[:-1] = rng.permuted(stock[:-1], axis=0)
    return replace(deals.select(chosen), stock=stock)


def representative_deals(
    deal: Deals, networks: TrainedNetworks, samples: int, rng: np.random.Generator
) -> Deals:
    """Deals of chiamata, drawn by their chances with as little luck as may be.

    A chance that is high by luck is overrated. So they come from far more blind deals, and the
    likely ones are picked evenly along the critic's order, from the worst to the best.
    """
    if networks.critic is None:
        raise ValueError("there is no critic to put the deals in order")
    blind = _some_that_fit(deal, CANDIDATES_IN_CHIAMATA * samples, rng)
    ranked = RANKED_PER_SAMPLE * samples
    chances = _chances(blind, networks).sum(axis=1)
    places, times = np.unique(resample(chances, ranked, rng), return_counts=True)
    likely = blind.select(places)
    order = judge(networks.critic, likely, for_critic(likely))[:, 0, 0].argsort()
    return likely.select(order[resample(times[order] / ranked, samples, rng)])


def likely_tables(
    deal: Deals, networks: TrainedNetworks, samples: int, rng: np.random.Generator
) -> tuple[Deals, Floats]:
    """At most so many deals that fit the view, each with a style for every seat, and weights."""
    if has_few_deals(deal):
        deals = _all_that_fit(deal)
    else:
        deals = _some_that_fit(deal, CANDIDATES_PER_SAMPLE * samples, rng)
    chances = _chances(deals, networks).T
    chosen, times = np.unique(resample(chances.ravel(), samples, rng), return_counts=True)
    company, which = np.unravel_index(chosen, chances.shape)
    return replace(deals.select(which), styles=companies(deal.seats)[:, company]), times / samples


def resample(chances: Floats, samples: int, rng: np.random.Generator) -> Ints:
    """Indices in proportion to their chances, spread evenly rather than drawn one by one."""
    marks = (np.arange(samples) + rng.random()) / samples
    return np.searchsorted(chances.cumsum()[:-1], marks)


def _all_that_fit(deal: Deals) -> Deals:
    cards = _hidden_in(deal)
    sizes = tuple(count(deal.held[_dealing_order(deal), 0] & hidden_cards(deal)).tolist())
    orders = cards[_distinct_orders(len(cards), sizes)]
    deals = _dealt_in_order(deal.repeat(orders.shape[1]), orders)
    return deals.select(np.flatnonzero(deals.signed == deal.signed)) if deal.has_signs[0] else deals


def _some_that_fit(deal: DealsT, size: int, rng: np.random.Generator) -> DealsT:
    deals = deal.repeat(size)
    orders = rng.permuted(np.tile(_hidden_in(deal)[:, None], size), axis=0)
    return _dealt_in_order(deals, _fitted_to_signs(deals, orders, rng))


def _hidden_in(deal: Deals) -> Ints:
    hidden = hidden_cards(deal)
    return cards_in(hidden, int(count(hidden)[0]))[:, 0]


def _chances(deals: Deals, networks: TrainedNetworks) -> Floats:
    """Of each deal in each company, as [deals, companies]."""
    logits = TRUST * networks.plausibility(deals).astype(np.float64)
    odds = np.exp(logits - logits.max())
    chances: Floats = odds / odds.sum()
    return chances


def _dealing_order(deals: Deals) -> list[int]:
    """The rows of the other seats, the partner's last."""
    return sorted(range(1, deals.seats), key=lambda row: row == deals.partner)


def _fitted_to_signs(deals: Deals, orders: Ints, rng: np.random.Generator) -> Ints:
    """The same cards [cards, deals], with the last hidden ones a hand that fits the signs."""
    if not deals.has_signs.any():
        return orders
    hidden = hidden_cards(deals)
    places = (BIT[orders] & hidden == 0) * 2 + rng.random(orders.shape)
    places += BIT[orders] & partners_by_signs(deals, hidden, orders, rng) != 0
    return np.take_along_axis(orders, places.argsort(axis=0), axis=0)


def _dealt_in_order(deals: DealsT, orders: Ints) -> DealsT:
    """Deal the hidden cards, which head `orders` [cards, deals]: the stock first, then seats."""
    hidden, columns = hidden_cards(deals), np.arange(len(deals))
    stock, held = deals.stock.copy(), deals.held.copy()
    face_down = len(stock[:-1])
    stock[:-1] = orders[:face_down]
    dealt = np.zeros((len(orders) - face_down + 1, len(deals)), np.int64)
    np.cumsum(BIT[orders[face_down:]], axis=0, out=dealt[1:])
    start = np.zeros(len(deals), np.int64)
    for row in _dealing_order(deals):
        end = start + count(held[row] & hidden)
        held[row] = held[row] & ~hidden | dealt[end, columns] - dealt[start, columns]
        start = end
    return replace(deals, held=held, stock=stock)


@cache
def _distinct_orders(cards: int, hand_sizes: tuple[int, ...]) -> Ints:
    """Every order of so many cards, but for the order within a hand: [cards, orders]."""
    face_down = cards - sum(hand_sizes)
    places = [*range(-face_down, 0), *np.repeat(range(len(hand_sizes)), hand_sizes).tolist()]
    placings = np.array(sorted(set(permutations(places))), np.int64)
    return placings.argsort(axis=1, kind="stable").T
