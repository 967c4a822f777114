import json
from dataclasses import replace

import numpy as np
import pytest

from games.bots import Level, choose, hint
from games.bots.learned.playouts import play_out
from games.bots.reasons import Reason
from games.formats.bot_protocol import dump_view, parse_view
from games.rules import PACK, Game, MalformedError, Variant
from games.rules.chiamata.auction import PASS, THROW_IN
from games.rules.shuffle import shuffled_deck
from tests.support.chiamata import HIGH_STAKES, holding, moves
from tests.support.hands import stacked


@pytest.mark.parametrize("level", Level)
def test_without_the_swap_brisca_is_played_exactly_as_briscola(level):
    deck = stacked("7c 2c 4o 5o 6o 7o Ac")
    hands = [Variant(Game.BRISCA, no_swap=True).deal(deck), Variant(Game.BRISCOLA).deal(deck)]
    while not hands[0].public.is_over:
        (move,) = {choose(hand.view(hand.public.turn), level) for hand in hands}
        hands = [hand.play(move) for hand in hands]


@pytest.mark.parametrize("level", Level)
def test_it_throws_in_a_hand_that_it_would_not_bid_on(level):
    assert choose(HIGH_STAKES.deal(holding("")).view(0), level) == THROW_IN


def test_a_hint_to_throw_in_says_why():
    assert hint(HIGH_STAKES.deal(holding("")).view(0)).reason == Reason.POOR_HAND


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_it_is_slower_to_bid_the_target_that_doubles(level):
    def raises(variant):
        decks = (shuffled_deck("stakes", number) for number in range(200))
        views = (variant.deal(deck).play("bid:70").view(1) for deck in decks)
        return sum(choose(view, level) != PASS for view in views)

    assert 0 < raises(replace(HIGH_STAKES, throwing_in=False)) < raises(Variant.chiamata())


@pytest.mark.parametrize("bids", ["bid:81", "bid:81 pass pass pass pass trump:o"])
def test_the_review_counts_in_the_points_at_stake(bids):
    def results(dealt):
        hand = dealt.follow(moves(bids))[-1]
        view = hand.view(hand.public.turn)
        return play_out(view, view.legal[:1], 4, np.random.default_rng(1))[0]

    plain = results(Variant.chiamata().deal(PACK))
    assert plain.all()
    assert (results(HIGH_STAKES.deal(PACK, doubled=True)) == 6 * plain).all()


def test_the_review_expects_a_poor_hand_to_be_thrown_in():
    def share_not_played(variant):
        aces_and_threes = tuple(card for card in PACK if card.points >= 10)
        view = replace(variant.deal(PACK).view(0), hand=aces_and_threes)
        return (play_out(view, ["bid:A"], 100, np.random.default_rng(1))[0] == 0).mean()

    assert share_not_played(Variant.chiamata()) == 0 < share_not_played(HIGH_STAKES) < 0.9


@pytest.mark.parametrize(
    "hand",
    [
        replace(HIGH_STAKES, length=5).deal(holding("")),
        Variant(Game.BRISCA, 4, no_swap=True, no_talk=True).deal(PACK),
    ],
)
def test_a_view_carries_its_house_rules_to_a_bot(hand):
    assert parse_view(json.dumps(dump_view(hand.view(0)))) == hand.view(0)


def test_a_view_may_not_offer_to_throw_in_good_cards():
    fields = dump_view(HIGH_STAKES.deal(PACK).view(0))
    with pytest.raises(MalformedError, match="legal"):
        parse_view(json.dumps(fields | {"legal": [*fields["legal"], "throw"]}))
