import json
import random
from dataclasses import replace

import numpy as np
import pytest

from games.bots import Level, choose, hint
from games.bots.bitboards import NUMBER_OF, mask_of
from games.bots.chiamata import features
from games.bots.chiamata.auctions import Auctions
from games.bots.chiamata.from_view import auction_of, called_deal_of
from games.bots.learned.playouts import play_out
from games.bots.reasons import Reason, explain
from games.formats.bot_protocol import dump_view, parse_view
from games.rules import Card, IllegalMoveError, RulesError
from tests.games.bots.positions import turn_view
from tests.support.chiamata import CALLS_THE_KING, after, random_chiamata, redealt
from tests.support.hands import stacked

LONG_IN_CUPS = "Ac Kc Cc 7c 6c 4c 3o 5e"
NOTHING = "2o 4o 2c 5c 2e 4e 2b 4b"


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seed", range(3))
def test_redealing_unseen_cards_never_changes_a_bid_or_a_card(level, seed):
    chance = random.Random(seed)
    for hand in random_chiamata(seed)[1][:-1]:
        move = choose(turn_view(hand), level, seed=7)
        assert move in turn_view(hand).legal
        assert choose(turn_view(redealt(hand, hand.public.turn, chance)), level, seed=7) == move


@pytest.mark.parametrize("seed", range(12))
def test_the_arrays_keep_step_with_the_rule_book_and_a_view_gives_the_same_inputs(seed):
    positions = random_chiamata(seed)[1]
    dealt, final = positions[0], positions[-1].public
    seats = final.variant.sides_from(final.leader)
    auction = Auctions.opening(np.array([[mask_of(dealt.held[seat])] for seat in seats]))
    steps = list(zip(positions, final.moves, strict=False))
    for hand, bid in steps[: len(final.auction.said)]:
        assert seats[auction.turn[0]] == hand.public.turn
        seen = auction_of(turn_view(hand))
        assert (features.bid_features(auction) == features.bid_features(seen)).all()
        auction = auction.after_moves(bid)
    deal, held = (
        auction.contracts()[0],
        np.array([[mask_of(dealt.held[s], final.trump)] for s in seats]),
    )
    assert (deal.held >> 30 == held >> 30).all()  # The plain suits may be in another order.
    deal = replace(deal, held=held)
    for hand, card in steps[len(final.auction.said) :]:
        seen = called_deal_of(turn_view(hand))
        assert (features.card_features(deal) == features.card_features(seen)).all()
        placed = replace(seen, held=deal.held)
        assert (features.belief_features(deal) == features.belief_features(placed)).all()
        deal = deal.play(np.array([NUMBER_OF[final.trump][card]]))
    assert np.roll(deal.game_points[:, 0], final.turn).tolist() == list(final.result)


@pytest.mark.parametrize("level", Level)
def test_every_level_bids_on_a_long_suit_and_names_it(level):
    assert choose(turn_view(after("", stacked(LONG_IN_CUPS))), level).startswith("bid:")
    won = after("bid:3 pass pass pass pass", stacked(LONG_IN_CUPS))
    assert choose(turn_view(won), level) == "trump:c"


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("bids", ["bid:K", "bid:119"])
def test_every_level_passes_with_nothing(level, bids):
    deck = stacked(f"{LONG_IN_CUPS} {NOTHING}")
    assert choose(turn_view(after(bids, deck)), level) == "pass"


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_the_partner_loads_the_callers_trick_and_a_defender_does_not(level):
    caller, others = "Ac Kc Cc 7c 6c 3o 5e 6e", "4o 5o 6o 7o Jo Co Ko 2e 4e 7e Je Ce Ke 3e 2b 4b"
    for fourth, last, is_load in (("2c", "3c", True), ("3c", "2c", False)):
        deck = stacked(
            f"{caller} {others} 5b 6b 7b Jb Cb Kb 4c {fourth} Ao Ae 3b 2o Ab Jc 5c {last}"
        )
        hand = after("bid:3 pass pass pass pass trump:c Ac 4o 4e 5b", deck)
        assert (choose(turn_view(hand), level).points >= 10) == is_load


def test_a_seat_out_of_turn_is_refused():
    for codes in ("", CALLS_THE_KING):
        with pytest.raises(IllegalMoveError, match="no move to make"):
            choose(after(codes).view(1), Level.HARD)


def test_a_hint_gives_a_reason_for_a_bid_a_pass_and_a_suit():
    deck = stacked(f"{LONG_IN_CUPS} {NOTHING}")
    reasons = [
        hint(turn_view(after(codes, deck))).reason for codes in ("", "bid:K", "bid:3" + " pass" * 4)
    ]
    assert reasons == [Reason.WORTH_A_BID, Reason.NOT_WORTH_A_BID, Reason.LONGEST_SUIT]


@pytest.mark.parametrize("seed", range(20))
def test_a_reason_speaks_of_a_partner_or_a_won_hand_only_when_that_is_so(seed):
    positions = random_chiamata(seed)[1]
    final = positions[-1].public
    for hand, card in zip(positions, final.moves, strict=False):
        reason, seat = explain(turn_view(hand), card), hand.public.turn
        if reason is Reason.WINS_HAND:
            assert final.result[seat] > 0
        if reason is Reason.LOADS_PARTNER:
            winner = final.tricks[len(hand.public.tricks)].winner
            assert final.result[winner] * final.result[seat] > 0


def test_playouts_put_a_hopeless_bid_below_a_pass_and_know_a_certain_result():
    rng, weak = np.random.default_rng(0), turn_view(after("", stacked(NOTHING)))
    passing, bidding = play_out(weak, ["pass", "bid:100"], 40, rng)[0].mean(axis=1)
    assert bidding < -1.5 < passing
    alone = after("bid:A pass pass pass pass trump:o", stacked("Ao 3o Ko Co Jo 7o 6o 5o"))
    assert (play_out(turn_view(alone), [Card("Ao")], 10, rng)[0] >= 4).all()


def test_a_view_goes_through_the_protocol_whole():
    for hand in random_chiamata(1)[1][:-1]:
        fields = dump_view(turn_view(hand))
        assert fields.keys() == {"game", "players", "seat", "leader", "moves", "hand", "legal"}
        assert parse_view(json.dumps(fields)) == turn_view(hand)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": 4}, "chiamata is for 5"),
        ({"game": "briscola"}, "five play chiamata"),
        ({"seat": 3}, "turn of seat 1"),
        ({"moves": ["bid:K", "bid:A"]}, "move 2: bid:A does not go beyond"),
        ({"hand": ["Ao", "Co", "Ko", "Ac", "2c", "3c", "4c", "5c"]}, "Ao is in two places"),
        ({"hand": ["Co"]}, "should have 8 cards"),
        ({"legal": ["pass"]}, '"legal" should be'),
    ],
)
def test_a_view_that_no_seat_could_have_is_refused(change, cause):
    fields = dump_view(turn_view(after(f"{CALLS_THE_KING} Ao")))
    with pytest.raises(RulesError, match=cause):
        parse_view(json.dumps(fields | change))
