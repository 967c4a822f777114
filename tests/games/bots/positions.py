"""Positions for the tests of the computer players, all reached through the rule book."""

import random

from games.rules import STOCK_GAMES, Ask, Card, Game, Hand, Public, Variant, View

MODES = [Variant(game, players) for game in STOCK_GAMES for players in (2, 4)]
SIGNING = [Variant(game, 4, signs=True) for game in STOCK_GAMES]
HOUSE_RULES = [Variant(Game.BRISCA, n, trick_before_swap=True) for n in (2, 4)]
THREE_AND_SIX = [Variant(game, players) for game in STOCK_GAMES for players in (3, 6)]
VARIANTS = [*MODES, *HOUSE_RULES, *SIGNING, *THREE_AND_SIX]


def name(variant):
    options = "-house" * variant.trick_before_swap + "-signs" * variant.signs
    return f"{variant.game}-{variant.players}{options}"


def random_hand(variant, seed):
    """Every position of one hand of random play, but for the last, where nobody is to play.

    Where there are signs, there are calls too.
    """
    chance = random.Random(seed)
    hand = Hand.deal(
        variant, chance.sample(variant.pack, len(variant.pack)), chance.randrange(variant.players)
    )
    while not hand.public.is_over:
        yield hand
        view = turn_view(hand)
        hand = hand.play(move := chance.choice(view.legal))
        if variant.signs and view.may_call and move != "swap" and chance.random() < 0.3:
            hand = hand.call(view.seat, chance.choice(list(Ask)))


def random_views(variant, hands):
    return [turn_view(hand) for seed in range(hands) for hand in random_hand(variant, seed)]


def turn_view(hand):
    return hand.view(hand.public.turn)


def redealt(hand, chance, seat=None):
    """Another deal that looks the same to a seat, by default the one to play, signs and all."""
    view = turn_view(hand) if seat is None else hand.view(seat)
    while (other := shuffled_for(view, hand, chance)).view(view.seat).signs != view.signs:
        pass
    return other


def shuffled_for(view, hand, chance):
    """The hidden cards dealt again, and the seat's own in another order."""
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
