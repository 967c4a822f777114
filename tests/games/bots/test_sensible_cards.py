import pytest

from games.bots import Level, choose
from games.bots.bitboards import CARD_OF
from games.bots.deal_from_view import deal_of
from games.bots.either_kind import sensible
from games.rules import beats
from games.rules.tricks import winning_position
from tests.games.bots.positions import MODES, VARIANTS, name, random_views, view_after


def sensible_cards(view):
    deal = deal_of(view)
    return {CARD_OF[view.public.trump][number] for number in deal.cards[sensible(deal)]}


@pytest.mark.parametrize(
    ("moves", "holding", "players", "expected"),
    [
        pytest.param("2o Ao 5o", "2b Kb 4c", 4, "4c", id="partner's trick, last to play"),
        pytest.param("Ab 5o", "2b Kc 4c", 4, "Kc 4c", id="partner's card cannot be beaten"),
        pytest.param("Ao 5o", "2b Kc 4c", 4, "2b Kc 4c", id="partner's trick is not safe"),
        pytest.param("2o Ao 5o", "2b Kb 5b", 4, "2b Kb 5b", id="nothing but trumps"),
        pytest.param("5b", "Ao 3c 4c", 2, "4c", id="lost trick"),
        pytest.param("5b", "Ao 3c 2b", 2, "Ao 3c 2b", id="lost trick, no plain blank"),
        pytest.param("5o", "Ac 4c Kc", 4, "Ac 4c Kc", id="partner may yet take it"),
        pytest.param("Ab", "Ac 4c Kc", 4, "4c Kc", id="partner cannot take it"),
    ],
)
def test_which_cards_are_sensible(moves, holding, players, expected):
    assert sensible_cards(view_after(moves, holding, players=players)) == set(expected.split())


def test_a_safe_trick_is_trumped_when_only_that_wins_the_hand_at_once():
    # Seat 0 takes 51 points; seat 3 takes an empty trick and leads; seat 0 is winning again.
    view = view_after("Ao Ac Ae Ko 3o 2o Je Jc 4o 5c 6c 5o 2c 7c 2e", "Ab 4c 2b", players=4)
    assert (view.seat, view.public.points[0]) == (2, 51)
    assert sensible_cards(view) == {"Ab", "4c"}


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_some_card_is_always_sensible(variant):
    assert all(sensible_cards(view) for view in random_views(variant, hands=4))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("variant", MODES, ids=name)
def test_the_last_to_play_wastes_neither_a_trump_nor_an_ace(variant, level):
    for view in random_views(variant, hands=3):
        trick, trump = view.public.trick, view.public.trump
        if len(trick) < variant.players - 1 or view.public.stock_size <= variant.players:
            continue
        card, winner = choose(view, level), winning_position(trick, trump)
        if card == "swap":
            continue
        plain = [held for held in view.hand if held.suit != trump]
        if winner == len(trick) - 2:
            score = view.public.points[view.side] + sum(played.points for played in trick)
            assert card in plain or not plain or score + card.points > 60
        elif not beats(card, trick[winner], trump):
            assert card.points < 10 or all(held.points for held in plain)
