import json
import random

import pytest

from games.bots.learned.playouts import policy_move
from games.rules import PACK, SWAP, Ask, Game, Hand, Variant, hand_winner
from games.skill import METHOD, Evidence, anchors, estimate, judge, plays_as_hard
from games.skill.appraisal import Situation
from games.skill.choices import choices_of
from tests.games.bots.positions import redealt
from tests.support.hands import cards, random_play, stacked

VARIANTS = [
    Variant(Game.BRISCOLA),
    Variant(Game.BRISCA),
    Variant(Game.BRISCA, trick_before_swap=True),
    Variant(Game.BRISCA, no_swap=True),
    Variant(Game.BRISCOLA, 4, no_talk=True),
    Variant(Game.BRISCA, 4, signs=True),
]


def hards_play(variant, seed):
    positions = [variant.deal(random.Random(seed).sample(PACK, len(PACK)))]
    while not (hand := positions[-1]).public.is_over:
        positions.append(hand.play(policy_move(hand.view(hand.public.turn))))
    return positions


@pytest.mark.parametrize("variant", VARIANTS)
def test_redealing_unseen_cards_changes_nothing(variant):
    _deck, positions = random_play(variant, 1)
    chance = random.Random(0)
    others = [redealt(hand, chance, seat=1) for hand in positions]
    assert others[9].stock != positions[9].stock
    assert judge(others, 1) == judge(positions, 1)


@pytest.mark.parametrize("variant", VARIANTS)
def test_hards_own_moves_lose_nothing_and_stand_at_its_anchor(variant):
    positions = hards_play(variant, 2)
    assert all(each.played == each.best or not each.loss for each in choices_of(positions, 0))
    evidence = sum([judge(positions, 0).evidence] * 30, Evidence())
    assert evidence.as_hard == evidence.choices
    hard = max(anchors(variant.players).values())
    assert estimate(evidence, variant.players).score == pytest.approx(hard, abs=2.5)
    assert plays_as_hard(evidence, variant.players)


@pytest.mark.parametrize("players", [2, 4])
def test_random_play_is_below_easy_and_not_taken_for_hard(players):
    hands = [random_play(Variant(Game.BRISCA, players), seed)[1] for seed in range(12)]
    evidence = sum((judge(positions, 0).evidence for positions in hands), Evidence())
    assert estimate(evidence, players).score < min(anchors(players).values())
    assert not plays_as_hard(evidence, players)


def test_helped_and_forced_moves_and_those_of_a_decided_hand_are_left_out():
    _deck, positions = random_play(Variant(Game.BRISCOLA), 3)
    choices = choices_of(positions, 0)
    assert all(len(each.view.hand) > 1 for each in choices)
    assert all(hand_winner(each.view.public.points) is None for each in choices)
    assert choices_of(positions, 0, {choices[2].index}) == [*choices[:2], *choices[3:]]
    all_helped = judge(positions, 0, range(40)).evidence
    assert all_helped == Evidence()
    assert estimate(all_helped, 2) is None


def test_missing_the_swap_for_an_ace_is_a_loss_and_taking_it_is_none():
    dealt = Hand.deal(Variant(Game.BRISCA), stacked("7o 4c 5e 2b 4b 5b Ao"))
    [missed] = choices_of(dealt.follow(cards("7o")), 0)
    [taken] = choices_of(dealt.follow([SWAP]), 0)
    assert (missed.best, taken.loss) == (SWAP, 0)
    assert missed.loss > 0.05


def test_doing_as_the_partner_asks_is_never_marked_down():
    dealt = Hand.deal(Variant(Game.BRISCOLA, 4), stacked("Kc 4e 5e 4c 6e 7e 5c Ab 4b 6c Je Ce 2o"))
    hand = dealt.follow(cards("Kc 4c 5c 6c 4e 7e"))[-1]
    silent, asked = (each.follow(cards("Ab")) for each in (hand, hand.call(0, Ask.LOAD)))
    assert choices_of([*[dealt] * 6, *silent], 2, range(6))[0].loss > 0
    assert choices_of([*[dealt] * 6, *asked], 2, range(6))[0].loss == 0


def test_the_ending_is_judged_exactly():
    hands = [random_play(Variant(Game.BRISCOLA), seed)[1] for seed in range(12)]
    choices = [each for positions in hands for each in choices_of(positions, 0, range(34))]
    assert {each.mark.situation for each in choices} == {Situation.EXACT_ENDING}
    losses = {loss for each in choices for loss in each.losses.values()}
    assert {0, 1} <= losses <= {0, 0.5, 1}


def test_the_interval_narrows_but_keeps_the_models_own_error():
    one = judge(random_play(Variant(Game.BRISCOLA), 3)[1], 0).evidence
    few, many = (estimate(sum([one] * hands, Evidence()), 2) for hands in (2, 5000))
    assert few.interval > many.interval > 3


def test_evidence_is_stored_as_json_and_that_of_another_method_counts_for_nothing():
    first, second = (judge(random_play(VARIANTS[1], seed)[1], 0).evidence for seed in (1, 2))
    stored = json.loads(json.dumps((first + second).dump()))
    assert Evidence.parse(stored) == first + second
    assert Evidence.parse(stored).choices == first.choices + second.choices
    assert Evidence.parse(stored | {"method": METHOD - 1}) == Evidence.parse({}) == Evidence()
