"""The sprigs, garlands and arms that are printed among the Piacentine pips."""

from art import heads
from art.ornaments import FLOWER, LEAF
from art.palette import BLUE, GOLD, GREEN, MAIN, OCHRE, RED, SLATE, WHITE
from art.paths import paired, symmetric
from art.svg import Node, beads, circle, group, line, mirrored, place, shape, tint


def both_ways(part: Node) -> Node:
    """A part, and the same seen from across the table."""
    return group(place(part), place(part, turn=180))


# Upright from the origin, with a flower in MAIN.
TULIP = group(
    line("M0 0V-70" + paired("M0 -34C6 -62 34 -66 32 -50Q28 -42 22 -48"), 2.6),
    mirrored(place(LEAF, 0, -4, 0.8, 42)),
    shape(GOLD, "M0 -112Q16 -94 0 -76Q-16 -94 0 -112Z", stroke_width=2),
    shape(MAIN, symmetric("M0 -86Q8 -102 22 -102Q14 -92 15 -80Q12 -66 0 -66"), stroke_width=2),
)
TULIPS = both_ways(group(place(TULIP, y=-10), circle(GOLD, 0, 0, 11)))
# Winds up from the origin, 180 high.
VINE = group(
    line("M0 0C-40 -50 40 -90 4 -150M-8 -50C-50 -56 -52 -96 -32 -94Q-22 -88 -30 -80", 3),
    place(LEAF, -9, -22, 0.9, 62),
    place(LEAF, 8, -84, 0.9, 58),
    place(LEAF, 13, -112, 0.8, -62),
    place(FLOWER, 2, -158),
)
_LEAVES = group(place(LEAF, 0, 0, 0.8, 62), place(LEAF, 0, 0, 0.8, 118))
# Hangs to either side of the origin.
GARLAND = group(
    mirrored(
        group(
            place(_LEAVES, 98, -22, turn=-40),
            place(_LEAVES, 76, -9, turn=-28),
            place(_LEAVES, 48, -2, turn=-14),
            place(_LEAVES, 16),
            place(FLOWER, 72, -8, 0.66, main=GOLD),
        )
    ),
    place(FLOWER, main=RED),
)

# One sixth of a wreath about the origin.
SPRAY = group(
    place(_LEAVES, -30, 62, 1.05, 6), place(_LEAVES, -2, 68, 1.05, -20), place(FLOWER, 0, 68, 0.7)
)

# For the middle of a large coin.
MEDAL = group(
    circle(GOLD, 0, 0, 70),
    group(
        shape(MAIN, "M-10 60L-16 92Q20 100 50 76L36 40Z"),
        place(heads.PROFILE),
        place(heads.CURLS),
        *(place(_LEAVES, x, y, 1.1, 200) for x, y in ((0, -58), (30, -46), (60, -32))),
        fill=OCHRE,
        stroke_width=3.4,
        transform="translate(-2 -2)scale(.62)",
    ),
)

CROWN = group(
    shape(RED, symmetric("M0 -36Q36 -36 38 0H0")),
    shape(GOLD, symmetric("M0 -52L13 -36 7 -22Q22 -10 30 -26L30 -40 52 -42 38 0H0")),
    beads(paired("M50 -44H51") + "M0 -54V-55", 12, RED),
    shape(GOLD, symmetric("M0 -8H40L38 8H0")),
    beads("M-28 0H29", 7, BLUE),
)
# Piacenza's arms: a silver square on red, and the she-wolf.
ARMS = group(
    shape(GOLD, symmetric("M0 -54H62Q54 -30 60 6Q60 56 0 78")),
    shape(WHITE, symmetric("M0 -45H51Q46 -26 51 6Q50 48 0 68"), stroke_width=1.8),
    shape(RED, "M0 -45H-51Q-46 -26 -51 6Q-50 48 0 68Z", stroke_width=1.8),
    shape(WHITE, "M-37 -12H-12V13H-37Z", stroke_width=1.8),
    tint(
        SLATE,
        "M3 -8L12 -15 15 -23 19 -12H38Q48 -10 47 12L43 0V22H38L35 6 22 5 20 22H15L14 -4Z",
    ),
    line("M10 26H42", 4, GREEN),
    place(CROWN, 0, -62, 0.9),
)
