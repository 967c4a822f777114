"""Turning small integers into the rows of numbers that a network reads."""

from collections.abc import Sequence

import numpy as np

from games.bots.bitboards import Bools, Floats, Ints

# A value, and how many of its low bits are inputs.
Field = tuple[Ints | Bools, int]


class Thermometer:
    """A thermometer code: one input for each threshold that a number reaches."""

    def __init__(self, *thresholds: int) -> None:
        self._width = len(thresholds)
        self._codes = (1 << np.searchsorted(thresholds, np.arange(1024), side="right")) - 1

    def __call__(self, numbers: Ints) -> Field:
        return self._codes.take(numbers), self._width


def joined(fields: Sequence[Field]) -> tuple[Ints, int]:
    """Several fields as one, the first in the lowest bits."""
    bits, used = np.zeros((), np.int64), 0
    for value, width in fields:
        bits = bits | np.left_shift(value, used, dtype=np.int64)
        used += width
    return bits, used


def encode(numbers: Sequence[Floats], fields: Sequence[Field], shape: tuple[int, ...]) -> Floats:
    """The numbers and then every field's bits, as an array [*shape, inputs]."""
    words = [np.zeros((), np.int64)]
    used = len(numbers)
    for value, width in fields:
        words[-1] = words[-1] | np.left_shift(value, used, dtype=np.int64)
        used += width
        if used >= 64:
            used -= 64
            words.append(np.right_shift(value, width - used, dtype=np.int64))
    packed = np.empty((*shape, len(words)), "<i8")
    for index, word in enumerate(words):
        packed[..., index] = word
    bits = np.unpackbits(packed.view(np.uint8), bitorder="little").reshape(*shape, -1)
    rows = bits[..., : 64 * (len(words) - 1) + used].astype(np.float32)
    for index, number in enumerate(numbers):
        rows[..., index] = number
    return rows
