import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import (
    PACK,
    STOCK_GAMES,
    Ask,
    Game,
    Hand,
    IllegalMoveError,
    MalformedError,
    Standing,
    Variant,
    hand_winner,
)
from games.rules.shuffle import first_leader, shuffled_deck
from tests.support.hands import random_play

THREE, SIX = Variant(Game.BRISCA, 3), Variant(Game.BRISCOLA, 6)
variants = st.builds(
    Variant, st.sampled_from(STOCK_GAMES), st.sampled_from([3, 6]), trick_before_swap=st.booleans()
)
played_hands = st.builds(random_play, variants, st.integers(0, 2**32))


@pytest.mark.parametrize(
    ("variant", "left_out", "tricks", "sides"),
    [
        (THREE, {"2c"}, 13, [(0,), (1,), (2,)]),
        (SIX, {"2o", "2c", "2e", "2b"}, 6, [(0, 2, 4), (1, 3, 5)]),
    ],
)
def test_each_table_has_its_pack_and_its_sides(variant, left_out, tricks, sides):
    assert set(PACK) - set(shuffled_deck("a seed", 1, variant.pack)) == left_out
    assert variant.tricks_in_hand == tricks
    assert [variant.seats_of(side) for side in variant.sides] == sides


@given(played_hands)
def test_every_card_is_played_once_and_its_points_go_to_the_side_that_took_it(played):
    deck, positions = played
    public, variant = positions[-1].public, positions[-1].public.variant
    assert sorted(public.played) == sorted(deck)
    assert sum(public.points) == 120
    assert public.points == tuple(
        sum(trick.points for trick in public.tricks if trick.winner in variant.seats_of(side))
        for side in variant.sides
    )


@given(played_hands)
def test_a_seat_sees_only_its_own_cards_and_where_the_face_up_one_went(played):
    for hand in played[1]:
        for seat, held in enumerate(hand.held):
            view = hand.view(seat)
            assert (view.hand, view.partner, view.signs, view.may_call) == (held, None, None, False)
            assert len(held) == hand.public.held_count(seat)
        assert all(card in hand.held[seat] for card, seat in hand.public.known_holders.items())


@pytest.mark.parametrize(
    ("points", "winner"),
    [
        ((41, 40, 39), 0),
        ((30, 45, 45), None),
        ((40, 40, 40), None),
        ((51, 20, 21), 0),
        ((50, 20, 21), None),
    ],
)
def test_among_three_the_hand_is_won_once_nobody_can_catch_up(points, winner):
    assert hand_winner(points) == winner


def test_a_deck_with_a_card_that_is_left_out_is_refused():
    with pytest.raises(MalformedError, match="has 2c in place of Kb"):
        Hand.deal(THREE, PACK[:-1])
    with pytest.raises(MalformedError, match="40 cards, not 36"):
        Hand.deal(SIX, PACK)


def test_a_team_of_three_neither_signs_nor_calls():
    with pytest.raises(MalformedError, match="table of four"):
        Variant(Game.BRISCA, 6, signs=True)
    hand = random_play(Variant(Game.BRISCOLA, 6), 1)[1][7]
    with pytest.raises(IllegalMoveError):
        hand.call(hand.public.turn, Ask.LOAD)


def test_whoever_concedes_is_placed_last_whatever_their_seat_goes_on_to_win():
    hands = [(80, 20, 20), (80, 20, 20), (20, 80, 20)]
    assert Standing(THREE, hands[:2]).winner == 0
    going_on = Standing(THREE, hands, withdrawn=[0])
    assert (going_on.winner, going_on.places) == (None, (3, 1, 2))
    last_one_left = Standing(THREE, hands, resigned=1, withdrawn=[0])
    assert (last_one_left.winner, last_one_left.places) == (2, (3, 2, 1))


@pytest.mark.parametrize("players", [3, 5, 6])
def test_any_seat_may_be_the_first_to_lead(players):
    leaders = [first_leader(f"seed {n}", players) for n in range(200 * players)]
    assert all(150 < leaders.count(seat) < 250 for seat in range(players))
