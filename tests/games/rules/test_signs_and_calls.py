import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import PACK, Ask, Call, Card, Game, Hand, RulesError, Suit, Variant
from games.rules.signs import signs_of
from tests.support.hands import cards, random_play

SIGNING = Variant(Game.BRISCA, 4, signs=True)


@pytest.mark.parametrize(
    ("held", "signs"),
    [
        ("Jc Ac Kc", "A K J"),
        ("3c Cc 7c", "3 C small"),
        ("2c 6c Ao", "small heavy"),
        ("3e Ab Ko", "none heavy"),
        ("Ko 7e", "none"),
    ],
)
def test_the_signs_that_a_hand_makes(held, signs):
    assert signs_of(cards(held), Suit.CUPS) == tuple(signs.split())


@given(st.integers(0, 2**32), st.booleans())
def test_a_seat_gets_its_partners_signs_from_the_second_trick_until_the_stock_is_gone(seed, is_on):
    for hand in random_play(Variant(Game.BRISCA, 4, signs=is_on), seed)[1]:
        is_due = is_on and 1 <= len(hand.public.tricks) <= 6
        for seat in range(4):
            signs = signs_of(hand.held[(seat + 2) % 4], hand.public.trump)
            assert hand.view(seat).signs == (signs if is_due else None)


@given(st.integers(0, 2**32))
def test_a_hand_that_makes_the_signs_is_always_found(seed):
    for hand in random_play(SIGNING, seed)[1]:
        if (view := hand.view(0)).signs:
            assert signs_of(view.signed_hand(), hand.public.trump) == view.signs
            assert set(hand.held[2]) <= set(view.partner_may_hold)


def test_two_players_make_no_signs():
    with pytest.raises(RulesError, match="need a partner"):
        Variant(Game.BRISCA, 2, signs=True)


@pytest.mark.parametrize(
    ("ask", "trick", "fitting"),
    [("load", "4c", "Jo 3e"), ("low", "4c", "5o"), ("trump", "4c", "Kc"), ("trump", "Ao", "2c Kc")],
)
def test_which_cards_meet_a_call(ask, trick, fitting):
    held = cards("5o Jo 3e 2c Kc")
    met = [card for card in held if Ask(ask).is_met_by(card, cards(trick), Suit.CUPS)]
    assert met == fitting.split()


def after(moves):
    """A position of pairs, and the seats in their order of play to its open trick."""
    hand = random_play(Variant(Game.BRISCOLA, 4), seed=1)[1][moves]
    return hand, [(hand.public.trick_leader + step) % 4 for step in range(4)]


@pytest.mark.parametrize(
    ("moves", "callers"),
    [(0, ""), (3, ""), (4, "0123"), (5, "013"), (6, "01"), (7, "1"), (40, "")],
)
def test_a_call_comes_after_the_first_trick_and_before_the_partners_card(moves, callers):
    hand, seats = after(moves)
    for place, seat in enumerate(seats):
        if str(place) in callers:
            assert hand.call(seat, Ask.LOW).public.calls == (Call(moves, seat, Ask.LOW),)
        else:
            with pytest.raises(RulesError, match="may not call"):
                hand.call(seat, Ask.LOW)


def test_a_call_is_made_once_reaches_the_partner_and_ends_with_its_trick():
    hand, (leader, second, partner, _last) = after(5)
    hand = hand.call(leader, Ask.LOAD)
    assert [hand.view(seat).call for seat in (leader, second, partner)] == [None, None, Ask.LOAD]
    with pytest.raises(RulesError):
        hand.call(leader, Ask.LOW)
    for _ in range(3):
        assert hand.view(partner).call == Ask.LOAD
        hand = hand.play(hand.held[hand.public.turn][0])
    assert hand.view(partner).call is None
    assert len(hand.public.calls) == 1


def test_a_swap_does_not_carry_a_call_into_the_next_trick():
    for seed in range(30):
        for hand in random_play(Variant(Game.BRISCA, 4), seed)[1]:
            public = hand.public
            if public.swaps and public.tricks and len(public.trick) == 3:
                called = hand.call((public.turn + 2) % 4, Ask.LOW)
                assert called.public.open_calls
                assert not called.play(hand.held[public.turn][0]).public.open_calls
                return
    pytest.fail("no hand had a swap")


def test_two_players_make_no_calls():
    hand = Hand.deal(Variant(Game.BRISCOLA), PACK).follow([Card("Ao"), Card("4o")])[-1]
    with pytest.raises(RulesError):
        hand.call(0, Ask.LOAD)
