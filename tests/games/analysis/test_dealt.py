import math

import pytest

from games.analysis.dealt import Count, Kind, count_dealt, given_by_chance
from games.rules import PACK, Game, Hand, Variant
from games.rules.shuffle import shuffled_deck
from tests.support.review import random_hand


@pytest.mark.parametrize(("players", "cards"), [(2, 19), (4, 9)])
def test_the_face_up_card_is_never_counted_as_dealt_even_when_swapped_for(players, cards):
    swaps = 0
    for seed in range(20):
        positions = random_hand(seed, Game.BRISCA, players)
        given = [card for seat in range(players) for card in given_by_chance(positions, seat)]
        assert len(given) == len(set(given)) == players * cards
        assert positions[0].public.turned not in given
        swaps += len(positions[-1].public.swaps)
    assert swaps


def test_an_ace_turned_up_leaves_three_to_be_dealt():
    deck = [*PACK[1:7], PACK[0], *PACK[7:]]
    positions = [Hand.deal(Variant(Game.BRISCOLA), deck)]
    while not (hand := positions[-1]).public.is_over:
        positions.append(hand.play(hand.held[hand.public.turn][0]))
    expected = {kind: count.expected for kind, count in count_dealt(positions, 0).items()}
    per_card = 19 / 39
    assert expected == pytest.approx(
        {Kind.TRUMPS: 9 * per_card, Kind.ACES: 3 * per_card, Kind.THREES: 4 * per_card}
    )


def test_a_player_who_wins_most_tricks_and_always_swaps_is_dealt_what_chance_predicts():
    counts = []
    for number in range(600):
        positions = [Hand.deal(Variant(Game.BRISCA), shuffled_deck("dealt", number), number % 2)]
        while (hand := positions[-1]).stock:
            view = hand.view(hand.public.turn)
            pick = min if view.seat else max
            card = pick(view.hand, key=lambda card: (card.suit == view.public.trump, card.strength))
            positions.append(hand.play("swap" if "swap" in view.legal and not view.seat else card))
        counts.append(count_dealt(positions, 0))
    for kind in Kind:
        total = sum((each[kind] for each in counts), Count())
        assert abs(total.dealt - total.expected) < 3 * math.sqrt(total.variance)
        squares = sum((each[kind].dealt - each[kind].expected) ** 2 for each in counts)
        assert squares == pytest.approx(total.variance, rel=0.15)
