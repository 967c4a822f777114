import numpy as np
import pytest

from games.bots.either_kind import best_cards
from games.bots.learned.card_features import card_features
from games.bots.player_kinds import TABLES, companies
from games.training.policy_trainer import PolicyTrainer
from games.training.selfplay import policy_errors
from games.training.tables import before_a_card, random_deals, random_styles, random_tables, softmax
from games.training.trainer import teach


def test_policy_errors_are_the_slope_of_value_and_entropy():
    rng = np.random.default_rng(0)
    logits, values = rng.normal(size=(2, 3, 1))
    allowed = np.array([[True], [False], [True]])

    def loss(logits):
        chances = softmax(logits, allowed)
        return -(chances * (values - 0.1 * np.log(chances + 1e-12))).sum()

    slopes = [(loss(logits + nudge[:, None]) - loss(logits)) / 1e-6 for nudge in np.eye(3) * 1e-6]
    assert policy_errors(logits, allowed, values, 0.1)[:, 0] == pytest.approx(slopes, abs=1e-5)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_seed_fixes_the_weights(seats):
    def first_layer(seed):
        trainer = PolicyTrainer(seats, seed)
        teach(trainer, 12, "policy", per_round=4)
        return trainer.policy.network.layers[0]

    weights = first_layer(1)
    assert np.array_equal(weights, first_layer(1))
    assert not np.array_equal(weights, first_layer(2))


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_training_seats_hard_in_every_company_that_the_search_imagines(seats):
    assert sum(TABLES[seats].values()) == pytest.approx(1)
    styles = random_styles(seats, 20_000, np.random.default_rng(0))
    assert np.array_equal(np.unique(styles[:, styles[0] == 0], axis=1), companies(seats))


def test_calls_in_training_are_those_that_the_rules_allow():
    rng, heard = np.random.default_rng(0), set()
    deals = random_tables(4, 500, rng)
    while deals.tricks_left:
        called = before_a_card(deals, rng)
        rows, _deals = np.nonzero(called.asked != deals.asked)
        assert deals.played >= 4 or not len(rows)
        assert (rows + deals.position < 4).all()  # Whoever is asked has yet to play.
        heard |= set(called.asked.ravel().tolist())
        deals = called.play(called.cards[0])
    assert heard == {0, 1, 2, 4}


def points_against_random_play(policy):
    rng = np.random.default_rng(0)
    deals = random_deals(2, 300, rng)
    while deals.tricks_left:
        learned = policy(card_features(deals))[..., 0]
        scores = np.where(deals.turn, rng.random(learned.shape), learned)
        deals = deals.play(best_cards(deals, scores))
    return 60 + deals.lead_of(0).mean() / 2


def test_a_little_self_play_improves_the_policy():
    trainer = PolicyTrainer(2, seed=1)
    before = points_against_random_play(trainer.policy.network)
    teach(trainer, 24 * 64, "policy", per_round=64)
    assert points_against_random_play(trainer.policy.network) > max(before, 60) + 3
