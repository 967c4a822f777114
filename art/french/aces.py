"""The aces: one large pip, crowned, in a garland of wheat, roses, laurel or oak."""

from math import atan2, cos, degrees, radians, sin

from art.french import hats
from art.french.attributes import ROSE_BLOOM
from art.french.suits import SIGNS
from art.ornaments import BOW, LEAF
from art.palette import BLUE, BROWN, GOLD, GREEN, LIME, OCHRE, RED, TAN
from art.paths import paired, symmetric
from art.svg import Node, beads, circle, group, line, mirrored, place, shape, tint
from games.rules.cards import Card, Suit

_HALF_WIDTH, _HALF_HEIGHT = 146, 190

# Sprays grow upwards from the origin.
_GRAINS = shape(GOLD, paired("M0 0Q-1 -17 14 -23Q17 -6 0 0Z"), stroke_width=1.8)
_EAR = group(
    line(paired("M10 -46L15 -68M13 -32L22 -54") + "M0 -56V-76", 1.6, OCHRE),
    shape(GOLD, symmetric("M0 -60Q13 -44 0 -32"), stroke_width=1.8),
    *(place(_GRAINS, y=y) for y in (-26, -13, 0)),
)
_WHEAT = group(place(LEAF, 0, 6, 0.95, -36), place(_EAR, 0, 4, 0.9, 16))
_ROSES = group(place(LEAF, 0, -4, 0.9, -36), place(LEAF, 0, -4, 0.9, 36), place(ROSE_BLOOM))
_LAUREL = group(
    place(LEAF, turn=-40),
    place(LEAF, turn=32),
    place(LEAF, 0, -4, 1.05, -6),
    circle(BLUE, 0, 0, 7, stroke_width=1.8),
)
_OAK_LEAF = group(
    shape(
        GREEN,
        symmetric("M0 -56Q11 -55 8 -43C22 -48 20 -33 10 -28C24 -29 18 -15 7 -14Q13 -5 0 0"),
        stroke_width=2,
    ),
    line("M0 -6V-44" + paired("M0 -28L8 -36M0 -16L8 -22"), 2.2, LIME),
)
_OAK = group(
    place(_OAK_LEAF, turn=-36),
    place(_OAK_LEAF, turn=28),
    shape(GOLD, symmetric("M0 -24Q11 -20 8 -4H0"), stroke_width=1.8),
    shape(TAN, symmetric("M0 -7H11Q11 6 0 6"), stroke_width=1.8),
)
_STAR = group(
    tint(GOLD, symmetric("M0 -34Q14 -20 0 -7") + symmetric("M0 34Q14 20 0 7")),
    tint(GOLD, paired("M34 0Q20 14 7 0Q20 -14 34 0Z")),
    beads("M-14 -14H14V14H-15", 7, GOLD, 28),
)
_STAR_IN_EACH_LOBE = group(*(place(_STAR, x, y, 0.55) for x, y in ((0, -66), (-58, 22), (58, 22))))


def _along_the_oval(spray: Node, angle: float) -> Node:
    """A spray on the right-hand branch, `angle` degrees up from the foot."""
    across, down = sin(radians(angle)), cos(radians(angle))
    heading = degrees(atan2(_HALF_WIDTH * down, _HALF_HEIGHT * across))
    return place(
        spray, round(_HALF_WIDTH * across), round(_HALF_HEIGHT * down), turn=round(heading)
    )


def _ace(suit: Suit, spray: Node, ribbon: str, crown: Node) -> Node:
    branch = group(
        line("M0 190C80 190 146 105 146 0Q146 -90 94 -146", 4, BROWN),
        *(_along_the_oval(spray, angle) for angle in (140, 123, 107, 92, 77, 61, 44, 26)),
    )
    return group(
        mirrored(branch),
        place(BOW, 0, 196, 0.8, main=ribbon),
        place(crown, 0, -150, 0.9, main=ribbon, pen=3),
        place(SIGNS[suit], scale=0.92),
        _STAR_IN_EACH_LOBE if suit is Suit.CLUBS else place(_STAR, y=-4),
    )


ACES = {
    Card("Ao"): _ace(Suit.COINS, _WHEAT, RED, hats.RAYED_CROWN),
    Card("Ac"): _ace(Suit.CUPS, _ROSES, RED, hats.ARCHED_CROWN),
    Card("Ae"): _ace(Suit.SWORDS, _LAUREL, BLUE, hats.LILY_CROWN),
    Card("Ab"): _ace(Suit.CLUBS, _OAK, GREEN, hats.PEARLED_CROWN),
}
