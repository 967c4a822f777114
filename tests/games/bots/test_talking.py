"""The computer heeds its partner's calls and signs, calls in turn, and keeps its word."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from games.bots import Level, choose
from games.bots.deal_from_view import deal_of
from games.bots.learned.trained_networks import networks_for
from games.bots.talking import call_with, promises
from games.rules import SWAP, Ask, Game, Sign, Variant
from tests.games.bots.positions import (
    SIGNING,
    name,
    random_hand,
    random_views,
    redealt,
    turn_view,
    view_after,
)

FIRST_TRICK = "7e 2e 4e 5e"
TALKING = [*SIGNING, Variant(Game.BRISCA, 4)]


def called(view, seat, ask):
    return replace(view, public=view.public.hear(seat, Ask(ask)))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("ask", "trick", "holding", "card"),
    [
        ("load", "2o Ab", "Ac Kc 4c", "Ac"),
        ("load", "2o 5o", "Jc Kb 4c", "Jc"),
        ("low", "2o Ao", "2b Kc 4c", "4c"),
        ("low", "2o 5o", "2b Kc Ac", "Kc"),
        ("low", "2o 5o", "2b 3c Ac", "2b"),
        ("trump", "Ko 2o", "Ab Ao 4c", "Ab"),
        ("trump", "2o Jb", "2b Kb 4c", "Kb"),
    ],
)
def test_every_level_does_as_it_is_asked(level, ask, trick, holding, card):
    view = view_after(f"{FIRST_TRICK} {trick}", holding, players=4)
    assert choose(called(view, 0, ask), level) == card


@pytest.mark.parametrize("level", Level)
def test_a_call_is_met_whenever_a_card_fits(level):
    asked = [view for variant in SIGNING for view in random_views(variant, hands=6) if view.call]
    for view in asked:
        trick, trump = view.public.trick, view.public.trump
        fitting = [card for card in view.hand if view.call.is_met_by(card, trick, trump)]
        assert not fitting or choose(view, level) in (*fitting, SWAP)
    assert {view.call for view in asked} == set(Ask)


def test_hard_fights_harder_for_a_trick_that_its_opponents_will_load():
    def liking_for_the_trump(view):
        blank, _other, trump = networks_for(4).card_scores(deal_of(view))[:, 0]
        return trump - blank

    view = view_after(f"{FIRST_TRICK} Ko", "4c Ae Jb", players=4)
    assert liking_for_the_trump(called(view, 0, "load")) > liking_for_the_trump(
        called(view, 0, "low")
    )


def test_medium_leads_points_to_a_partner_who_signs_a_trump():
    view = view_after(FIRST_TRICK, "Ac 2o 4c", players=4)
    signing = replace(view.public, variant=replace(view.public.variant, signs=True))
    cards = [
        choose(replace(view, public=signing, signs=(sign,)), Level.MEDIUM)
        for sign in (Sign.ACE, Sign.NONE)
    ]
    assert cards[0] == "Ac" != cards[1]


def conversation(variant, level, seed):
    """A hand in which seat 0 plays at random and its partner talks. Yields each call and trick."""
    chance, hand, ask = random.Random(seed), next(random_hand(variant, seed)), None
    while not hand.public.is_over:
        if promises(hand.view(2)):
            hand, ask = hand.call(2, Ask.LOAD), "promise"
        view = turn_view(hand)
        move = choose(view, level, seed) if view.seat == 2 else chance.choice(view.legal)
        hand = hand.play(move)
        if view.seat == 2 and (said := call_with(view, move)):
            hand, ask = hand.call(2, said), said
        if ask and move != SWAP and not hand.public.trick:
            yield ask, hand.public.tricks[-1]
            ask = None


@pytest.mark.parametrize(("level", "hands"), [("easy", 40), ("medium", 40), ("hard", 15)])
def test_it_calls_seldom_and_takes_every_trick_that_it_asks_to_have_loaded(level, hands):
    heard = Counter()
    for variant in TALKING:
        for seed in range(hands):
            for ask, trick in conversation(variant, level, seed):
                heard[ask] += 1
                assert ask == Ask.TRUMP or trick.winner in (0, 2)
    assert set(heard) == {"promise", Ask.LOAD, Ask.TRUMP}
    assert heard.total() < 1.5 * hands * len(TALKING)


@pytest.mark.parametrize("variant", TALKING, ids=name)
def test_redealing_unseen_cards_never_changes_a_call(variant):
    chance, said = random.Random(1), []
    for hand in (each for seed in range(8) for each in random_hand(variant, seed)):
        view, partner = turn_view(hand), (hand.public.turn + 2) % 4
        other = turn_view(redealt(hand, chance))
        for move in view.legal:
            said.append(call_with(view, move))
            assert call_with(other, move) == said[-1]
        said.append(promises(hand.view(partner)))
        assert promises(redealt(hand, chance, partner).view(partner)) == said[-1]
    assert set(said) == {None, Ask.LOAD, Ask.TRUMP, True, False}


def test_signs_change_what_hard_makes_of_its_cards():
    view = next(view for view in random_views(SIGNING[1], hands=1) if view.signs)
    scores = [networks_for(4).card_scores(deal_of(v)) for v in (view, replace(view, signs=None))]
    assert not np.allclose(*scores)
