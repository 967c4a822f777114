import numpy as np
import pytest

from games.bots.deal_from_view import deal_of
from games.bots.learned import duplicate_deals
from games.bots.learned.card_features import card_features
from games.bots.learned.imagined_deals import shuffled
from games.bots.learned.position_features import belief_features
from games.rules import Game, Variant
from tests.games.bots.positions import VARIANTS, name, random_views
from tests.support.markers import first_is_quick


@pytest.mark.parametrize("variant", first_is_quick(VARIANTS), ids=name)
def test_deals_taken_for_alike_look_the_same_to_the_networks(variant):
    rng = np.random.default_rng(0)
    for view in random_views(variant, hands=2)[::3]:
        deals = shuffled(deal_of(view).repeat(200), rng)
        while deals.tricks_left:
            distinct, places = duplicate_deals.by_view(deals)
            assert (card_features(distinct)[:, places] == card_features(deals)).all()
            distinct, places = duplicate_deals.by_position(deals)
            assert (belief_features(distinct)[places] == belief_features(deals)).all()
            deals = deals.swap(rng.random(len(deals)) < 0.5)
            deals = deals.play(deals.cards_at(rng.integers(len(deals.cards), size=len(deals))))


def test_deals_that_differ_in_hidden_cards_are_one_view_but_many_positions():
    view = random_views(Variant(Game.BRISCOLA), hands=1)[0]
    deals = shuffled(deal_of(view).repeat(50), np.random.default_rng(0))
    assert len(duplicate_deals.by_view(deals)[0]) == 1
    assert len(duplicate_deals.by_position(deals)[0]) == len(set(deals.held[1])) > 40
