"""Imagining an auction: the hidden cards that fit the bids so far, and the bids to come."""

from typing import Final

import numpy as np

from games.bots.bitboards import BIT, Ints, cards_in, mask_of
from games.bots.chiamata.auctions import PASSING, Auctions
from games.bots.chiamata.called_deals import CalledDeals
from games.bots.chiamata.from_view import auction_of
from games.bots.learned.imagined_deals import resample
from games.bots.learned.trained_networks import TrainedNetworks
from games.rules import Bid, ChiamataView
from games.rules.chiamata.auction import PASS, THROW_IN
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
    auctions: Auctions, move: Bid, networks: TrainedNetworks
) -> tuple[CalledDeals, Ints]:
    """With Hard bidding on in every seat: the deals that get a caller, and their places."""

    def speak(still_open: Auctions, _places: Ints) -> tuple[Ints, Ints]:
        options = networks.bid_values(still_open).argmax(axis=0)
        return still_open.level_of(options), options

    return auctions.after_move(move).finished(speak).contracts()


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
        auctions = auctions.after_move(bid)
    return auctions.select(resample(odds / odds.sum(), samples, rng))
