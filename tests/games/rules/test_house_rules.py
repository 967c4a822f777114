import random

import pytest

from games.rules import PACK, Ask, Game, IllegalMoveError, MalformedError, Variant, briscola_score
from games.rules.chiamata.auction import THROW_IN
from games.rules.variant import OPTIONS
from tests.support.chiamata import HIGH_STAKES, holding, moves
from tests.support.hands import random_play, stacked

WON, LOST, TIED = (70, 50), (50, 70), (60, 60)
FIRST, SECOND, THIRD = (60, 30, 30), (30, 60, 30), (30, 30, 60)


def all_played(hands, players=2):
    return Variant(Game.BRISCOLA, players, hands, plays_all=True)


def played_on(hand):
    while not hand.public.is_over:
        hand = hand.play(hand.view(hand.public.turn).legal[0])
    return hand.public


@pytest.mark.parametrize(
    ("table", "rules"),
    [
        (("brisca", 2, 8), {}),
        (("brisca", 2, 12), {"plays_all": True}),
        (("briscola", 2, 2), {"no_swap": True}),
        (("brisca", 2, 2), {"no_swap": True, "trick_before_swap": True}),
        (("brisca", 4, 2), {"no_talk": True, "signs": True}),
        (("brisca", 2, 2), {"doubling": True}),
        (("briscola", 2, 2), {"throwing_in": True}),
        (("chiamata", 5, 5), {"plays_all": True}),
    ],
)
def test_a_rule_that_cannot_apply_is_refused(table, rules):
    with pytest.raises(MalformedError):
        Variant(*table, **rules)


@pytest.mark.parametrize(
    ("game", "players", "kept"),
    [
        (Game.BRISCA, 4, "plays_all no_swap no_talk"),
        (Game.BRISCOLA, 2, "plays_all no_talk"),
        (Game.CHIAMATA, 5, "no_talk doubling throwing_in"),
    ],
)
def test_of_all_that_is_wished_a_table_keeps_what_applies(game, players, kept):
    expected = Variant(game, players, 5, **dict.fromkeys(kept.split(), True))
    assert Variant.wished(game, players, 5, OPTIONS) == expected


@pytest.mark.parametrize(
    ("variant", "hands", "winner"),
    [
        (Variant(Game.BRISCA, 2, 7), [WON] * 6 + [LOST] * 6 + [LOST], 1),
        (all_played(5), [WON, WON, WON, LOST, LOST], 0),
        (all_played(3), [WON, TIED, LOST, TIED, LOST], 1),
        (all_played(2), [WON, LOST, TIED, WON], 0),
        (all_played(3, 3), [FIRST, (50, 50, 20), FIRST, THIRD], 0),
        (all_played(2, 3), [FIRST, SECOND, THIRD, THIRD], 2),
    ],
)
def test_a_match_is_won_at_its_last_hand_and_no_sooner(variant, hands, winner):
    winners = [variant.standing(hands[:count]).winners for count in range(len(hands) + 1)]
    assert winners == [()] * len(hands) + [(winner,)]


def test_whoever_concedes_loses_however_far_ahead():
    standing = all_played(5).standing([WON] * 4, resigned=0)
    assert (standing.winners, standing.hands_won) == ((1,), (4, 5))
    of_three = all_played(3, 3).standing([FIRST, FIRST, THIRD], withdrawn=[0])
    assert (of_three.winners, of_three.places) == ((2,), (3, 2, 1))


def test_two_hands_all_played_earn_no_score():
    assert briscola_score(all_played(2).standing([WON, WON])) is None


def test_without_the_swap_the_seven_takes_nothing():
    hand = Variant(Game.BRISCA, no_swap=True).deal(stacked("7c 2o 4o 5o 6o 7o Ac"))
    assert "swap" not in hand.view(0).legal
    with pytest.raises(IllegalMoveError):
        hand.play("swap")


def test_without_talk_nobody_may_ever_call():
    for hand in random_play(Variant(Game.BRISCOLA, 4, no_talk=True), 1)[-1]:
        for seat in range(4):
            with pytest.raises(IllegalMoveError):
                hand.call(seat, Ask.LOW)


@pytest.mark.parametrize(("target", "stake"), [(70, 1), (71, 2), (80, 2), (81, 3), (120, 3)])
@pytest.mark.parametrize("doubled", [False, True])
def test_the_stakes_multiply_the_game_points(target, stake, doubled):
    deck, bids = random.Random(target).sample(PACK, 40), moves(f"bid:{target}")
    plain = played_on(Variant.chiamata().deal(deck).follow(bids)[-1])
    raised = played_on(HIGH_STAKES.deal(deck, doubled=doubled).follow(bids)[-1])
    assert raised.result == tuple(stake * (1 + doubled) * each for each in plain.result)
    assert not raised.doubles_next


@pytest.mark.parametrize(("honours", "may"), [("", True), ("Ko", True), ("Co Jo", False)])
def test_four_points_or_fewer_may_be_thrown_in(honours, may):
    hand = HIGH_STAKES.deal(holding(honours))
    assert (THROW_IN in hand.view(0).legal) == may
    if not may:
        with pytest.raises(IllegalMoveError, match="too many points"):
            hand.play(THROW_IN)


@pytest.mark.parametrize(
    ("variant", "bids"),
    [
        (Variant.chiamata(), ""),
        (HIGH_STAKES, "bid:A pass pass pass pass"),
        (HIGH_STAKES, "bid:A pass pass pass pass trump:o"),
    ],
)
def test_a_deal_is_thrown_in_only_by_the_house_rule_at_a_turn_to_bid(variant, bids):
    hand = variant.deal(holding("")).follow(moves(bids))[-1]
    assert THROW_IN not in hand.view(0).legal
    with pytest.raises(IllegalMoveError):
        hand.play(THROW_IN)


def test_a_deal_thrown_in_after_a_bid_scores_nothing():
    public = HIGH_STAKES.deal(holding("", seat=1)).follow(moves("bid:81 throw"))[-1].public
    assert (public.is_over, public.result, public.doubles_next) == (True, (0,) * 5, True)
