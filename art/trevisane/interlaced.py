"""The 2 to the 7 of swords, woven into an oval, and of batons, woven into a lattice."""

from cmath import rect
from functools import cache
from itertools import product
from math import radians, sin

from art.palette import BLACK, BLUE, GOLD, RED, SKY, WHITE
from art.paths import symmetric
from art.svg import Node, box, circle, group, line, mirrored, place, shape, tint, wheel
from art.trevisane.suits import FROND, HILT, MACE_HEAD, ROSETTE

_WIDTH, _PITCH = 22, 34  # Of a blade or a baton, and from one to the next.
_GIRTH = {1: 1.4, 2: 1.16, 3: 1}  # The fewer the pairs, the stouter each is drawn.
_CROSSING = {1: 194, 2: 184, 3: 170}  # From the middle of the card to where scimitars cross.
_LEAN = 26  # Of a baton, in degrees.


def _offsets(pairs: int) -> list[float]:
    return [_PITCH * (index - (pairs - 1) / 2) for index in range(pairs)]


def _weave(pairs: int, lean: float) -> Node:
    """Patches that bring the strips leaning left over those leaning right, at every other turn."""
    left, right = rect(1, radians(-90 - lean)), rect(1, radians(-90 + lean))
    stretch = 1 / sin(radians(2 * lean))
    along, across = left * (_WIDTH / 2 + 3) * stretch, right * _WIDTH / 2 * stretch
    a, b, c, d = (
        f"{corner.real:f} {corner.imag:f}"
        for corner in (across - along, across + along, along - across, -along - across)
    )
    patch = group(tint(GOLD, f"M{a}L{b} {c} {d}Z"), line(f"M{a}L{b}M{c}L{d}"))
    spots = (
        (left * u + right * v) * stretch
        for (i, u), (j, v) in product(enumerate(_offsets(pairs)), repeat=2)
        if (i + j) % 2
    )
    return group(*(place(patch, round(spot.real), round(spot.imag)) for spot in spots))


_COLLAR = box(RED, -14, -5, 28, 10, rx=4)
SLEEVE = group(
    box(GOLD, -11, -26, 22, 52),
    shape(BLACK, symmetric("M0 -13L5 0 0 13")),
    wheel(place(_COLLAR, 0, 28), 2),
)
_POINT = group(
    shape(BLUE, "M-11 0Q-17 -32 -2 -53Q0 -35 11 -28Q9 -16 11 0Z"),
    tint(SKY, "M-9 -2Q-15 -30 -3 -48Q-6 -28 -2 -2Z"),
)
# Side by side, full guards would tangle.
_GRIP = group(box(RED, -7, -36, 14, 36), circle(GOLD, 0, -42, 10), box(BLACK, -15, -9, 30, 9, rx=4))
STRAIGHT_SWORD = group(
    shape(BLUE, symmetric("M0 -296L17 -262 19 30H0")),
    tint(SKY, "M-1 -290L-15 -261 -17 30H-1Z"),
    place(HILT, 0, 22, 1.6, pen=1.7),
)
# Even cards flower in their margins too, which tells a 2 from a 3 when both are half covered.
_FLOWERS = group(
    wheel(place(FROND, 0, -26, main=RED), 2),
    place(ROSETTE),
    wheel(mirrored(place(ROSETTE, 150, 160, 0.5)), 2),
)


def _scimitars(pairs: int) -> Node:
    """Those that bow to the left, with their points at the top."""
    girth, reach = _GIRTH[pairs], 15 * pairs + 11
    woven = group(box(GOLD, -11, -reach, 22, 2 * reach), place(_COLLAR, 0, reach + 2))
    point = group(place(_POINT, 0, -reach), place(woven))
    hilt = group(place(woven), place(_GRIP, 0, -reach))
    layers = []
    for offset in (girth * offset for offset in _offsets(pairs)):
        x, belly = round(-offset * 0.707), round(-108 - 6 * pairs - offset)
        y, bend = _CROSSING[pairs] - x, 74 + offset / 5
        knee = y + belly - x
        bow = line(
            f"M{x - 20} {20 - y}C{x - bend} {bend - y} {belly} {-knee} {belly} 0"
            f"S{x - bend} {y - bend} {x - 20} {y - 20}"
        )
        layers += [
            place(bow, pen=round(_WIDTH * girth + 3)),
            group(place(bow, pen=round(_WIDTH * girth - 3)), stroke=BLUE),
            group(place(bow, round(-6 * girth), pen=round(7 * girth)), stroke=SKY),
            place(SLEEVE, belly, 0, girth),
            place(point, x, -y, girth, 45),
            place(hilt, x, y, girth, 135),
        ]
    return group(*layers)


@cache
def _oval(pairs: int) -> Node:
    weave, girth = _weave(pairs, 45), _GIRTH[pairs]
    return group(
        mirrored(_scimitars(pairs)),
        place(weave, 0, -_CROSSING[pairs], girth, flip=True),
        place(weave, 0, _CROSSING[pairs], girth),
    )


def swords(count: int) -> Node:
    return group(place(STRAIGHT_SWORD if count % 2 else _FLOWERS), place(_oval(count // 2)))


_HALF_STAFF = group(
    box(RED, -11, -190, 22, 100),
    line("M-4 -172V-116", 2.4, WHITE),
    box(BLACK, -11, -104, 22, 16),
    place(MACE_HEAD, 0, -186),
)
STAFF = group(box(GOLD, -11, -90, 22, 180), wheel(_HALF_STAFF, 2))
_SPRAY = group(mirrored(place(FROND, 0, 0, 0.8, 44, main=BLUE)), place(FROND, main=RED))
_SPRAYS = wheel(group(place(_SPRAY, 0, -200), place(_SPRAY, 102, 0, turn=90)), 2)


@cache
def _lattice(pairs: int) -> Node:
    girth = _GIRTH[pairs]
    row = group(*(place(STAFF, offset) for offset in _offsets(pairs)))
    stout = group(place(row), transform=f"scale({girth} {1.03 - 0.01 * pairs:g})")
    return group(
        place(stout, turn=-_LEAN),
        place(stout, turn=_LEAN),
        place(_weave(pairs, _LEAN), scale=girth),
    )


def batons(count: int) -> Node:
    between = place(STAFF, scale=1.24) if count % 2 else place(_SPRAYS)
    return group(between, place(_lattice(count // 2)))
