from itertools import product
from unittest.mock import MagicMock

import numpy as np
import pytest

from games.bots import Level, choose
from games.bots.deal_from_view import deal_of
from games.bots.either_kind import sensible
from games.bots.learned import company_search, two_handed_search
from games.bots.learned.imagined_deals import has_few_deals, likely_tables, sampled_deals
from games.bots.learned.playouts import play_out, policy_move, worth_of
from games.bots.learned.trained_networks import TrainedNetworks
from games.rules import SWAP, Game, Variant
from tests.games.bots.positions import MODES, VARIANTS, name, random_views


def worth(view, moves, samples):
    _results, points = play_out(view, moves, samples, np.random.default_rng(1))
    return worth_of(points).mean(axis=1)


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


@pytest.mark.parametrize(
    ("variant", "work"),
    # In pairs: three moves, each followed by at most seven choices of a card.
    [(MODES[0], two_handed_search.WORK), (MODES[1], 1 + 3 * 7 * company_search.EFFORTS[4].tables)],
    ids=["two", "four"],
)
def test_a_sampled_search_is_bounded_by_a_count_of_work(variant, work, monkeypatch):
    judged, card_scores = [], TrainedNetworks.card_scores

    def counted(networks, deals):
        judged[-1] += len(deals)
        return card_scores(networks, deals)

    monkeypatch.setattr(TrainedNetworks, "card_scores", counted)
    for view in random_views(variant, hands=2):
        if variant.has_partners or not has_few_deals(deal_of(view)):
            judged.append(0)
            choose(view, Level.HARD)
    assert work / 10 < max(judged) <= work


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_exactly_the_sampled_searches_go_through_the_turnstile(variant, monkeypatch):
    turnstile, searches = MagicMock(), []

    def noting(imagine):
        def noted(*arguments):
            searches.append(turnstile.__enter__.call_count - turnstile.__exit__.call_count)
            return imagine(*arguments)

        return noted

    monkeypatch.setattr(two_handed_search, "sampled_deals", noting(sampled_deals))
    monkeypatch.setattr(company_search, "likely_tables", noting(likely_tables))
    views = random_views(variant, hands=3)
    for view, level in product(views, Level):
        choose(view, level, turnstile=turnstile)
    assert searches == [1] * turnstile.__enter__.call_count
    assert 0 < len(searches) < len(views) / 2


def test_a_move_with_one_sensible_card_needs_no_search():
    turnstile, views = MagicMock(), random_views(Variant(Game.BRISCOLA, 4), hands=5)
    forced = [view for view in views if len(view.hand) > 1 == sensible(deal_of(view)).sum()]
    for view in forced:
        choose(view, Level.HARD, turnstile=turnstile)
    assert forced
    assert not turnstile.__enter__.called
