"""Foliage and ribbons for the aces and the decorated pip cards."""

from art.palette import GOLD, GREEN, LIME, MAIN, RED
from art.svg import circle, group, line, mirrored, place, shade, shape, tint, wheel

# Upright from its stalk at the origin.
LEAF = group(
    shape(GREEN, "M0 0C-18 -14 -12 -34 0 -48C12 -34 18 -14 0 0Z", stroke_width=2),
    tint(LIME, "M-1 -5C-14 -16 -10 -30 -1 -43Z"),
)
_LEAF_PAIR = group(
    place(LEAF, turn=-38), place(LEAF, turn=34), circle(RED, 0, -4, 5, stroke_width=1.6)
)
# Rises from the origin and curls to the right.
LAUREL = group(
    line("M0 0Q104 -20 128 -140", 4),
    place(LEAF, 128, -138, turn=8),
    *(
        place(_LEAF_PAIR, x, y, turn=turn)
        for x, y, turn in (
            (121, -114, 16),
            (108, -82, 28),
            (88, -52, 42),
            (62, -28, 54),
            (32, -11, 66),
        )
    ),
)
FLOWER = group(
    wheel(shape(MAIN, "M0 0C-22 -14 -8 -26 0 -22C8 -26 22 -14 0 0Z", stroke_width=1.8), 5),
    circle(GOLD, 0, 0, 6, stroke_width=1.8),
)
SPRIG = group(
    mirrored(
        group(
            place(LEAF, 14, 0, 0.8, 62), place(LEAF, 14, 0, 0.8, 118), place(LEAF, 22, 0, turn=90)
        )
    ),
    place(FLOWER, main=RED),
)
_STREAMER = group(
    shape(MAIN, "M0 -6C40 -18 56 20 92 8L96 28C56 42 36 4 0 10Z"),
    shape(MAIN, "M92 8C120 0 116 44 142 48L128 56 134 72C100 66 106 26 96 28Z"),
    shade("M92 8Q104 4 112 16L104 36Q100 26 96 28Z"),
    shape(MAIN, "M0 0C20 -44 70 -50 66 -22C62 -4 30 0 0 0Z"),
    shade("M14 -5Q40 -32 52 -26Q50 -10 14 -5Z"),
)
BOW = group(
    mirrored(_STREAMER), shape(MAIN, "M-13 -14Q0 -20 13 -14Q18 0 13 14Q0 20 -13 14Q-18 0 -13 -14Z")
)
