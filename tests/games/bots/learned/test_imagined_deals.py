import numpy as np
import pytest

from games.bots.bitboards import BIT, TRUMPS, count, mask_of
from games.bots.deal_from_view import deal_of
from games.bots.learned.card_features import card_features
from games.bots.learned.imagined_deals import (
    every_deal,
    has_few_deals,
    resample,
    sampled_deals,
    shuffled,
)
from games.bots.learned.trained_networks import networks_for
from games.rules import Game, Variant
from tests.games.bots.positions import VARIANTS, name, random_views, view_after


def imagined(view, samples):
    deal = deal_of(view)
    networks = networks_for(deal.seats)
    if has_few_deals(deal):
        return every_deal(deal, networks)
    deals = sampled_deals(deal, networks, samples, np.random.default_rng(0))
    return deals, np.full(samples, 1 / samples)


@pytest.mark.parametrize("variant", VARIANTS, ids=name)
def test_imagined_deals_fit_the_view(variant):
    for view in random_views(variant, hands=2):
        public, deal = view.public, deal_of(view)
        likely, chances = imagined(view, samples=4)
        assert chances.sum() == pytest.approx(1)
        for deals in (likely, shuffled(deal.repeat(4), np.random.default_rng(0))):
            assert (card_features(deals) == card_features(deal)).all()
            assert (count(deals.held) == count(deal.held)).all()
            assert (deals.held.sum(axis=0) + BIT[deals.stock].sum(axis=0) == deal.live).all()
            for card, seat in public.known_holders.items():
                row = (seat - view.seat) % variant.players
                assert (deals.held[row] & mask_of([card], public.trump)).all()


@pytest.mark.parametrize(("stock_size", "deals"), [(4, 120), (2, 4)])
def test_the_last_draws_are_enumerated(stock_size, deals):
    views = random_views(Variant(Game.BRISCOLA), hands=1)
    found, _ = imagined(next(v for v in views if v.public.stock_size == stock_size), samples=1)
    assert len(found) == np.unique(found.stock, axis=1).shape[1] == deals


def test_an_opponent_who_let_an_ace_go_is_believed_short_of_trumps():
    def trumps_held(moves):
        deals, chances = imagined(view_after(moves, holding="2c 4c 5e"), samples=300)
        return count(deals.held[1] & TRUMPS) @ chances

    assert trumps_held("6e 2e Ao 2o") < 0.7 * trumps_held("6e 2e 7o 2o")


def test_resampling_follows_the_chances():
    chosen = resample(np.array([0.5, 0.0, 0.3, 0.2]), 10, np.random.default_rng(0))
    assert np.bincount(chosen).tolist() == [5, 0, 3, 2]
