import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules import (
    PACK,
    ChiamataHand,
    Game,
    Hand,
    IllegalMoveError,
    MalformedError,
    ScoreSheet,
    Variant,
    parse_any_move,
)
from tests.support.chiamata import CALLS_THE_KING, after, random_chiamata, redealt
from tests.support.hands import stacked

played_hands = st.builds(random_chiamata, st.integers(0, 2**32))
TOP_EIGHT_COINS = "Ao 3o Ko Co Jo 7o 6o 5o"


def played_out(hand):
    while not hand.public.is_over:
        hand = hand.play(hand.held[hand.public.turn][0])
    return hand.public


def test_the_leader_gets_the_first_eight_cards_and_speaks_first():
    hand = after("", leader=3)
    assert [hand.held[seat] for seat in (3, 4, 0)] == [PACK[:8], PACK[8:16], PACK[16:24]]
    assert hand.view(3).legal[:12] == ("pass", *(f"bid:{rank}" for rank in "A3KCJ76542"), "bid:62")
    assert (hand.view(3).legal[-1], hand.view(4).legal) == ("bid:120", ())


def test_a_pass_is_final_and_the_last_bidder_left_names_trumps():
    hand = after("bid:A pass bid:3 pass pass bid:7")
    assert hand.public.turn == 2
    hand = hand.follow(map(parse_any_move, ["bid:70", "pass"]))[-1]
    assert hand.view(2).legal == ("trump:o", "trump:c", "trump:e", "trump:b")
    public = hand.play("trump:e").public
    assert (public.auction.called, public.auction.target, public.turn) == ("2e", 70, 0)


def test_the_dealer_may_still_bid_after_four_passes_and_five_end_the_hand():
    assert after("pass pass pass pass bid:A").view(4).legal[0] == "trump:o"
    public = after("pass pass pass pass pass").public
    assert (public.is_over, public.result) == (True, (0, 0, 0, 0, 0))


@pytest.mark.parametrize(
    ("codes", "cause"),
    [
        ("bid:K bid:K", "does not go beyond bid:K"),
        ("bid:K bid:3", "does not go beyond bid:K"),
        ("bid:70 bid:2", "does not go beyond bid:70"),
        ("bid:K trump:o", "only when the auction has been won"),
        ("bid:K pass pass pass pass pass", "must name trumps"),
        ("bid:K pass pass pass pass bid:7", "must name trumps"),
        ("Ao", "until trumps are named"),
        ("swap", "no swap"),
        (f"{CALLS_THE_KING} pass", "auction is over"),
        (f"{CALLS_THE_KING} Ko", "seat 0 does not hold Ko"),
        ("pass pass pass pass pass bid:A", "already over"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(codes, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after(codes)


@pytest.mark.parametrize("code", ["bid:61", "bid:121", "bid:", "bid:8", "trump:x", "bid:062"])
def test_what_is_no_bid_is_malformed(code):
    with pytest.raises(MalformedError, match="is not a bid"):
        parse_any_move(code)


def test_a_bid_is_read_in_either_case():
    assert [parse_any_move(code) for code in ("BID:k", " Pass ", "Trump:O")] == [
        "bid:K",
        "pass",
        "trump:o",
    ]


def test_neither_kind_of_hand_takes_the_others_variant_or_moves():
    with pytest.raises(MalformedError, match="no face-up card"):
        Hand.deal(Variant.chiamata(), PACK)
    with pytest.raises(MalformedError, match="only chiamata"):
        ChiamataHand.deal(Variant(Game.BRISCOLA), PACK)
    with pytest.raises(IllegalMoveError, match="only chiamata"):
        Hand.deal(Variant(Game.BRISCA), PACK).play(parse_any_move("pass"))


@pytest.mark.parametrize(
    ("auction", "scores"),
    [
        ("bid:4 pass pass pass pass trump:o", (4, 2, -2, -2, -2)),
        ("bid:A pass pass pass pass trump:o", (8, -2, -2, -2, -2)),
        ("bid:120 pass pass pass pass trump:o", (4, 2, -2, -2, -2)),
        ("pass pass bid:4 pass pass trump:o", (2, -2, -4, 2, 2)),
    ],
)
def test_all_120_points_double_the_score_for_either_side(auction, scores):
    assert played_out(after(auction, stacked(f"{TOP_EIGHT_COINS} 4o 2o"))).result == scores


@given(played_hands)
def test_the_game_points_follow_from_who_was_dealt_the_called_card(played):
    dealt, public = played[1][0], played[1][-1].public
    auction = public.auction
    assert sum(public.result) == 0
    if auction.is_passed_out:
        return
    holder = next(seat for seat, cards in enumerate(dealt.held) if auction.called in cards)
    taken = sum(trick.points for trick in public.tricks if trick.winner in (auction.caller, holder))
    stake = (1 if taken >= auction.target else -1) * (2 if taken in (0, 120) else 1)
    scores = dict.fromkeys(range(5), -stake) | {holder: stake}
    scores[auction.caller] = stake * (4 if holder == auction.caller else 2)
    assert (public.result, sum(public.points)) == (tuple(scores.values()), 120)


@given(played_hands)
def test_a_seat_knows_the_partner_only_by_holding_the_card_or_seeing_it_fall(played):
    chance = random.Random(0)
    for hand in played[1]:
        called = hand.public.auction.called
        for seat in range(5):
            view, other = hand.view(seat), redealt(hand, seat, chance).view(seat)
            assert (view.holder is not None) == (called in (*view.hand, *hand.public.moves))
            assert [view.is_with(n) for n in range(5)] == [other.is_with(n) for n in range(5)]


def test_a_deal_that_nobody_bid_on_is_no_hand_and_a_tie_is_shared():
    hands = [
        (2, 1, -1, -1, -1),
        (0,) * 5,
        (1, 2, -1, -1, -1),
        (-1, -1, 2, 1, -1),
        (-1, -1, -1, 1, 2),
    ]
    assert ScoreSheet(Variant.chiamata(), hands).winners == ()
    sheet = ScoreSheet(Variant.chiamata(), [*hands, (1, 1, 1, -2, -1)])
    assert (sheet.totals, sheet.winners, sheet.places) == (
        (2, 2, 0, -2, -2),
        (0, 1),
        (1, 1, 3, 4, 4),
    )


def test_whoever_resigned_is_last_even_with_the_most_points():
    sheet = ScoreSheet(Variant.chiamata(1), [(2, 1, -1, -1, -1)], withdrawn=[0])
    assert (sheet.winners, sheet.places) == ((1,), (5, 1, 2, 2, 2))
