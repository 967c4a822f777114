"""Mottoes in stroked capitals, so that a card needs no font."""

from cmath import rect
from math import degrees

from art.palette import RED, WHITE
from art.svg import Node, group, line, mirrored, shape

# About the origin, 20 high and 12 wide. Only the letters that the mottoes use.
_STROKES = {
    "A": "M-7 10L0 -10 7 10M-4 4H4",
    "C": "M6 -7C-10 -20 -10 20 6 7",
    "D": "M-6 -10V10C10 12 10 -12 -6 -10",
    "E": "M5 -10H-5V10H5M-5 0H3",
    "F": "M6 -10H-4V10M-4 0H4",
    "H": "M-6 -10V10M6 -10V10M-6 0H6",
    "I": "M0 -10V10M-2 -10H2M-2 10H2",
    "L": "M-4 -10V10H6",
    "M": "M-8 10L-7 -10 0 5 7 -10 8 10",
    "N": "M-6 10V-10L6 10V-10",
    "O": "M0 -10C-9 -10 -9 10 0 10S9 -10 0 -10",
    "P": "M-5 10V-10C10 -12 10 4 -5 2",
    "R": "M-5 10V-10C9 -12 9 2 -3 1L6 10",
    "S": "M5 -8C-4 -15 -10 -4 0 0S4 15 -6 8",
    "T": "M-7 -10H7M0 -10V10",
    "U": "M-6 -10V3C-6 13 6 13 6 3V-10",
    "V": "M-7 -10L0 10 7 -10",
}
_LETTERS = {letter: line(strokes) for letter, strokes in _STROKES.items()}
_ADVANCES = {" ": 10, "I": 11, "M": 22, "E": 16, "F": 16, "L": 16}


def _length(text: str) -> int:
    return sum(_ADVANCES.get(letter, 18) for letter in text)


def _along(part: Node, distance: float, radius: float) -> Node:
    """A part slid along an arc through the origin, which arches if its radius is positive."""
    turn = round(degrees(distance / radius), 1)
    return Node("use", {"transform": f"rotate({turn:g} 0 {radius})"}, target=part)


def inscription(text: str, radius: float) -> Node:
    """Words along an arc, with their middle at the origin."""
    start = -_length(text) / 2
    letters = (
        _along(_LETTERS[letter], start + _length(text[:index]) + _length(letter) / 2, radius)
        for index, letter in enumerate(text)
        if letter != " "
    )
    return group(*letters, stroke_width=3.2)


_TAIL = shape(RED, "M-14 -10H22L11 7 22 25H-14Z")


def scroll(text: str, radius: float) -> Node:
    """An inscription on a ribbon with forked ends."""
    half = _length(text) / 2 + 10
    top, bottom = (
        [1j * (radius - rect(radius + up, half * n / 2 / radius)) for n in range(-2, 3)]
        for up in (19, -19)
    )
    return group(
        mirrored(_along(_TAIL, half, radius)),
        shape(WHITE, f"M{_curve(top)}L{_curve(bottom[::-1])}Z"),
        inscription(text, radius),
    )


def _curve(points: list[complex]) -> str:
    first, *rest = (f"{point.real:f} {point.imag:f}" for point in points)
    return f"{first}R{' '.join(rest)}"
