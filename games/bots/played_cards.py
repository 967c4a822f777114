"""The cards that a hand has seen so far, in array form, each with the trick that it met."""

from typing import NamedTuple

import numpy as np

from games.bots.batched_sides import are_partners
from games.bots.bitboards import NO_CARD, NUMBER_OF, Ints
from games.bots.card_evidence import read_play, remember
from games.rules import AnyPublic, Suit, Variant, beats
from games.rules.tricks import winning_position


class Plays(NamedTuple):
    seats: Ints
    cards: Ints
    bests: Ints  # The card that was taking the trick, or NO_CARD.
    pots: Ints
    positions: Ints
    winners: Ints  # The position of that best card.


def plays_of(public: AnyPublic, trump: Suit, first_trick: int = 0) -> Plays:
    number, players = NUMBER_OF[trump], public.variant.players
    tricks = [(trick.leader, trick.cards) for trick in public.tricks[first_trick:]]
    plays = []
    for leader, cards in (*tricks, (public.trick_leader, public.trick)):
        winning, pot = 0, 0
        for position, card in enumerate(cards):
            best = number[cards[winning]] if position else NO_CARD
            seat = (leader + position) % players
            plays.append((seat, number[card], best, pot, position, winning))
            if beats(card, cards[winning], trump):
                winning = position
            pot += card.points
    return Plays(*np.array(plays, np.int64).reshape(-1, len(Plays._fields)).T)


def tells_after(plays: Plays, variant: Variant) -> Ints:
    """The tells and the passes of each seat, as [2, seats]."""
    partner_winning = are_partners(variant, plays.positions, plays.winners)
    tells, passes = read_play(plays.cards, plays.bests, plays.pots, partner_winning)
    registers = [(0, 0)] * variant.players
    for seat, tell, passed in zip(
        plays.seats.tolist(), tells.tolist(), passes.tolist(), strict=True
    ):
        told, passed_before = registers[seat]
        registers[seat] = remember(told, passed_before, tell, passed)
    return np.array(registers).T


def open_trick(public: AnyPublic, trump: Suit) -> Ints:
    """Its best card, the row of whoever played that, and its points, as [3, 1]."""
    trick = public.trick
    if not trick:
        return np.array([[NO_CARD], [0], [0]])
    position = winning_position(trick, trump)
    row, pot = public.variant.players - len(trick) + position, sum(card.points for card in trick)
    return np.array([[NUMBER_OF[trump][trick[position]]], [row], [pot]])
