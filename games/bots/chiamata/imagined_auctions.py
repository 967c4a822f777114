"""Imagining an auction: the hidden cards that fit the bids so far, and the bids to come."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from games.bots.bitboards import BIT, SUIT_POINTS, Ints, cards_in, mask_of
from games.bots.chiamata.auctions import PASSING, Auctions
from games.bots.chiamata.called_deals import CalledDeals
from games.bots.chiamata.from_view import auction_of
from games.bots.learned.imagined_deals import resample
from games.bots.learned.trained_networks import TrainedNetworks
from games.rules import Bid, ChiamataView
from games.rules.chiamata.auction import PASS, THROW_IN
from games.rules.chiamata.stakes import MOST_POINTS_THROWN_IN
from games.rules.variant import CHIAMATA_SEATS

DEALS_PER_SAMPLE: Final = 12  # Blind ones, among which those that explain the bids are chosen.
# How surely a seat bids when that is worth more than a pass: people are not quite predictable.
STEADINESS: Final = 8.0
SLIPS: Final = 0.02


def bids_worth_a_look(view: ChiamataView) -> list[Bid]:
    auction = auction_of(view)
    bids = dict.fromkeys(auction.move_of(n) for n in np.flatnonzero(auction.allowed).tolist())
    return [*bids, THROW_IN] if THROW_IN in view.legal else [*bids]


def deals_after(
    auctions: Auctions, moves: Sequence[Bid], networks: TrainedNetworks, throwing_in: bool
) -> tuple[CalledDeals, Ints]:
    """With Hard bidding on in every seat: the deals that get a caller, and their places.

    The places run over all the auctions after the first move, then after the next.
    """
    is_thrown_in = np.repeat([move == THROW_IN for move in moves], len(auctions))

    def speak(still_open: Auctions, places: Ints) -> tuple[Ints, Ints]:
        values = networks.bid_values(still_open)
        if throwing_in:
            is_poor = SUIT_POINTS[still_open.suits].sum(axis=0) <= MOST_POINTS_THROWN_IN
            is_thrown_in[places] |= is_poor & ~still_open.is_naming & (values.max(axis=0) < 0)
        options = values.argmax(axis=0)
        return still_open.level_of(options), options

    deals, places = auctions.after_moves(*moves).finished(speak).contracts()
    played = np.flatnonzero(~is_thrown_in[places])
    return deals.select(played), places[played]


def sampled_auctions(
    view: ChiamataView, samples: int, networks: TrainedNetworks, rng: np.random.Generator
) -> Auctions:
    """With the hidden cards dealt as likely as the bids so far make them."""
    own, size = int(auction_of(view).turn[0]), DEALS_PER_SAMPLE * samples
    hidden = BIT[cards_in(np.array([mask_of(view.unseen)]), len(view.unseen))]
    others = rng.permuted(np.tile(hidden, size), axis=0).reshape(CHIAMATA_SEATS - 1, -1, size)
    held = np.insert(others.sum(axis=1), own, mask_of(view.hand), axis=0)
    auctions = Auctions.opening(held, view.public.variant.doubling)
    odds = np.ones(size)
    for seat, bid in view.public.auction.said:
        if seat != view.seat:
            values = networks.bid_values(auctions)
            gain = values[:PASSING].max(axis=0) - values[PASSING]
            likelihood = (1 + np.tanh(STEADINESS / 2 * (-gain if bid == PASS else gain))) / 2
            odds *= SLIPS + likelihood
        auctions = auctions.after_moves(bid)
    return auctions.select(resample(odds / odds.sum(), samples, rng))
