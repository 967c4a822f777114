"""Playing imagined deals to the end, with Hard's policy in every seat that has no other style."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Final, NamedTuple, cast, overload

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals, Style
from games.bots.bitboards import CARD_OF, NO_CARD, NUMBER_OF, Floats, Ints
from games.bots.chiamata.from_view import auction_of
from games.bots.chiamata.imagined_auctions import deals_after, sampled_auctions
from games.bots.either_kind import best_cards, deal_of, medium_scores, sensible
from games.bots.learned.imagined_deals import (
    every_deal,
    has_few_deals,
    representative_deals,
    resample,
    sampled_deals,
)
from games.bots.learned.trained_networks import TrainedNetworks, networks_for
from games.bots.player_kinds import stranger_logits
from games.rules import (
    SWAP,
    AnyMove,
    AnyView,
    Bid,
    Card,
    ChiamataView,
    IllegalMoveError,
    Move,
    View,
)
from games.rules.chiamata.auction import THROW_IN

Chance = Callable[[], np.random.Generator]  # Most moves need none, and it is slow to make.
Turnstile = AbstractContextManager[object]  # Entered for the length of a sampled search.

SWAP_NUMBER: Final = NO_CARD  # Among card numbers, stands for the swap.
NOT_PLAYED: Final = -1  # The place of a deal that is passed or thrown in, and scores nothing.
POINT_WORTH: Final = 0.0005  # What a point of lead is worth beside the hand, which is worth 1.


class Opening(NamedTuple):
    """Imagined deals just after the moves that are being tried."""

    deals: Deals
    seat: int  # The mover's, as these deals number it.
    places: Ints  # [moves, samples]: which deal stands for each, or NOT_PLAYED.
    stakes: Ints | int  # Of each deal.

    def outcomes(self, ends: Ints) -> Ints:
        """From the result and lead of each deal, to those of each sample: [2, moves, samples]."""
        results, leads = ends
        return np.pad([results * self.stakes, leads], ((0, 0), (0, 1)))[:, self.places]


def play_out(
    view: AnyView, moves: Sequence[AnyMove], samples: int, rng: np.random.Generator
) -> Ints:
    """The seat's result, and its side's final lead in points, after each move: [2, moves, samples].

    Column by column, every move is tried on the same deal. The deals fit the view, and are drawn
    by how well they explain the play so far. It works at any stage of a hand; for two players
    with the stock gone, every column is the exact result.
    """
    opening = opening_of(view, moves, samples, rng)
    if not len(opening.deals):
        return opening.outcomes(np.zeros((2, 0), np.int64))
    networks = networks_for(view.public.variant.players)
    return opening.outcomes(play_to_the_end(opening.deals, opening.seat, networks))


def opening_of(
    view: AnyView, moves: Sequence[AnyMove], samples: int, rng: np.random.Generator
) -> Opening:
    if illegal := [move for move in moves if move not in view.legal]:
        raise IllegalMoveError(f"seat {view.seat} cannot play {illegal[0]}")
    networks, trump = networks_for(view.public.variant.players), view.public.trump
    if trump is None:
        bids = [Bid(move) for move in moves]
        return _opening_of_bids(cast(ChiamataView, view), bids, samples, networks, rng)
    number = NUMBER_OF[trump]
    numbers = np.array([number[move] if isinstance(move, Card) else SWAP_NUMBER for move in moves])
    deal, columns = deal_of(view), np.arange(samples)
    if deal.has_secret_sides:
        deals = representative_deals(deal, networks, samples, rng)
    elif not has_few_deals(deal):
        deals = sampled_deals(deal, networks, samples, rng)
    else:
        deals, chances = every_deal(deal, networks)
        chosen, columns = np.unique(resample(chances, samples, rng), return_inverse=True)
        deals, columns = deals.select(chosen), rng.permutation(columns)
    places = len(deals) * np.arange(len(moves))[:, None] + columns
    return Opening(
        after_moves(deals, numbers, networks).draw(), view.seat, places, view.public.stake
    )


@overload
def policy_move(view: View) -> Move: ...
@overload
def policy_move(view: AnyView) -> AnyMove: ...
def policy_move(view: AnyView) -> AnyMove:
    """The move that the playouts make for this view: Hard's, without its search."""
    networks, trump = networks_for(view.public.variant.players), view.public.trump
    if trump is None:
        auction = auction_of(cast(ChiamataView, view))
        values = networks.bid_values(auction)
        if values.max() < 0 and THROW_IN in view.legal:  # A new deal favours nobody.
            return THROW_IN
        return auction.move_of(int(values.argmax()))
    deal = deal_of(view)
    return CARD_OF[trump][int(policy_cards(deal, networks)[0])] if deal.swap() is deal else SWAP


def candidates(deal: Deals, networks: TrainedNetworks) -> tuple[Ints, Floats]:
    """The moves worth a look and their logits, the policy's choice first. It always swaps."""
    logits = np.where(sensible(deal), networks.card_scores(deal), -np.inf)[:, 0]
    order = np.argsort(-logits, kind="stable")
    order = order[logits[order] > -np.inf]
    cards, logits = deal.cards[order, 0], logits[order]
    if deal.swap() is deal:
        return cards, logits
    return np.array([SWAP_NUMBER, *cards[:2]]), np.array([logits[0], *logits[:2]])


def outcomes_after(deals: Deals, moves: Ints, networks: TrainedNetworks) -> Ints:
    """The player's result and lead after each of these moves, as [2, moves, deals]."""
    after = after_moves(deals, moves, networks).draw()
    return play_to_the_end(after, int(deals.turn[0]), networks).reshape(2, len(moves), -1)


def worth_of(leads: Ints) -> Floats:
    """What a side's final lead is worth to it: the hand first, and then every point."""
    worth: Floats = np.sign(leads) / 2 + POINT_WORTH * leads
    return worth


def after_moves(deals: Deals, moves: Ints, networks: TrainedNetworks) -> Deals:
    """All the deals after the first move, then after the next. A swap is followed by a card."""
    cards = np.repeat(moves, len(deals))
    deals = deals.repeat(len(moves))
    if (swaps := cards == SWAP_NUMBER).any():
        deals = deals.swap(swaps).swap(swaps)
        cards[swaps] = policy_cards(deals.select(np.flatnonzero(swaps)), networks)
    return deals.put(cards)


def play_to_the_end(deals: Deals, seat: int, networks: TrainedNetworks) -> Ints:
    """The seat's result, and its side's final lead, as [2, deals]."""
    while deals.tricks_left:
        if exact_ending.is_exact(deals):
            leads = exact_ending.final_lead(deals, seat)
            return np.array([np.sign(leads), leads])
        deals = deals.swap_all()
        deals = deals.play(policy_cards(deals, networks))
    return np.array([deals.result_of(seat), deals.lead_of(seat)])


def policy_cards(deals: Deals, networks: TrainedNetworks) -> Ints:
    if deals.tricks_left == 1:
        last: Ints = deals.cards[0]
        return last
    if exact_ending.is_exact(deals):
        # Of equally good cards, play the one that looks natural.
        scores = exact_ending.points_by_card(deals) + medium_scores(deals) / 1000
        return deals.cards_at(scores.argmax(axis=0))
    if not deals.styles[0].any():
        return best_cards(deals, networks.card_scores(deals))
    logits, hard = stranger_logits(deals), np.flatnonzero(deals.styles[0] == Style.HARD)
    logits[:, hard] = networks.card_scores(deals.select(hard))
    return best_cards(deals, logits)


def _opening_of_bids(
    view: ChiamataView,
    bids: Sequence[Bid],
    samples: int,
    networks: TrainedNetworks,
    rng: np.random.Generator,
) -> Opening:
    auctions, public = sampled_auctions(view, samples, networks, rng), view.public
    deals, played = deals_after(auctions, bids, networks, public.variant.throwing_in)
    places = np.full((len(bids), samples), NOT_PLAYED)
    places.flat[played] = np.arange(len(deals))
    stakes = np.array([public.stake_for(target) for target in deals.target.tolist()], np.int64)
    return Opening(deals, int(auctions.turn[0]), places, stakes)
