"""The glazed tile that Seville and Naples share: the card back, the logo and the border."""

from art.palette import COBALT, CREAM, MAIN, SAFFRON, TERRACOTTA, TRIM
from art.paths import symmetric
from art.svg import Node, beaded_ring, beads, box, circle, group, line, place, tint, wheel

_PETAL = tint(MAIN, symmetric("M0 -44Q2 -38 8 -33C18 -23 8 -12 0 -4"))
_BUD = tint(TRIM, symmetric("M0 -40Q11 -27 0 -8"))
_QUARTER = group(place(_PETAL), place(_BUD, turn=45))
_FLOWER = group(wheel(_QUARTER, 4), circle(TERRACOTTA, 0, 0, 8, stroke=CREAM, stroke_width=3))


def _lattice() -> Node:
    lily = tint(CREAM, symmetric("M0 -34Q9 -24 3 -15Q9 -21 13 -16Q5 -12 0 -3"))
    tile = group(
        line("M0 -42L42 0 0 42 -42 0Z", 2, "#7c9bd6"),
        wheel(lily, 4),
        circle(SAFFRON, 0, 0, 6),
    )
    knot = tint(SAFFRON, symmetric("M0 -20Q4 -4 20 0Q4 4 0 20"))
    row = group(*(place(tile, x) for x in (-126, -42, 42, 126)))
    knots = group(*(place(knot, x) for x in (-84, 0, 84)))
    return group(
        *(place(row, y=y) for y in range(-210, 211, 84)),
        *(place(knots, y=y) for y in range(-168, 169, 84)),
    )


def back() -> Node:
    """The same either way up, about the origin."""
    lobe = circle(CREAM, 0, -70, 36, stroke=SAFFRON, stroke_width=8)
    return group(
        box(COBALT, -184, -294, 368, 588, rx=12),
        _lattice(),
        box("none", -170, -254, 340, 508, stroke=SAFFRON, stroke_width=5),
        beads("M-160 -274H161M-160 274H161", 16, CREAM, 40),
        beads("M-140 -274H141M-140 274H141", 8, SAFFRON, 40),
        circle(COBALT, 0, 0, 122, stroke=CREAM, stroke_width=4),
        wheel(lobe, 8),
        circle(CREAM, 0, 0, 88),
        beaded_ring(89, 8, 11, TERRACOTTA),
        place(_FLOWER, scale=1.8, main=COBALT, trim=SAFFRON),
        stroke="none",
    )


def emblem() -> Node:
    """A card on a tile, about the origin and within 40 of it."""
    card = box(MAIN, -21, -31, 42, 62, rx=5, stroke=COBALT, stroke_width=2.5)
    face = group(place(card, main=CREAM), place(_FLOWER, scale=0.42, main=TERRACOTTA, trim=COBALT))
    return group(place(card, -10, 0, turn=-15, main=SAFFRON), place(face, 8, 1, turn=9))


def logo() -> Node:
    """About the origin, 100 square."""
    return group(box(COBALT, -50, -50, 100, 100, rx=18), place(emblem(), scale=1.16))


def border_tile() -> Node:
    """About the origin, 100 square. Four corners meet in a roundel."""
    corner = group(circle(COBALT, 50, 50, 25), circle(SAFFRON, 50, 50, 12))
    return group(
        box(CREAM, -50, -50, 100, 100),
        wheel(corner, 4),
        place(_FLOWER, scale=1.08, main=COBALT, trim=SAFFRON),
    )
