"""Hands and matches of chiamata on known cards."""

import random

from games.bots import Level
from games.rules import PACK, ChiamataHand, Game, Variant, parse_any_move
from matches.models import Occasion, Seat
from matches.starting import Opening, Terms, start_match
from tests.support.people import new_guest

# Dealt in the pack's order from seat 0, which gets the coins but for the knight and king. Seat 1
# has those two. So here seat 0 calls the king of coins, and seat 1 is its partner.
CALLS_THE_KING = "bid:K pass pass pass pass trump:o"
HIGH_STAKES = Variant(Game.CHIAMATA, 5, 1, doubling=True, throwing_in=True)


def moves(codes):
    return [parse_any_move(code) for code in codes.split()]


def after(codes, deck=PACK, leader=0):
    return ChiamataHand.deal(Variant.chiamata(), deck, leader).follow(moves(codes))[-1]


def holding(honours, seat=0):
    """A deck from which this seat gets these cards, and for the rest blanks of every suit."""
    blanks = sorted((card for card in PACK if not card.points), key=lambda card: card.strength)
    held = [*moves(honours), *blanks][:8]
    others = [card for card in PACK if card not in held]
    return [*others[: 8 * seat], *held, *others[8 * seat :]]


def seated(
    people=5, codes="", deck=PACK, hands=1, level=Level.MEDIUM, leader=0, variant=None, **terms
):
    """A match after these moves, and its guests by seat."""
    guests = [new_guest() for _ in range(people)]
    seats = [Seat(number=n, player=guest, nickname=f"Friend{n}") for n, guest in enumerate(guests)]
    if people > 1:
        terms |= {"occasion": Occasion.FRIENDS, "help_allowed": False}
    opening, terms = Opening(deck, leader, moves(codes)), Terms(seed="a seed", **terms)
    return start_match(variant or Variant.chiamata(hands), seats, level, terms, opening), guests


def random_chiamata(seed):
    """The deck, and every position of a hand in which bids are small and cards are random."""
    chance = random.Random(seed)
    deck = chance.sample(PACK, len(PACK))
    positions = [ChiamataHand.deal(Variant.chiamata(), deck, chance.randrange(5))]
    while not (hand := positions[-1]).public.is_over:
        legal = hand.view(hand.public.turn).legal
        positions.append(hand.play(chance.choice(legal[:4] if "pass" in legal else legal)))
    return deck, positions


def redealt(hand, seat, chance):
    """Another deal that looks the same to this seat, whose own cards come in another order."""
    unseen = hand.view(seat).unseen
    moved = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    held = [[moved.get(card, card) for card in cards] for cards in hand.held]
    return ChiamataHand(hand.public, tuple(tuple(chance.sample(c, len(c))) for c in held))
