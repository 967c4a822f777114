import numpy as np
import pytest

from games.bots.learned.network import Network
from games.training.optimiser import Optimiser, gradients, new_network


def test_gradients_match_finite_differences():
    rng = np.random.default_rng(0)
    network = Network(tuple(layer.astype(float) for layer in new_network((4, 5, 3, 2), rng).layers))
    inputs, errors = rng.normal(size=(6, 4)), rng.normal(size=(6, 2))
    found = gradients(network, network.activations(inputs), errors)
    for layer, gradient in zip(network.layers, found, strict=True):
        for cell in np.ndindex(layer.shape):
            before = (network(inputs) * errors).sum()
            layer[cell] += 1e-7
            slope = ((network(inputs) * errors).sum() - before) / 1e-7
            assert gradient[cell] == pytest.approx(slope, abs=1e-4)


def test_the_optimiser_fits_a_function():
    rng = np.random.default_rng(0)
    optimiser = Optimiser(new_network((2, 16, 1), rng))
    inputs = rng.normal(size=(128, 2)).astype(np.float32)
    targets = np.abs(inputs[:, :1] - inputs[:, 1:])
    for _ in range(200):
        activations = optimiser.network.activations(inputs)
        optimiser.step(activations, activations[-1] - targets, rate=0.01)
    assert np.abs(optimiser.network(inputs) - targets).mean() < 0.05
