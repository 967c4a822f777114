from dataclasses import asdict
from itertools import product

import pytest

from games.rules import PACK, Game, Variant

TWO, PAIRS = Variant(Game.BRISCA, 2), Variant(Game.BRISCOLA, 4)


@pytest.mark.parametrize(("variant", "tricks"), [(TWO, 20), (PAIRS, 10)])
def test_the_whole_pack_is_played_from_hands_of_three(variant, tricks):
    assert (variant.pack, variant.cards_held, variant.tricks_in_hand) == (PACK, 3, tricks)


@pytest.mark.parametrize(("variant", "teams"), [(TWO, [(0,), (1,)]), (PAIRS, [(0, 2), (1, 3)])])
def test_even_seats_play_against_odd_seats(variant, teams):
    assert [variant.seats_of(side) for side in variant.sides] == teams
    assert [variant.sides_from(side) for side in variant.sides] == [(0, 1), (1, 0)]
    for side, team in enumerate(teams):
        assert {variant.side_of(seat) for seat in team} == {side}


@pytest.mark.parametrize(("variant", "partners"), [(TWO, [None, None]), (PAIRS, [2, 3, 0, 1])])
def test_partners_sit_opposite(variant, partners):
    assert [variant.partner_of(seat) for seat in variant.seats] == partners
    for seat, other in product(variant.seats, repeat=2):
        assert variant.are_partners(seat, other) == (other == partners[seat])
        assert variant.same_side(seat, other) == (other in (seat, partners[seat]))


def test_only_the_first_two_of_four_to_play_have_a_partner_to_come():
    assert [n for n in PAIRS.seats if PAIRS.partner_plays_later(n)] == [0, 1]
    assert [n for n in TWO.seats if TWO.partner_plays_later(n)] == []


def test_its_fields_are_only_what_players_choose():
    assert list(asdict(TWO)) == ["game", "players", "hands_to_win", "trick_before_swap", "signs"]
