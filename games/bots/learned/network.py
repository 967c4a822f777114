"""A small fully connected network."""

from dataclasses import dataclass

import numpy as np

from games.bots.bitboards import Floats


@dataclass(frozen=True)
class Network:
    layers: tuple[Floats, ...]  # Each is [inputs + 1, outputs], with the biases in the last row.

    @property
    def outputs(self) -> int:
        return int(self.layers[-1].shape[-1])

    def __call__(self, inputs: Floats) -> Floats:
        """From [..., inputs] to [..., outputs]."""
        return self.activations(inputs)[-1].reshape(*inputs.shape[:-1], self.outputs)

    def activations(self, inputs: Floats) -> list[Floats]:
        """The rows going into each layer, and those coming out of the last."""
        rows = [inputs.reshape(-1, inputs.shape[-1])]
        for layer in self.layers:
            outputs = rows[-1] @ layer[:-1]
            outputs += layer[-1]
            if layer is not self.layers[-1]:
                # NumPy compares with a row of zeros twice as fast as with the number 0.
                np.maximum(outputs, np.zeros_like(layer[-1]), out=outputs)
            rows.append(outputs)
        return rows
