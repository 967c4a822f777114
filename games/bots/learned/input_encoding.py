"""Turning small integers into the rows of numbers that a network reads."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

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


def encode(
    numbers: Sequence[Floats],
    counts: Floats | None,
    fields: Sequence[Field],
    shape: tuple[int, ...],
) -> Floats:
    """The numbers, any counts [deals, inputs], and every field's bits, as [*shape, inputs]."""
    first_bit = len(numbers) + (0 if counts is None else counts.shape[-1])
    layout = _layout(first_bit, tuple(width for _value, width in fields))
    values = np.empty((len(layout.fields), *shape), np.int64)
    for row, field in enumerate(layout.fields):
        values[row] = fields[field][0]
    pieces = values.reshape(len(values), -1)
    pieces[layout.second_pieces] >>= layout.bits_done
    pieces <<= layout.places
    words = np.empty((pieces.shape[1], len(layout.words)), "<i8")
    for index, word in enumerate(layout.words):
        words[:, index] = np.bitwise_or.reduce(pieces[word])
    bits = np.unpackbits(words.view(np.uint8), axis=1, count=layout.inputs, bitorder="little")
    rows = bits.astype(np.float32).reshape(*shape, layout.inputs)
    for index, number in enumerate(numbers):
        rows[..., index] = number
    if counts is not None:
        rows[..., len(numbers) : first_bit] = counts
    return rows


class _Layout(NamedTuple):
    """How fields are packed into words of 64 bits. One that straddles two goes in two pieces."""

    fields: list[int]  # The field that each piece is of.
    places: Ints  # Where each starts in its word.
    second_pieces: Ints
    bits_done: Ints  # How many bits of each of those went into the word before.
    words: list[slice]  # The pieces of each word.
    inputs: int


@cache
def _layout(first_bit: int, widths: tuple[int, ...]) -> _Layout:
    starts = list(accumulate(widths, initial=first_bit))
    pieces = [
        (field, word, start - 64 * word)
        for field, (start, end) in enumerate(pairwise(starts))
        for word in range(start // 64, (end - 1) // 64 + 1)
    ]
    fields, words, places = np.array(pieces).T
    edges = np.searchsorted(words, range(words[-1] + 2)).tolist()
    return _Layout(
        fields.tolist(),
        places.clip(0)[:, None],
        np.flatnonzero(places < 0),
        -places[places < 0, None],
        [slice(*edge) for edge in pairwise(edges)],
        starts[-1],
    )
