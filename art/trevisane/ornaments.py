"""The ribbon of the 2 of coins, and the arms of the town."""

from art.palette import BLUE, GOLD, RED, WHITE
from art.paths import symmetric
from art.svg import band, beads, group, mirrored, place, shape, tint, wheel
from art.trevisane.suits import FROND, ROSETTE

_LOOP = "M0 0C-60 -14 -116 -60 -116 -134C-116 -284 104 -284 116 -150"
_HALF_RIBBON = group(
    band(RED, _LOOP, 20), beads(_LOOP, 6, GOLD, 18), place(FROND, 116, -156, turn=180, main=BLUE)
)
RIBBON = group(wheel(_HALF_RIBBON, 2), place(ROSETTE, scale=0.7))
# The arms of Treviso: a white cross on red, under two stars.
ARMS = group(
    shape(RED, symmetric("M0 -46H40V4Q38 36 0 52")),
    shape(WHITE, symmetric("M0 -46H8V-14H40V2H8V48L0 52"), stroke_width=2),
    mirrored(place(wheel(tint(WHITE, "M0 -11L3 0 0 11 -3 0Z"), 3), 24, -30)),
)
