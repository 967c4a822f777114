import numpy as np
import pytest

from games.bots.learned.card_features import card_features
from games.bots.sensible_cards import best_cards
from games.training.selfplay import random_deals, softmax
from games.training.trainer import Trainer, policy_errors


def test_policy_errors_are_the_slope_of_value_and_entropy():
    rng = np.random.default_rng(0)
    logits, values = rng.normal(size=(2, 3, 1))
    allowed = np.array([[True], [False], [True]])

    def loss(logits):
        chances = softmax(logits, allowed)
        return -(chances * (values - 0.1 * np.log(chances + 1e-12))).sum()

    slopes = [(loss(logits + nudge[:, None]) - loss(logits)) / 1e-6 for nudge in np.eye(3) * 1e-6]
    assert policy_errors(logits, allowed, values, 0.1)[:, 0] == pytest.approx(slopes, abs=1e-5)


@pytest.mark.parametrize("seats", [2, 4])
def test_a_seed_fixes_the_weights(seats):
    def first_layer(seed):
        trainer = Trainer(seats, seed, hands_per_round=4)
        trainer.train_round(progress=0)
        return trainer.policy.network.layers[0]

    weights = first_layer(1)
    assert np.array_equal(weights, first_layer(1))
    assert not np.array_equal(weights, first_layer(2))


def points_against_random_play(policy):
    rng = np.random.default_rng(0)
    deals = random_deals(2, 300, rng)
    while deals.tricks_left:
        learned = policy(card_features(deals))[..., 0]
        scores = np.where(deals.turn, rng.random(learned.shape), learned)
        deals = deals.play(best_cards(deals, scores))
    return deals.points_of(0).mean()


def test_a_little_self_play_improves_the_policy():
    trainer = Trainer(2, seed=1, hands_per_round=64)
    before = points_against_random_play(trainer.policy.network)
    for _ in range(14):
        trainer.train_round(progress=0)
    assert points_against_random_play(trainer.policy.network) > max(before, 60) + 3
