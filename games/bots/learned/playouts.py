"""Playing imagined deals to the end, with Hard's policy in every seat."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, NO_CARD, NUMBER_OF, Ints
from games.bots.deal_from_view import deal_of
from games.bots.heuristics import medium_scores
from games.bots.learned.imagined_deals import every_deal, has_few_deals, resample, sampled_deals
from games.bots.learned.trained_networks import TrainedNetworks, networks_for
from games.bots.sensible_cards import best_cards
from games.rules import SWAP, Card, IllegalMoveError, Move, View

SWAP_NUMBER: Final = NO_CARD  # Among card numbers, stands for the swap.


def play_out(view: View, moves: Sequence[Move], samples: int, rng: np.random.Generator) -> Ints:
    """The final points of the seat's side after each move, as an array [moves, samples].

    Column by column, every move is tried on the same deal. The deals fit the view, and are drawn
    by how well they explain the play so far. It works at any stage of a hand; for two players
    with the stock gone, every column is the exact result.
    """
    if illegal := [move for move in moves if move not in view.legal]:
        raise IllegalMoveError(f"seat {view.seat} cannot play {illegal[0]}")
    number = NUMBER_OF[view.public.trump]
    numbers = np.array([number[move] if isinstance(move, Card) else SWAP_NUMBER for move in moves])
    deal = deal_of(view)
    networks = networks_for(deal.seats)
    if not has_few_deals(deal):
        return points_after(sampled_deals(deal, networks, samples, rng), numbers, networks)
    deals, chances = every_deal(deal, networks)
    chosen, columns = np.unique(resample(chances, samples, rng), return_inverse=True)
    return points_after(deals.select(chosen), numbers, networks)[:, rng.permutation(columns)]


def policy_move(view: View) -> Move:
    """The move that the playouts make for this view: Hard's, without its search."""
    deal = deal_of(view)
    if deal.swap() is not deal:
        return SWAP
    return CARD_OF[view.public.trump][int(policy_cards(deal, networks_for(deal.seats))[0])]


def points_after(deals: Deals, moves: Ints, networks: TrainedNetworks) -> Ints:
    """The final points of the player's side after each of these moves, as [moves, deals]."""
    seat = int(deals.turn[0])
    cards = np.repeat(moves, len(deals))
    deals = deals.repeat(len(moves))
    if (swaps := cards == SWAP_NUMBER).any():
        deals = deals.swap(swaps).swap(swaps)
        cards[swaps] = policy_cards(deals.select(np.flatnonzero(swaps)), networks)
    return play_to_the_end(deals.play(cards), seat, networks).reshape(len(moves), -1)


def play_to_the_end(deals: Deals, seat: int, networks: TrainedNetworks) -> Ints:
    """The final points of this seat's side."""
    while deals.tricks_left:
        if exact_ending.is_exact(deals):
            return exact_ending.final_points(deals, seat)
        deals = deals.swap_all()
        deals = deals.play(policy_cards(deals, networks))
    return deals.points_of(seat)


def policy_cards(deals: Deals, networks: TrainedNetworks) -> Ints:
    if deals.tricks_left == 1:
        last: Ints = deals.cards[0]
        return last
    if exact_ending.is_exact(deals):
        # Of equally good cards, play the one that looks natural.
        scores = exact_ending.points_by_card(deals) + medium_scores(deals) / 1000
        return deals.cards_at(scores.argmax(axis=0))
    return best_cards(deals, networks.card_scores(deals))
