import json
from io import StringIO

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.analysis.decisions import win_chances
from games.bots import Level, choose
from games.bots.learned.playouts import play_out
from games.formats.bot_protocol import dump_view, parse_view
from games.puzzles import endings
from games.puzzles.posing import after_a_blunder, obvious_cards
from games.puzzles.selfplay import Kind, find
from games.puzzles.themes import Theme, theme_of
from games.rules import STOCK_GAMES, SWAP, Card, Game, Hand, Variant, beats
from tests.games.puzzles import brute_force
from tests.support.hands import stacked
from tests.support.puzzles import position_of
from tests.support.review import ace_to_lead, random_hand


def printed(*arguments):
    out = StringIO()
    call_command("puzzles", *arguments, stdout=out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_the_command_prints_each_kind_and_the_same_for_a_seed():
    lines = printed("--count=4", "--seed=1")
    assert [(line["exact"], line["view"]["players"]) for line in lines] == [
        (True, 2),
        (True, 2),
        (False, 2),
        (False, 4),
    ]
    for line in lines:
        view = parse_view(json.dumps(line["view"]))
        assert line["solution"] in set(view.legal) - {choose(view, Level.MEDIUM)}
    for line in lines[:2]:
        assert brute_force.sure_points(line["view"]) == line["figures"]
    assert printed("--count=1", "--seed=1") == lines[:1] != printed("--count=1", "--seed=2")


@pytest.mark.parametrize("count", ["-1", "100001"])
def test_a_count_out_of_range_is_refused(count):
    with pytest.raises(CommandError, match="--count must be"):
        printed(f"--count={count}")


@pytest.mark.parametrize("game", STOCK_GAMES)
@pytest.mark.parametrize(("kind", "count"), [(Kind.LAST_TRICKS, 5), (Kind.LAST_DRAW, 2)])
def test_in_an_exact_puzzle_one_card_alone_wins_by_a_separate_brute_force(game, kind, count):
    for number in range(count):
        position = find(f"exact {number}", game, kind)
        sure = brute_force.sure_points(dump_view(position.view))
        assert [card for card, points in sure.items() if points > 60] == [position.solution]
        assert position.solution not in obvious_cards(position.view)


def test_endings_in_which_the_opponent_may_swap_agree_with_the_brute_force():
    could_swap = 0
    for seed in range(60):
        hands = [each for each in random_hand(seed, Game.BRISCA) if len(each.stock) == 2]
        view = hands[0].view(hands[0].public.turn)
        if view.public.swap_card in view.unseen and SWAP not in view.legal:
            could_swap += 1
            assert endings.sure_points(view) == brute_force.sure_points(dump_view(view))
    assert could_swap >= 3


@pytest.mark.parametrize("kind", [Kind.EARLIER, Kind.PAIRS])
def test_a_judged_card_leads_by_ten_on_deals_that_it_was_not_chosen_on(kind):
    position = position_of(kind)
    cards = sorted(position.view.hand, key=lambda card: card != position.solution)
    wins = win_chances(play_out(position.view, cards, 3000, np.random.default_rng(99))[0])
    best, *others = wins.mean(axis=1)
    assert best - max(others) >= 10


def test_an_ending_that_can_at_best_be_tied_makes_no_private_puzzle():
    hands = (random_hand(seed)[34] for seed in range(2000))
    views = (hand.view(hand.public.turn) for hand in hands)
    view, points = next(
        (view, points)
        for view in views
        if min((points := endings.sure_points(view)).values()) < max(points.values()) == 60
    )
    assert after_a_blunder(view, min(points, key=points.get), np.random.default_rng(1)) is None


def test_a_sound_move_makes_no_private_puzzle():
    view = ace_to_lead().view(0)
    assert after_a_blunder(view, Card("5e"), np.random.default_rng(1)) is None


@pytest.mark.parametrize(
    ("led", "card", "theme"),
    [
        ("Kc", "3c", Theme.BANK),
        ("Kc", "4e", Theme.LAST_TRUMP),
        ("Kc", "5o", Theme.SPEND_TRUMP),
        ("Ac", "3c", Theme.DUCK),
        ("Ao", "3c", Theme.DISCARD),
    ],
)
def test_a_theme_says_what_the_card_does(led, card, theme):
    hand = Hand.deal(Variant(Game.BRISCOLA), stacked(f"{led} 2b 4b 3c 4e 5o 6o")).play(Card(led))
    assert theme_of(hand.view(1), Card(card), exact=False) == theme


def test_whenever_the_theme_is_the_face_up_card_that_card_is_drawn():
    seen = 0
    for seed in range(40):
        hand = random_hand(seed)[33]
        view = hand.view(hand.public.turn)
        for card in view.hand:
            if theme_of(view, card, exact=True) == Theme.FACE_UP:
                seen += 1
                assert view.public.face_up in hand.play(card).held[view.seat]
                assert any(beats(c, *view.public.trick, view.public.trump) for c in view.hand)
    assert seen > 5
