import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from games.bots import Level, choose
from games.bots.arena import duel
from games.bots.learned.playouts import policy_move
from games.rules import SWAP, Game, IllegalMoveError
from tests.games.bots.positions import (
    MODES,
    VARIANTS,
    name,
    random_hand,
    random_views,
    redealt,
    turn_view,
    view_after,
)
from tests.support.markers import first_is_quick


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_redealing_unseen_cards_never_changes_the_move(variant, level):
    chance = random.Random(1)
    for hand in random_hand(variant, seed=VARIANTS.index(variant)):
        move = choose(turn_view(hand), level, seed=7)
        assert move in turn_view(hand).legal
        assert choose(turn_view(redealt(hand, chance)), level, seed=7) == move


def test_threads_get_the_same_moves():
    views = random_views(MODES[0], hands=1) * 2
    hard = partial(choose, level=Level.HARD)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(hard, views)) == [hard(view) for view in views]


def test_the_seed_varies_a_beginners_play():
    view = view_after("", holding="2o 4c 5e")
    assert {choose(view, Level.EASY, seed) for seed in range(-10, 10)} == set(view.hand)


def test_a_seat_out_of_turn_is_refused():
    hand = next(random_hand(MODES[0], seed=0))
    with pytest.raises(IllegalMoveError, match="no move to make"):
        choose(hand.view(1 - hand.public.turn), Level.HARD)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("players", [2, 4])
def test_every_level_swaps_for_an_ace(level, players):
    view = view_after("", holding="7b 4c 5e", turned="Ab", players=players, game=Game.BRISCA)
    assert choose(view, level) == SWAP


@pytest.mark.parametrize("level", Level)
def test_every_level_trumps_a_led_ace(level):
    assert choose(view_after("Ao", holding="2b 4c 5e"), level) == "2b"


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_a_partner_loads_a_safe_trick(level):
    assert choose(view_after("2o 6b 5o", holding="Ac 5e 7b", players=4), level) == "Ac"


@pytest.mark.parametrize(("gone", "led"), [("Ao", "3o"), ("Ac", "3c")])
def test_medium_leads_the_three_whose_ace_has_gone(gone, led):
    every_trump = "Ab 3b Kb Cb Jb 7b 6b 5b 2b"
    view = view_after(f"{every_trump} {gone}", holding="3o 3c 2e")
    assert choose(view, Level.MEDIUM) == led


@pytest.mark.parametrize("variant", first_is_quick(MODES), ids=name)
def test_the_levels_keep_their_order(variant):
    easy, medium = (partial(choose, level=level) for level in (Level.EASY, Level.MEDIUM))
    for stronger, weaker in ((medium, easy), (policy_move, medium)):
        result = duel(variant, [stronger, weaker] * 2, deals=25, seed=0)
        assert result.score > 50
        assert result.points > 60
