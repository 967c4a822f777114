"""Playing imagined deals to the end, with Hard's policy in every seat that has no other style."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Final

import numpy as np

from games.bots import exact_ending
from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, NO_CARD, NUMBER_OF, Floats, Ints
from games.bots.deal_from_view import deal_of
from games.bots.heuristics import medium_scores
from games.bots.learned.imagined_deals import every_deal, has_few_deals, resample, sampled_deals
from games.bots.learned.trained_networks import TrainedNetworks, networks_for
from games.bots.player_kinds import Style, stranger_logits
from games.bots.sensible_cards import best_cards, sensible
from games.rules import SWAP, AnyMove, Card, IllegalMoveError, Move, View

Chance = Callable[[], np.random.Generator]  # Most moves need none, and it is slow to make.
Turnstile = AbstractContextManager[object]  # Entered for the length of a sampled search.

SWAP_NUMBER: Final = NO_CARD  # Among card numbers, stands for the swap.
POINT_WORTH: Final = 0.0005  # What a point of lead is worth beside the hand, which is worth 1.


def play_out(view: View, moves: Sequence[AnyMove], samples: int, rng: np.random.Generator) -> Ints:
    """By how much the seat's side ends ahead after each move, as an array [moves, samples].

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
        return leads_after(sampled_deals(deal, networks, samples, rng), numbers, networks)
    deals, chances = every_deal(deal, networks)
    chosen, columns = np.unique(resample(chances, samples, rng), return_inverse=True)
    return leads_after(deals.select(chosen), numbers, networks)[:, rng.permutation(columns)]


def policy_move(view: View) -> Move:
    """The move that the playouts make for this view: Hard's, without its search."""
    deal = deal_of(view)
    if deal.swap() is not deal:
        return SWAP
    return CARD_OF[view.public.trump][int(policy_cards(deal, networks_for(deal.seats))[0])]


def candidates(deal: Deals, networks: TrainedNetworks) -> tuple[Ints, Floats]:
    """The moves worth a look and their logits, the policy's choice first. It always swaps."""
    logits = np.where(sensible(deal), networks.card_scores(deal), -np.inf)[:, 0]
    order = np.argsort(-logits, kind="stable")
    order = order[logits[order] > -np.inf]
    cards, logits = deal.cards[order, 0], logits[order]
    if deal.swap() is deal:
        return cards, logits
    return np.array([SWAP_NUMBER, *cards[:2]]), np.array([logits[0], *logits[:2]])


def leads_after(deals: Deals, moves: Ints, networks: TrainedNetworks) -> Ints:
    """The final lead of the player's side after each of these moves, as [moves, deals]."""
    after = after_moves(deals, moves, networks).draw()
    return play_to_the_end(after, int(deals.turn[0]), networks).reshape(len(moves), -1)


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
    """The final lead of this seat's side."""
    while deals.tricks_left:
        if exact_ending.is_exact(deals):
            return exact_ending.final_lead(deals, seat)
        deals = deals.swap_all()
        deals = deals.play(policy_cards(deals, networks))
    return deals.lead_of(seat)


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
