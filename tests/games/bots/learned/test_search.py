from itertools import product

import numpy as np
import pytest

from games.bots import Level, choose, will_search
from games.bots.deal_from_view import deal_of
from games.bots.learned import search
from games.bots.learned.imagined_deals import has_few_deals, sampled_deals
from games.bots.learned.playouts import play_out, policy_move
from games.bots.learned.trained_networks import TrainedNetworks
from games.bots.sensible_cards import sensible
from games.rules import SWAP, Game, Variant
from tests.games.bots.positions import MODES, VARIANTS, name, random_views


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


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_will_search_foretells_exactly_the_sampled_searches(variant, monkeypatch):
    searches = []

    def noted(*arguments):
        searches.append(arguments)
        return sampled_deals(*arguments)

    monkeypatch.setattr(search, "sampled_deals", noted)
    views = random_views(variant, hands=3)
    for view, level in product(views, Level):
        before = len(searches)
        choose(view, level)
        assert will_search(view, level) == (len(searches) > before)
    assert searches


def test_a_late_move_with_one_sensible_card_needs_no_search():
    views = random_views(Variant(Game.BRISCOLA, 4), hands=20)
    late = [view for view in views if view.public.stock_size == 4]
    choices = [sensible(deal_of(view)).sum() > 1 for view in late]
    assert [will_search(view, Level.HARD) for view in late] == choices
    assert not all(choices)
