import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from games.bots import Level, choose
from games.bots.deal_from_view import deal_of
from games.bots.learned import search
from games.bots.learned.imagined_deals import has_few_deals
from games.bots.learned.playouts import play_out, policy_move
from games.bots.learned.trained_networks import TrainedNetworks
from games.rules import SWAP, Game, Variant
from tests.games.bots.positions import MODES, name, random_views


def worth(view, moves, samples):
    points = play_out(view, moves, samples, np.random.default_rng(1))
    return (np.sign(points - 60) / 2 + search.POINT_WORTH * points).mean(axis=1)


@pytest.mark.parametrize("variant", MODES[2:], ids=name)
def test_the_search_overrules_the_policy_for_the_better(variant):
    gains = []
    for view in random_views(variant, hands=4):
        move, instinct = choose(view, Level.HARD), policy_move(view)
        if move != instinct:
            searched, unsearched = worth(view, [move, instinct], samples=200)
            gains.append(searched - unsearched)
    assert gains
    assert sum(gains) > 0


def test_hard_declines_a_swap_that_does_not_pay():
    views = random_views(Variant(Game.BRISCA), hands=150)
    offers = [view for view in views if SWAP in view.legal and view.public.stock_size <= 4]
    declined = [(view, move) for view in offers if (move := choose(view, Level.HARD)) != SWAP]
    assert 0 < len(declined) < len(offers)
    for view, move in declined:
        kept, swapped = worth(view, [move, SWAP], samples=20_000)
        assert kept > swapped - 0.001


@pytest.mark.parametrize("variant", MODES[:2], ids=name)
def test_a_sampled_search_is_bounded_by_a_count_of_work(variant, monkeypatch):
    judged, card_scores = [], TrainedNetworks.card_scores

    def counted(networks, deals):
        judged[-1] += len(deals)
        return card_scores(networks, deals)

    monkeypatch.setattr(TrainedNetworks, "card_scores", counted)
    for view in random_views(variant, hands=1):
        if not has_few_deals(deal_of(view)):
            judged.append(0)
            choose(view, Level.HARD)
    assert search.WORK / 10 < max(judged) <= search.WORK


def test_sampled_searches_take_turns(monkeypatch):
    running, at_once = [], []

    def search_slowly(*arguments):
        running.append(1)
        time.sleep(0.02)
        at_once.append(len(running))
        running.pop()
        return 0

    monkeypatch.setattr(search, "_sampled_best", search_slowly)
    views = [v for v in random_views(MODES[0], hands=4) if v.public.stock_size == 8]
    with ThreadPoolExecutor(len(views)) as threads:
        list(threads.map(lambda view: choose(view, Level.HARD), views))
    assert len(at_once) > 1
    assert set(at_once) == {1}
