"""Honest players and previewers, playing many hands at once from seat 0 against Medium."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, FIRST_TRUMP, NO_CARD, POINTS, Floats, Ints
from games.bots.either_kind import best_cards
from games.bots.heuristics import easy_scores, medium_scores
from games.bots.learned.playouts import policy_cards
from games.bots.learned.trained_networks import networks_for
from games.rules import Game, Hand, Suit, Variant

AT_ONCE = 2000
CARDS = CARD_OF[Suit.CLUBS]  # By number.
# What a previewer thinks a card in the hand is worth, in points. It is not the test's measure.
KEPT = np.array([0.5 * POINTS[n] + (5 if n >= FIRST_TRUMP else 0) for n in range(NO_CARD)])

Strategy = Callable[[Deals, np.random.Generator], Ints]  # The cards played, as [cards, deals].


def honest(choose: Callable[[Deals, np.random.Generator], Ints]) -> Strategy:
    def play(deals: Deals, rng: np.random.Generator) -> Ints:
        played = []
        while deals.tricks_left:
            played.append(np.where(deals.turn == 0, choose(deals, rng), _medium(deals)))
            deals = deals.play(played[-1])
        return np.array(played)

    return play


def previewer(lines: int) -> Strategy:
    """Knows the deck and every reply, and after each trick keeps this many of the best lines."""

    def play(deals: Deals, rng: np.random.Generator) -> Ints:
        origin, played = np.arange(len(deals)), np.empty((0, len(deals)), np.int64)
        while deals.tricks_left:
            place, line = np.nonzero((deals.turn == 0) | (deals.cards == _medium(deals)))
            cards = deals.cards[place, line]
            deals = deals.select(line).play(cards)
            origin, played = origin[line], np.vstack([played[:, line], cards])
            if not deals.position:
                kept = _best(origin, _prospects(deals), lines if deals.tricks_left else 1)
                deals, origin, played = deals.select(kept), origin[kept], played[:, kept]
        return played

    return play


def _medium(deals: Deals) -> Ints:
    return best_cards(deals, medium_scores(deals))


def _prospects(deals: Deals) -> Floats:
    """Seat 0's lead in points and in the cards held."""
    held = (deals.held[:, :, None] >> np.arange(NO_CARD) & 1) @ KEPT + deals.points
    lead: Floats = (held[0] - held[1]) * np.where(deals.turn == 0, 1, -1)
    return lead


def _best(origin: Ints, prospects: Floats, most: int) -> Ints:
    order = np.lexsort((-prospects, origin))
    place = np.arange(len(order)) - np.searchsorted(origin[order], origin[order])
    return order[place < most]


EASY = honest(lambda deals, rng: best_cards(deals, easy_scores(deals, rng)))
MEDIUM = honest(lambda deals, rng: _medium(deals))
STRONG = honest(lambda deals, rng: policy_cards(deals, networks_for(2)))


def hands_of(strategy: Strategy, leader: int, rng: np.random.Generator) -> Iterator[list[Hand]]:
    """Hands without end, refereed by the rule book: each as dealt, and after every move."""
    variant = Variant(Game.BRISCOLA)
    while True:
        decks = rng.permuted(np.tile(np.arange(NO_CARD), (4 * AT_ONCE, 1)), axis=1)
        decks = decks[decks[:, 2 * variant.cards_held] >= FIRST_TRUMP]
        deals = replace(
            Deals.deal(decks.T, [variant] * len(decks)), turn=np.full(len(decks), leader)
        )
        for deck, cards in zip(decks.tolist(), strategy(deals, rng).T.tolist(), strict=True):
            dealt = Hand.deal(variant, [CARDS[n] for n in deck], leader)
            yield dealt.follow(CARDS[n] for n in cards)
