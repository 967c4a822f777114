from collections import Counter
from functools import partial
from itertools import combinations

import numpy as np
import pytest

from benchmarks.analysis import dealt
from benchmarks.true_deals import played_by_the_policy
from games.bots import Level, choose
from games.bots.batched_rules import Style
from games.bots.bitboards import BIT, TRUMPS, count, mask_of
from games.bots.chiamata.from_view import called_deal_of
from games.bots.deal_from_view import deal_of
from games.bots.either_kind import for_critic
from games.bots.learned.card_features import card_features
from games.bots.learned.critic import judge
from games.bots.learned.imagined_deals import (
    every_deal,
    has_few_deals,
    likely_tables,
    representative_deals,
    resample,
    sampled_deals,
    shuffled,
)
from games.bots.learned.playouts import policy_move
from games.bots.learned.trained_networks import networks_for
from games.rules import Game, Variant
from games.rules.signs import signs_of
from tests.games.bots.positions import (
    SIGNING,
    VARIANTS,
    name,
    random_hand,
    random_views,
    turn_view,
    view_after,
)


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
        rng = np.random.default_rng(0)
        tables, weights = likely_tables(deal, networks_for(deal.seats), 4, rng)
        assert weights.sum() == pytest.approx(1)
        for deals in (likely, tables, shuffled(deal.repeat(4), rng)):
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


def test_every_hand_that_makes_the_partners_signs_is_as_likely_as_another():
    for view in random_views(SIGNING[0], hands=2)[20:28]:
        trump, known = view.public.trump, view.public.known_holders
        partner = view.public.variant.partner_of(view.seat)
        theirs = {card for card, seat in known.items() if seat == partner}
        free = [card for card in view.unseen if card not in known or card in theirs]
        hands = {
            mask_of(cards, trump)
            for cards in combinations(free, view.public.held_count(partner))
            if signs_of(cards, trump) == view.signs and theirs <= set(cards)
        }
        deals = shuffled(deal_of(view).repeat(150 * len(hands)), np.random.default_rng(0))
        drawn = Counter(deals.held[2].tolist())
        assert set(drawn) == hands
        assert 100 < min(drawn.values()) <= max(drawn.values()) < 200


def test_hard_tells_a_table_of_beginners_from_one_of_players_like_itself():
    def share_of_strangers(others):
        shares = []
        for seed in range(12):
            hand = next(random_hand(Variant(Game.BRISCOLA, 4), seed))
            while len(hand.public.tricks) < 6 or hand.public.turn:
                view = turn_view(hand)
                hand = hand.play(others(view) if view.seat else policy_move(view))
            rng = np.random.default_rng(0)
            tables, weights = likely_tables(deal_of(hand.view(0)), networks_for(4), 100, rng)
            shares.append((tables.styles[2] != Style.HARD) @ weights)
        return np.mean(shares)

    beginner = share_of_strangers(partial(choose, level=Level.EASY))
    assert beginner > 2 * share_of_strangers(policy_move)


def test_resampling_follows_the_chances():
    chosen = resample(np.array([0.5, 0.0, 0.3, 0.2]), 10, np.random.default_rng(0))
    assert np.bincount(chosen).tolist() == [5, 0, 3, 2]


def test_representative_deals_of_chiamata_vary_far_less_than_sampled_ones():
    (positions,) = played_by_the_policy([dealt(0, 0, (Variant.chiamata(),))])
    deal = called_deal_of(positions[-30].view(positions[-30].public.turn))
    networks, rng = networks_for(5), np.random.default_rng(0)

    def spread(draw):
        draws = (draw(deal, networks, 30, rng) for _ in range(30))
        return np.std([judge(networks.critic, d, for_critic(d))[:, 0, 0].mean() for d in draws])

    assert spread(representative_deals) < 0.6 * spread(sampled_deals)
