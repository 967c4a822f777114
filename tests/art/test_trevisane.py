"""What is the Trevisane pack's own: woven pips, two-headed courts and mottoes."""

import pytest

from art.trevisane import interlaced, lettering
from art.trevisane.pack import SIGNS, TREVISANE
from games.rules.cards import PACK, Card


def times_drawn(part, picture):
    inside = [picture.target] if picture.target else picture.children
    return (picture is part) + sum(times_drawn(part, node) for node in inside)


@pytest.mark.parametrize("count", range(2, 8))
def test_swords_are_scimitars_in_pairs_and_a_straight_one_if_odd(count):
    picture = TREVISANE.pictures[Card(f"{count}e")]
    assert times_drawn(interlaced.SLEEVE, picture) == count - count % 2
    assert times_drawn(interlaced.STRAIGHT_SWORD, picture) == count % 2


@pytest.mark.parametrize(
    ("suit", "pip"), [("o", SIGNS["o"]), ("c", SIGNS["c"]), ("b", interlaced.STAFF)]
)
def test_the_other_suits_show_as_many_pips_as_their_number(suit, pip):
    counts = [times_drawn(pip, TREVISANE.pictures[Card(f"{n}{suit}")]) for n in range(2, 8)]
    assert counts == [2, 3, 4, 5, 6, 7]


def test_a_court_figure_holds_the_sign_of_its_suit_at_either_end():
    for card in (card for card in PACK if card.rank in "JCK"):
        held = {suit: times_drawn(sign, TREVISANE.pictures[card]) for suit, sign in SIGNS.items()}
        assert held == {suit: 2 * (suit == card.suit) for suit in SIGNS}, card


def test_an_inscription_draws_each_letter_and_no_space():
    assert len(lettering.inscription("TUO DANNO", 300).children) == 8
