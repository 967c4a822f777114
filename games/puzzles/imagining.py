"""What becomes of two cards of a judged puzzle, on deals imagined from its view."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Final, NamedTuple

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, NUMBER_OF
from games.bots.deal_from_view import deal_of
from games.bots.learned.imagined_deals import sampled_deals
from games.bots.learned.playouts import policy_cards
from games.bots.learned.trained_networks import networks_for
from games.rules import SWAP, Card, Hand, Move, Public, View, hand_winner
from games.rules.standing import lead_of

DEALS: Final = 200  # Enough for a share to be told in tenths.


class Prospect(NamedTuple):
    """Of one card, for the side that plays it. Shares are of all the deals."""

    takes_trick: float
    ends_with: dict[Card, float]  # The cards that carry points and are still in play.
    points: float  # At the end of the hand, on average.
    example: tuple[Move, ...]  # From this card until the hand is decided.


class Imagined(NamedTuple):
    deal: Hand  # That of both examples.
    right: Prospect
    wrong: Prospect


def imagine(view: View, right: Card, wrong: Card, rng: np.random.Generator) -> Imagined:
    """Both are tried on the same deals, with Hard's policy in every seat afterwards."""
    deals = sampled_deals(deal_of(view), networks_for(view.public.variant.players), DEALS, rng)
    hands = [_hand_in(deals, column, view) for column in range(DEALS)]
    rights, wrongs = (_ends_after(card, deals, hands) for card in (right, wrong))
    example = _most_telling(view, rights, wrongs)
    return Imagined(
        hands[example], _prospect(view, rights, example), _prospect(view, wrongs, example)
    )


def cards_won(end: Public, side: int) -> set[Card]:
    won = (trick for trick in end.tricks if end.variant.side_of(trick.winner) == side)
    return {card for trick in won for card in trick.cards}


def _hand_in(deals: Deals, column: int, view: View) -> Hand:
    variant, cards = view.public.variant, CARD_OF[view.public.trump]
    held = [view.hand] * variant.players
    for row, mask in enumerate(deals.held[1:, column].tolist(), start=1):
        seat = variant.seat_after(view.seat, row)
        held[seat] = tuple(card for number, card in enumerate(cards) if mask >> number & 1)
    if view.partner and (partner := variant.partner_of(view.seat)) is not None:
        held[partner] = view.partner  # In the order that the player saw.
    return Hand(view.public, tuple(held), tuple(cards[n] for n in deals.stock[:, column]))


def _ends_after(first: Card, deals: Deals, hands: Sequence[Hand]) -> list[Public]:
    trump, networks = hands[0].public.trump, networks_for(deals.seats)
    deals = deals.play(np.full(len(deals), NUMBER_OF[trump][first]))
    hands = [hand.play(first) for hand in hands]
    while deals.tricks_left:
        deals = deals.swap_all()
        numbers = policy_cards(deals, networks)
        deals = deals.play(numbers)
        cards = (CARD_OF[trump][number] for number in numbers.tolist())
        hands = [_swapped(hand).play(card) for hand, card in zip(hands, cards, strict=True)]
    return [hand.public for hand in hands]


def _swapped(hand: Hand) -> Hand:
    while hand.public.swap_card in hand.held[hand.public.turn]:
        hand = hand.play(SWAP)
    return hand


def _most_telling(view: View, rights: list[Public], wrongs: list[Public]) -> int:
    """A deal on which the choice decides the hand, and of those an ordinary one.

    Its first trick goes the commonest way, and its gain in points is the middle one.
    """
    side, trick = view.side, len(view.public.tricks)
    pairs = dict(enumerate(zip(rights, wrongs, strict=True)))
    swings = {
        n: np.sign(lead_of(right.points, side)) - np.sign(lead_of(wrong.points, side))
        for n, (right, wrong) in pairs.items()
    }
    widest = max(swings.values())
    takers = {
        n: tuple(end.tricks[trick].winner for end in pairs[n]) for n in pairs if swings[n] == widest
    }
    [(commonest, _times)] = Counter(takers.values()).most_common(1)
    ordinary = [n for n in takers if takers[n] == commonest]
    ordinary.sort(key=lambda n: rights[n].points[side] - wrongs[n].points[side])
    return ordinary[len(ordinary) // 2]


def _prospect(view: View, ends: list[Public], example: int) -> Prospect:
    public, piles = view.public, [cards_won(end, view.side) for end in ends]
    in_play = [c for c in public.variant.pack if c in public.trick or c not in public.moves]
    return Prospect(
        takes_trick=fmean(view.is_with(end.tricks[len(public.tricks)].winner) for end in ends),
        ends_with={card: fmean(card in pile for pile in piles) for card in in_play if card.points},
        points=fmean(end.points[view.side] for end in ends),
        example=_until_decided(public, ends[example]),
    )


def _until_decided(start: Public, end: Public) -> tuple[Move, ...]:
    public = start
    while not public.is_over and hand_winner(public.points) is None:
        public = public.after(end.moves[len(public.moves)])
    return public.moves[len(start.moves) :]
