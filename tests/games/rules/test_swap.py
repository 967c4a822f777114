import pytest

from games.rules import PACK, SWAP, Card, Game, Hand, IllegalMoveError, Suit, Variant
from games.rules.swap import card_to_give
from tests.support.hands import cards, stacked


def deal(top, game=Game.BRISCA, players=2, **rules):
    return Hand.deal(Variant(game, players, **rules), stacked(top))


def may_swap(hand):
    return SWAP in hand.view(hand.public.turn).legal


def test_the_seven_takes_a_card_with_points_and_the_two_a_blank():
    given = {card[0]: card_to_give(card) for card in PACK if card.suit == Suit.CUPS}
    assert given == {**dict.fromkeys("A3KCJ", "7c"), **dict.fromkeys("4567", "2c"), "2": None}


def test_a_swap_keeps_the_turn_and_the_card_given_is_drawn_last():
    hand = deal("7c 4o 5o 6o 7o Jo Ac").play(SWAP)
    assert hand.held[0] == cards("Ac 4o 5o")
    assert (hand.public.turn, hand.public.face_up, hand.stock[-1]) == (0, "7c", "7c")
    assert hand.public.known_holders == {"Ac": 0}


def test_two_of_trumps_takes_a_swapped_seven():
    hand = deal("7c 4o 5o 2c 7o Jo Ac").follow([SWAP, Card("4o"), SWAP])[-1]
    assert (hand.held[1], hand.public.face_up) == (cards("7c 7o Jo"), "2c")
    assert not may_swap(hand)


def test_one_seat_may_make_both_swaps_in_a_turn():
    hand = deal("7c 2c 5o 6o 7o Jo Ac").follow([SWAP, SWAP])[-1]
    assert (hand.held[0], hand.public.face_up) == (cards("Ac 7c 5o"), "2c")


@pytest.mark.parametrize(
    "hand",
    [
        deal("7c 4o 5o 6o 7o Jo Ac", Game.BRISCOLA),
        deal("2c 4o 5o 6o 7o Jo Ac"),
        deal("7c 4o 5o 6o 7o Jo 4c"),
        deal("6o 4o 5o 7c 7o Jo Ac"),
        deal("7c 4o 5o 6o 7o Jo Ac", trick_before_swap=True),
    ],
    ids=["briscola", "two for an ace", "seven for a blank", "another's card", "house rule"],
)
def test_other_swaps_are_illegal(hand):
    assert not may_swap(hand)
    with pytest.raises(IllegalMoveError):
        hand.play(SWAP)


def test_under_the_house_rule_a_partners_empty_trick_counts():
    hand = deal("7c 2o 2e 4o 4e 4b 7o 7e 7b 5o 5e 5b Ac", players=4, trick_before_swap=True)
    hand = hand.follow(cards("2o 4o 7o 5o 7e 5e"))[-1]
    assert (hand.public.tricks[0].winner, hand.public.turn) == (2, 0)
    assert may_swap(hand)


def test_under_the_house_rule_the_other_sides_trick_does_not():
    hand = deal("7c 2o 2e 4o 4e 4b Ac", trick_before_swap=True).follow(cards("2o 4o 4e"))[-1]
    assert hand.public.turn == 0
    assert not may_swap(hand)
