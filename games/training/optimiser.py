"""Backpropagation, and SOAP: Adam run in the eigenbasis of each layer's gradients.

The inputs of these networks are strongly correlated, which is what that basis undoes.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

import numpy as np

from games.bots.bitboards import Floats
from games.bots.learned.network import Network

MOMENTUM: Final = 0.9
VARIANCE_MEMORY: Final = 0.99
COVARIANCE_MEMORY: Final = 0.97
WEIGHT_DECAY: Final = 0.005
STEPS_PER_COVARIANCE: Final = 3
STEPS_PER_BASIS: Final = 60


def new_network(sizes: Sequence[int], rng: np.random.Generator) -> Network:
    layers = [
        rng.normal(0, (2 / inputs) ** 0.5, (inputs + 1, outputs)).astype(np.float32)
        for inputs, outputs in pairwise(sizes)
    ]
    layers[-1] *= 0.1
    return Network(tuple(layers))


def gradients(network: Network, activations: list[Floats], errors: Floats) -> list[Floats]:
    """Each layer's gradient, given the loss's gradient at the outputs."""
    found = []
    for depth, layer in reversed(list(enumerate(network.layers))):
        inputs, gradient = activations[depth], np.empty_like(layer)
        np.matmul(inputs.T, errors, out=gradient[:-1])
        gradient[-1] = np.ones(len(errors), layer.dtype) @ errors
        found.append(gradient)
        if depth:
            errors = np.dot(errors, layer[:-1].T)
            errors *= inputs > 0
    return found[::-1]


class Optimiser:
    """Changes a network's weights in place."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._layers = [_Soap(layer) for layer in network.layers]

    def step(self, activations: list[Floats], errors: Floats, rate: float) -> None:
        mean_errors = (errors / len(errors)).astype(np.float32)
        found = gradients(self.network, activations, mean_errors)
        for layer, gradient in zip(self._layers, found, strict=True):
            layer.step(gradient, rate)


class _Soap:
    def __init__(self, weights: Floats) -> None:
        self.weights, self.steps = weights, 0
        self.mean, self.variance = np.zeros_like(weights), np.zeros_like(weights)
        self.covariances = [np.zeros((size, size), np.float32) for size in weights.shape]
        self.left, self.right = (np.eye(size, dtype=np.float32) for size in weights.shape)

    def step(self, gradient: Floats, rate: float) -> None:
        if self.steps % STEPS_PER_COVARIANCE == 0:
            for covariance, side in zip(self.covariances, (gradient, gradient.T), strict=True):
                covariance *= COVARIANCE_MEMORY
                covariance += side @ side.T + 1e-20
        if self.steps % STEPS_PER_BASIS == 0 or self.steps in (6, 15, 30):
            self._change_basis()
        self.steps += 1
        rotated = self.left.T @ gradient @ self.right
        self.mean += (1 - MOMENTUM) * (rotated - self.mean)
        # The constant keeps unused directions clear of denormal numbers, which are slow.
        self.variance += (1 - VARIANCE_MEMORY) * (rotated * rotated + 1e-20 - self.variance)
        warmed = (1 - VARIANCE_MEMORY**self.steps) ** 0.5
        update = self.left @ (self.mean / (np.sqrt(self.variance) + 1e-8)) @ self.right.T
        self.weights *= 1 - rate * WEIGHT_DECAY
        self.weights -= rate * warmed * update

    def _change_basis(self) -> None:
        left, right = (
            np.linalg.eigh(covariance.astype(np.float64))[1].astype(np.float32)
            for covariance in self.covariances
        )
        turn_left, turn_right = left.T @ self.left, self.right.T @ right
        self.mean = turn_left @ self.mean @ turn_right
        self.variance = turn_left**2 @ self.variance @ turn_right**2
        self.left, self.right = left, right
