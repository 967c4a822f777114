"""Positions for the tests of the computer players, all reached through the rule book."""

import random

from games.rules import PACK, Card, Game, Hand, Public, Variant, View

MODES = [Variant(game, players) for game in Game for players in (2, 4)]
VARIANTS = [*MODES, *(Variant(Game.BRISCA, n, trick_before_swap=True) for n in (2, 4))]


def name(variant):
    return f"{variant.game}-{variant.players}" + "-house" * variant.trick_before_swap


def random_hand(variant, seed):
    """Every position of one hand of random play, but for the last, where nobody is to play."""
    chance = random.Random(seed)
    hand = Hand.deal(variant, chance.sample(PACK, len(PACK)), chance.randrange(variant.players))
    while not hand.public.is_over:
        yield hand
        hand = hand.play(chance.choice(turn_view(hand).legal))


def random_views(variant, hands):
    return [turn_view(hand) for seed in range(hands) for hand in random_hand(variant, seed)]


def turn_view(hand):
    return hand.view(hand.public.turn)


def redealt(hand, chance):
    """Another deal that looks the same to the seat to play, its own cards in another order."""
    view = turn_view(hand)
    hidden = [card for card in view.unseen if card not in hand.public.known_holders]
    moved = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    held = [[moved.get(card, card) for card in cards] for cards in hand.held]
    return Hand(
        hand.public,
        tuple(tuple(chance.sample(cards, len(cards))) for cards in held),
        tuple(moved.get(card, card) for card in hand.stock),
    )


def view_after(moves, holding, turned="4b", players=2, game=Game.BRISCOLA):
    """The view of the seat to play after these moves, seat 0 having led."""
    public = Public.opening(Variant(game, players), 0, Card(turned))
    for move in moves.split():
        public = public.after(Card(move))
    return View(public, public.turn, tuple(map(Card, holding.split())))


def final_points(hand, side):
    """Brute force: what a side ends with when everybody sees all and plays for points."""
    if hand.public.is_over:
        return hand.public.points[side]
    best = max if turn_view(hand).side == side else min
    return best(final_points(hand.play(move), side) for move in turn_view(hand).legal)
