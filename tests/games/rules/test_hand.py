import random
from dataclasses import replace

import pytest
from hypothesis import given

from games.rules import PACK, SWAP, Game, Hand, IllegalMoveError, MalformedError, Variant
from tests.support.hands import played_hands


@given(played_hands)
def test_every_card_is_in_exactly_one_place(played):
    for hand in played[1]:
        held = [card for cards in hand.held for card in cards]
        assert sorted([*held, *hand.stock, *hand.public.played]) == sorted(PACK)


@given(played_hands)
def test_points_total_120_and_the_last_trick_goes_to_its_winner(played):
    before, last = played[1][-2].public, played[1][-1].public
    trick = last.tricks[-1]
    assert sum(last.points) == 120
    assert last.points[trick.winner % 2] == before.points[trick.winner % 2] + trick.points


@given(played_hands)
def test_what_onlookers_work_out_is_true(played):
    for hand in played[1]:
        public = hand.public
        assert public.stock_size == len(hand.stock)
        assert public.face_up == (hand.stock[-1] if hand.stock else None)
        assert [public.held_count(seat) for seat in range(len(hand.held))] == [
            len(cards) for cards in hand.held
        ]
        assert all(card in hand.held[seat] for card, seat in public.known_holders.items())


@given(played_hands)
def test_exactly_the_legal_moves_can_be_played(played):
    for hand in played[1][::5]:
        legal = hand.view(hand.public.turn).legal
        for move in {*PACK, SWAP}.difference(legal):
            with pytest.raises(IllegalMoveError):
                hand.play(move)


@given(played_hands)
def test_redealing_the_unseen_cards_leaves_the_view_unchanged(played):
    for hand in played[1]:
        for seat in range(len(hand.held)):
            view = hand.view(seat)
            unseen = view.unseen
            moved = dict(zip(unseen, random.Random(0).sample(unseen, len(unseen)), strict=True))
            held = tuple(tuple(moved.get(card, card) for card in cards) for cards in hand.held)
            stock = tuple(moved.get(card, card) for card in hand.stock)
            assert replace(hand, held=held, stock=stock).view(seat) == view


@given(played_hands)
def test_a_partners_cards_show_only_once_the_stock_is_gone(played):
    for hand in played[1]:
        shown = len(hand.held) == 4 and not hand.stock
        assert hand.view(1).partner == (hand.held[3] if shown else None)


@pytest.mark.parametrize(
    ("deck", "leader", "cause"),
    [(PACK[:39], 0, "39 cards"), ((*PACK[:39], PACK[0]), 0, "lacks Kb"), (PACK, 2, "no seat 2")],
)
def test_a_bad_deal_is_refused(deck, leader, cause):
    with pytest.raises(MalformedError, match=cause):
        Hand.deal(Variant(Game.BRISCA), deck, leader)
