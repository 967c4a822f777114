import pytest

from games.analysis.turning_points import deciding_trick, haul_of
from games.rules import hand_winner
from tests.support.review import random_hand


@pytest.mark.parametrize("players", [2, 4])
def test_the_deciding_trick_is_the_first_after_which_a_side_has_61(players):
    ties = 0
    for seed in range(300):
        publics = [hand.public for hand in random_hand(seed, players=players)]
        decided = next((each for each in publics if hand_winner(each.points) is not None), None)
        expected = decided and (len(decided.tricks), decided.tricks[-1])
        assert deciding_trick(publics[-1]) == expected
        ties += decided is None
    assert ties


def test_a_haul_counts_the_trumps_that_a_side_held_and_the_aces_and_threes_that_it_took():
    hands = random_hand(3, players=4)
    public = hands[-1].public
    held = {card for hand in hands for seat in (0, 2) for card in hand.held[seat]}
    ours, theirs = haul_of(public, 0), haul_of(public, 1)
    assert ours.trumps_played == sum(card.suit == public.trump for card in held)
    assert (ours.trumps_played + theirs.trumps_played, ours.heavy_taken + theirs.heavy_taken) == (
        10,
        8,
    )
