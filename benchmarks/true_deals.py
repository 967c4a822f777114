"""What only a benchmark may do: play on from a position with every card in its true place."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, NUMBER_OF, mask_of
from games.bots.either_kind import deal_of
from games.bots.learned.playouts import Opening, policy_cards, policy_move
from games.bots.learned.trained_networks import networks_for
from games.rules import SWAP, AnyHand, Hand, Suit


def true_deal(position: AnyHand) -> Deals:
    """The deal itself, which no view gives."""
    public, trump = position.public, cast(Suit, position.public.trump)
    seats = [public.variant.seat_after(public.turn, steps) for steps in public.variant.seats]
    stock = position.stock if isinstance(position, Hand) else ()
    return replace(
        deal_of(position.view(public.turn)),
        held=np.array([[mask_of(position.held[seat], trump)] for seat in seats]),
        stock=np.array([NUMBER_OF[trump][card] for card in stock], np.int64).reshape(-1, 1),
    )


def played_by_the_policy(dealt: Sequence[AnyHand]) -> list[list[AnyHand]]:
    """Every position of each hand. All are for one number of players, and are played in step."""
    hands = [[hand] for hand in dealt]
    for positions in hands:
        while not ((hand := positions[-1]).public.trump or hand.public.is_over):
            positions.append(hand.play(policy_move(hand.view(hand.public.turn))))
    in_play = [positions for positions in hands if positions[-1].public.trump]
    deals = Deals.join(*(true_deal(positions[-1]) for positions in in_play))
    while deals.tricks_left:
        deals = deals.swap_all()
        numbers = policy_cards(deals, networks_for(deals.seats))
        deals = deals.play(numbers)
        for positions, number in zip(in_play, numbers.tolist(), strict=True):
            while SWAP in (hand := positions[-1]).view(hand.public.turn).legal:
                positions.append(hand.play(SWAP))
            positions.append(hand.play(CARD_OF[cast(Suit, hand.public.trump)][number]))
    return hands


def with_its_own_stock(position: AnyHand) -> Opening:
    return Opening(true_deal(position), position.public.turn, np.zeros((1, 1), np.int64), 1)


def with_other_stocks(position: AnyHand, stocks: int, rng: np.random.Generator) -> Opening:
    """Nobody has seen the order of the stock, so any other was as likely."""
    deals = true_deal(position).repeat(stocks)
    deals.stock[:-1] = rng.permuted(deals.stock[:-1], axis=0)
    return Opening(deals, position.public.turn, np.arange(stocks)[None], 1)
