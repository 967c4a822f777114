"""The backs beside the glazed tile. Each is the same either way up, and lies about the origin."""

from art.palette import CREAM, GOLD, NAVY, OCHRE, SAFFRON
from art.paths import symmetric
from art.svg import Node, beaded_ring, beads, box, circle, group, line, place, tint, wheel

_CRIMSON, _GARNET = "#b82b2b", "#7d1620"
_BOTTLE, _LEAF, _SHOOT = "#17492f", "#3f9450", "#8cc463"
_MIDNIGHT, _DUSK = "#171a3a", "#39407e"


def _ground(colour: str) -> Node:
    return box(colour, -184, -294, 368, 588, rx=12)


def _frame(inset: int, colour: str, width: float) -> Node:
    left, top = inset - 184, inset - 294
    return box("none", left, top, -2 * left, -2 * top, rx=4, stroke=colour, stroke_width=width)


def _either_way_up(*half: Node) -> Node:
    return wheel(group(*half), 2)


def lattice() -> Node:
    """The red trellis of a bar's pack, around a rosette."""
    cell = group(line("M0 -33L26 0 0 33 -26 0Z", 3, CREAM), tint(CREAM, "M0 -12L9 0 0 12 -9 0Z"))
    row = group(*(place(cell, x) for x in range(-130, 131, 52)))
    petal = tint(CREAM, symmetric("M0 -62Q20 -34 0 -8"))
    bud = tint(SAFFRON, symmetric("M0 -58Q10 -46 0 -32"))
    return group(
        _ground(_CRIMSON),
        *(place(row, y=y) for y in range(-231, 232, 66)),
        _frame(28, CREAM, 5),
        beads("M-170 -280H170V280H-170Z", 8, CREAM, 20),
        circle(_GARNET, 0, 0, 116, stroke=CREAM, stroke_width=5),
        beaded_ring(100, 28, 9, SAFFRON),
        circle(_CRIMSON, 0, 0, 84, stroke=CREAM, stroke_width=3),
        place(wheel(group(place(petal), place(bud, turn=30)), 6), scale=1.2),
        circle(SAFFRON, 0, 0, 12, stroke=CREAM, stroke_width=4),
        stroke="none",
    )


def lemons() -> Node:
    """Boughs in fruit and in flower, as on a plate from Vietri."""
    leaf = group(
        tint(_LEAF, symmetric("M0 -92Q40 -44 0 0")),
        tint(_SHOOT, "M0 -92Q40 -44 0 0Z"),
        line("M0 0V-70", 3, _BOTTLE),
    )
    lemon = group(
        tint(GOLD, symmetric("M0 -60Q8 -60 12 -50C52 -34 52 34 11 50Q7 62 0 62")),
        tint(OCHRE, "M36 -22C48 4 40 38 11 50Q7 62 0 62Q-6 62 -9 53C20 42 38 14 36 -22Z"),
        line("M-14 -32Q-27 -20 -28 -2", 6, CREAM),
    )
    blossom = group(wheel(tint(CREAM, symmetric("M0 -30Q19 -17 0 0")), 5), circle(GOLD, 0, 0, 6))
    return group(
        _ground(_BOTTLE),
        _frame(14, GOLD, 5),
        _either_way_up(
            line("M0 0C-70 -40 -96 -130 -40 -190Q0 -228 60 -214", 7, _SHOOT),
            place(leaf, -40, -190, turn=-56),
            place(leaf, -14, -208, 0.7, turn=-8),
            place(leaf, 56, -214, turn=66),
            place(leaf, 60, -214, 0.9, turn=118),
            place(leaf, -70, -124, 0.95, turn=-62),
            place(leaf, -66, -84, 0.9, turn=-96),
            place(leaf, 66, -84, 0.95, turn=54),
            place(lemon, 22, -132, 1.15, turn=-24),
            place(lemon, -104, -2, 0.9, turn=32),
            place(blossom, -128, -186, 0.8),
            place(blossom, 48, -246, 0.7, turn=20),
            place(blossom, 138, -76, 0.66, turn=40),
            place(blossom, -62, -146, 0.75),
        ),
        place(group(place(blossom), place(blossom, turn=180)), scale=1.15),
        stroke="none",
    )


def stars() -> Node:
    """A compass rose in a night sky."""
    star = tint(GOLD, symmetric("M0 -20Q3 -3 20 0Q3 3 0 20"))
    point = group(tint(GOLD, "M0 -150L24 -24 0 0Z"), tint(OCHRE, "M0 -150L-24 -24 0 0Z"))
    lesser = group(tint(CREAM, "M0 -104L18 -26 0 0Z"), tint("#9aa3d8", "M0 -104L-18 -26 0 0Z"))
    moon = tint(CREAM, "M-34 -14C-34 40 34 40 34 -14C24 16 -24 16 -34 -14Z")
    sky = group(
        place(star, 120, -232, 1.2),
        place(star, 66, -186, 0.7),
        place(star, 126, -142, 0.85),
        beads("M62 -248H63M104 -188H105M146 -190H147M82 -142H83M146 -98H147", 7, CREAM),
    )
    return group(
        _ground(_MIDNIGHT),
        _frame(12, GOLD, 5),
        _frame(23, _DUSK, 4),
        circle(NAVY, 0, 0, 122, stroke=GOLD, stroke_width=4),
        circle(_DUSK, 0, 0, 92),
        beaded_ring(107, 32, 7, CREAM),
        _either_way_up(
            place(sky), place(sky, flip=True), place(moon, y=-208), place(star, 0, -234, 0.75)
        ),
        place(wheel(lesser, 4), turn=45),
        wheel(point, 4),
        circle(_MIDNIGHT, 0, 0, 15, stroke=CREAM, stroke_width=5),
        stroke="none",
    )
