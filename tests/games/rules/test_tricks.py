from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import PACK, Card, Game, Hand, MalformedError, Suit, Variant, beats
from tests.support.hands import cards, stacked

STRONGEST_FIRST = "A3KCJ76542"


def test_the_pack_holds_forty_cards_and_120_points():
    assert len(set(PACK)) == 40
    assert [Card(rank + "o").points for rank in STRONGEST_FIRST] == [11, 10, 4, 3, 2, 0, 0, 0, 0, 0]
    assert sum(card.points for card in PACK) == 120


@pytest.mark.parametrize("code", ["", "A", "Aoo", "8o", "Ax", "swap", None, 7, ["Ao"]])
def test_anything_else_is_not_a_card(code):
    with pytest.raises(MalformedError):
        Card(code)


@pytest.mark.parametrize("trump", Suit)
def test_every_pair_of_cards_under_every_trump(trump):
    def rating(card, led):
        return card[1] == trump, card[1] == led[1], -STRONGEST_FIRST.index(card[0])

    for led, reply in permutations(PACK, 2):
        assert beats(reply, led, trump) == (rating(reply, led) > rating(led, led))


@given(st.permutations(PACK))
def test_rotating_the_seats_never_changes_the_winning_card(deck):
    winners = set()
    for leader in range(4):
        hand = Hand.deal(Variant(Game.BRISCOLA, 4), deck, leader)
        trick = hand.follow(deck[0:12:3])[-1].public.tricks[0]
        winners.add(trick.cards[(trick.winner - leader) % 4])
    assert len(winners) == 1


def test_the_winner_draws_first_and_leads():
    hand = Hand.deal(Variant(Game.BRISCOLA), stacked("2o 4o 5o Ao 6o 7o 2b Kc Jc"))
    hand = hand.follow(cards("2o Ao"))[-1]
    assert hand.held == (cards("4o 5o Jc"), cards("6o 7o Kc"))
    assert (hand.public.turn, hand.public.points) == (1, (0, 11))


def test_the_leader_gets_the_first_cards_and_sits_after_the_dealer():
    hand = Hand.deal(Variant(Game.BRISCA, 4), PACK, leader=3)
    assert (hand.held[3], hand.held[0]) == (PACK[:3], PACK[3:6])
    assert (hand.public.face_up, hand.stock[-1], hand.public.dealer) == (PACK[12], PACK[12], 2)
