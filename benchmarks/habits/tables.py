"""Hands in which one seat is watched, and Medium has all the others."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from benchmarks.habits.players import Urge, good_cards
from games.bots import Level, choose
from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, FIRST_TRUMP, NO_CARD, SUIT_START, Floats, Ints
from games.bots.either_kind import best_cards
from games.bots.heuristics import medium_scores
from games.rules import SWAP, Hand, Suit, Variant
from games.rules.shuffle import shuffled_deck

CARDS = CARD_OF[Suit.CLUBS]  # By number.


class Watched(NamedTuple):
    positions: list[Hand]
    seat: int


@dataclass(frozen=True)
class Batch:
    """Hands that were played in step, which is quick enough to measure what a habit costs."""

    variant: Variant
    decks: Ints  # [cards, hands]
    cards: Ints  # The same, in the order played.
    scores: Floats  # The watched seat's: 100, 50 or 0.

    def replay(self, number: int) -> Watched:
        positions = [Hand.deal(self.variant, [CARDS[card] for card in self.decks[:, number]])]
        for card in self.cards[:, number]:
            while SWAP in positions[-1].view(positions[-1].public.turn).legal:
                positions.append(positions[-1].play(SWAP))
            positions.append(positions[-1].play(CARDS[card]))
        return Watched(positions, number % self.variant.players)


def good_players_hands(variant: Variant, urge: Urge | None, hands: int, seed: int) -> Batch:
    """The same seed gives the same decks, whatever the urge."""
    rng, seats = np.random.default_rng(seed), np.arange(hands) % variant.players
    decks = rng.permuted(np.tile(np.arange(NO_CARD)[:, None], hands), axis=0)
    turned = decks[variant.cards_held * variant.players]
    decks = (decks + FIRST_TRUMP - SUIT_START[turned]) % NO_CARD
    deals, played = Deals.deal(decks, [variant] * hands), []
    while deals.tricks_left:
        deals = deals.swap_all()
        cards = best_cards(deals, medium_scores(deals))
        if len(watched := np.flatnonzero(deals.turn == seats)):
            cards[watched] = good_cards(deals.select(watched), urge, rng)
        played.append(cards)
        deals = deals.play(cards)
    return Batch(variant, decks, np.array(played), 50.0 + 50 * np.sign(deals.lead_of(seats)))


def hards_hand(variant: Variant, number: int, seed: int) -> Watched:
    """The real level, with its search."""
    seat = number % variant.players
    positions = [Hand.deal(variant, shuffled_deck(f"habits {seed}", number))]
    while not (hand := positions[-1]).public.is_over:
        level = Level.HARD if hand.public.turn == seat else Level.MEDIUM
        positions.append(hand.play(choose(hand.view(hand.public.turn), level, number)))
    return Watched(positions, seat)
