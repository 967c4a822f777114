"""Playing imagined deals of chiamata to the end, from the auction or from any card."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from games.bots.bitboards import BIT, CARD_OF, NUMBER_OF, Ints, cards_in, mask_of
from games.bots.chiamata.auctions import PASSING, Auctions
from games.bots.chiamata.called_deals import CalledDeals
from games.bots.chiamata.from_view import auction_of, called_deal_of
from games.bots.learned.imagined_deals import resample, sampled_deals
from games.bots.learned.playouts import policy_cards
from games.bots.learned.trained_networks import TrainedNetworks, networks_for
from games.rules import AnyMove, Bid, Card, ChiamataView, IllegalMoveError
from games.rules.chiamata.auction import PASS
from games.rules.variant import CHIAMATA_SEATS

DEALS_PER_SAMPLE: Final = 12  # Blind ones, among which those that explain the bids are chosen.
# How surely a seat bids when that is worth more than a pass: people are not quite predictable.
STEADINESS: Final = 8.0
SLIPS: Final = 0.02


def policy_move(view: ChiamataView) -> Card | Bid:
    """The move that the playouts make for this view: Hard's, without its search."""
    networks = networks_for(CHIAMATA_SEATS)
    if trump := view.public.trump:
        return CARD_OF[trump][int(policy_cards(called_deal_of(view), networks)[0])]
    auction = auction_of(view)
    return auction.move_of(int(networks.bid_values(auction).argmax()))


def bids_worth_a_look(view: ChiamataView) -> list[Bid]:
    auction = auction_of(view)
    return list(dict.fromkeys(auction.move_of(n) for n in np.flatnonzero(auction.allowed).tolist()))


def play_out(
    view: ChiamataView, moves: Sequence[AnyMove], samples: int, rng: np.random.Generator
) -> Ints:
    """The seat's game points, and its side's final lead, after each move: [2, moves, samples].

    Column by column, every move is tried on the same deal.
    """
    if illegal := [move for move in moves if move not in view.legal]:
        raise IllegalMoveError(f"seat {view.seat} cannot play {illegal[0]}")
    networks = networks_for(CHIAMATA_SEATS)
    if trump := view.public.trump:
        deals = sampled_deals(called_deal_of(view), networks, samples, rng)
        cards = np.repeat([NUMBER_OF[trump][Card(move)] for move in moves], samples)
        results = _results(deals.repeat(len(moves)).play(cards), view.seat, networks)
        return results.reshape(2, len(moves), samples)
    auctions = _imagined_auctions(view, samples, networks, rng)
    return np.stack([_after_the_auction(auctions, Bid(move), networks) for move in moves], axis=1)


def _after_the_auction(auctions: Auctions, move: Bid, networks: TrainedNetworks) -> Ints:
    def speak(still_open: Auctions, _places: Ints) -> tuple[Ints, Ints]:
        options = networks.bid_values(still_open).argmax(axis=0)
        return still_open.level_of(options), options

    deals, places = auctions.after_move(move).finished(speak).contracts()
    results = np.zeros((2, len(auctions)), np.int64)
    if len(deals):
        results[:, places] = _results(deals, int(auctions.turn[0]), networks)
    return results


def _results(deals: CalledDeals, seat: int, networks: TrainedNetworks) -> Ints:
    while deals.tricks_left:
        deals = deals.play(policy_cards(deals, networks))
    game_points = deals.game_points[deals.row_of_side(seat), np.arange(len(deals))]
    return np.array([game_points, deals.lead_of(seat)])


def _imagined_auctions(
    view: ChiamataView, samples: int, networks: TrainedNetworks, rng: np.random.Generator
) -> Auctions:
    """With the hidden cards dealt as likely as the bids so far make them."""
    own, size = int(auction_of(view).turn[0]), DEALS_PER_SAMPLE * samples
    hidden = BIT[cards_in(np.array([mask_of(view.unseen)]), len(view.unseen))]
    others = rng.permuted(np.tile(hidden, size), axis=0).reshape(CHIAMATA_SEATS - 1, -1, size)
    auctions = Auctions.opening(np.insert(others.sum(axis=1), own, mask_of(view.hand), axis=0))
    odds = np.ones(size)
    for seat, bid in view.public.auction.said:
        if seat != view.seat:
            values = networks.bid_values(auctions)
            gain = values[:PASSING].max(axis=0) - values[PASSING]
            likelihood = (1 + np.tanh(STEADINESS / 2 * (-gain if bid == PASS else gain))) / 2
            odds *= SLIPS + likelihood
        auctions = auctions.after_move(bid)
    return auctions.select(resample(odds / odds.sum(), samples, rng))
