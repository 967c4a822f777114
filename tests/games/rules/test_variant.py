from dataclasses import asdict
from itertools import product

import pytest

from games.rules import PACK, Game, MalformedError, Variant, deal
from games.rules.variant import OPTIONS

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
    assert list(asdict(TWO)) == ["game", "players", "length", *OPTIONS]


@pytest.mark.parametrize(
    ("game", "players", "length"), [("brisca", 2, 2), ("briscola", 2, 2), ("chiamata", 5, 5)]
)
def test_each_games_usual_match_deals_and_keeps_the_score(game, players, length):
    variant = Variant.usual(Game(game))
    assert (variant.players, variant.length) == (players, length)
    hand = variant.deal(PACK)
    assert hand == deal(variant, PACK)
    while not hand.public.is_over:
        hand = hand.play(hand.view(hand.public.turn).legal[-1])
    won = variant.standing([hand.public.result]).hands_won
    assert hand.public.winners == tuple(side for side in variant.sides if won[side])


@pytest.mark.parametrize(
    "choices", [("briscola", 5), ("chiamata", 4), ("chiamata", 5, 2), ("brisca", 2, 0)]
)
def test_a_game_refuses_the_tables_and_lengths_that_it_does_not_have(choices):
    with pytest.raises(MalformedError):
        Variant(*choices)


def test_chiamata_pretends_to_no_stock_and_no_talk():
    view = Variant.chiamata().deal(PACK).view(0)
    assert not {"stock_size", "face_up", "swaps", "calls"} & set(dir(view.public))
    assert not {"partner", "signs", "call", "may_call"} & set(dir(view))
