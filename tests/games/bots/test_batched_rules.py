"""The batched rules are held to the rule book."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots.batched_rules import Deals
from games.bots.bitboards import CARD_OF, NUMBER_OF, mask_of, points_in, takes
from games.bots.deal_from_view import deal_of
from games.bots.learned.card_features import card_features
from games.rules import PACK, SWAP, Card, Game, Hand, Suit, Variant, beats, hand_winner
from games.rules.standing import lead_of
from tests.games.bots.positions import VARIANTS, turn_view


def deal_both(variants, decks):
    hands = [Hand.deal(variant, deck) for variant, deck in zip(variants, decks, strict=True)]
    numbers = [
        [NUMBER_OF[hand.public.trump][card] for card in deck]
        for hand, deck in zip(hands, decks, strict=True)
    ]
    return hands, Deals.deal(np.array(numbers).T, variants)


def assert_same(hand, deal):
    public, trump = hand.public, hand.public.trump
    seats = [public.variant.seat_after(public.turn, row) for row in range(deal.seats)]
    sides = [public.variant.side_of(seat) for seat in seats]
    assert deal.turn[0] == public.turn
    assert deal.held[:, 0].tolist() == [mask_of(hand.held[seat], trump) for seat in seats]
    assert deal.points[:, 0].tolist() == [public.points[side] for side in sides]
    assert [deal.lead_of(seat)[0] for seat in seats] == [lead_of(public.points, s) for s in sides]
    assert [side for side, won in zip(sides, deal.settled[:, 0], strict=False) if won > 0] == [
        side for side in sides[: deal.sides] if side == hand_winner(public.points)
    ]
    assert tuple(CARD_OF[trump][number] for number in deal.stock[:, 0]) == hand.stock
    assert deal.known[0] & deal.live[0] == mask_of(public.known_holders, trump)
    if not public.is_over:
        view = turn_view(hand)
        assert deal.unseen[0] == mask_of(view.unplaced, trump)
        if deal.partner:
            assert deal.partner_may_hold[0] == mask_of(view.partner_may_hold, trump)
        assert (deal.swap() is not deal) == (SWAP in view.legal)


def play_both(hands, deals, chance):
    """Random play in step, swaps included. Yields each position."""
    while deals.tricks_left:
        for _ in range(2):
            wanted = [chance.random() < 0.6 for _ in hands]
            deals = deals.swap(np.array(wanted))
            hands = [
                hand.play(SWAP) if wants and SWAP in turn_view(hand).legal else hand
                for hand, wants in zip(hands, wanted, strict=True)
            ]
        cards = [chance.choice(turn_view(hand).hand) for hand in hands]
        plays = list(zip(hands, cards, strict=True))
        deals = deals.play(np.array([NUMBER_OF[hand.public.trump][card] for hand, card in plays]))
        hands = [hand.play(card) for hand, card in plays]
        yield hands, deals


def random_batch(players, chance):
    variants = [variant for variant in VARIANTS if variant.players == players]
    return deal_both(variants, [chance.sample(each.pack, len(each.pack)) for each in variants])


@pytest.mark.parametrize("players", [2, 3, 4, 6])
@settings(max_examples=20)
@given(chance=st.randoms(use_true_random=True))
def test_batched_rules_equal_the_rule_book(players, chance):
    for hands, deals in play_both(*random_batch(players, chance), chance):
        for index, hand in enumerate(hands):
            assert_same(hand, deals.select(np.array([index])))


@pytest.mark.parametrize("players", [2, 3, 4, 6])
@settings(max_examples=5)
@given(chance=st.randoms(use_true_random=True))
def test_the_policy_learns_from_exactly_what_a_view_tells_it(players, chance):
    for hands, deals in play_both(*random_batch(players, chance), chance):
        if deals.tricks_left:
            from_views = [card_features(deal_of(turn_view(hand))) for hand in hands]
            assert np.array_equal(card_features(deals), np.concatenate(from_views, axis=1))


def test_a_seat_with_the_seven_and_the_two_swaps_twice():
    top = [Card(code) for code in ("7b", "2b", "4o", "5o", "6o", "7o", "Ab")]
    deck = [*top, *(card for card in PACK if card not in top)]
    [hand], deals = deal_both([Variant(Game.BRISCA)], [deck])
    assert_same(hand.play(SWAP).play(SWAP), deals.swap_all())


@pytest.mark.parametrize("trump", Suit)
def test_every_pair_of_cards_is_ranked_as_the_rule_book_does(trump):
    numbers, cards = np.arange(len(PACK)), CARD_OF[trump]
    expected = [[beats(card, best, trump) for best in cards] for card in cards]
    assert takes(numbers[:, None], numbers).tolist() == expected
    assert points_in(1 << numbers).tolist() == [card.points for card in cards]
