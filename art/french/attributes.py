"""What the courts hold, gripped at the origin: regalia, flowers and the arms of a guard.

Each is slim enough to stand between the index and the head.
"""

from art.ornaments import LEAF
from art.palette import BLUE, BROWN, GOLD, GREEN, GREY, RED, ROSE, SKY, STEEL, TAN, WHITE
from art.paths import paired, symmetric
from art.svg import band, beads, circle, group, hatch, line, place, shade, shape, wheel

_ROD = group(
    band(GOLD, "M0 40V-170", 8),
    band(GOLD, "M-7 -60H7M-7 -112H7M-10 -160H10M-5 40H5", 7),
    beads("M0 -72V-150", 4, RED, 13),
)
LILY_SCEPTRE = group(
    place(_ROD),
    shape(GOLD, paired("M2 -170C0 -212 30 -212 25 -186Q18 -196 12 -170Z")),
    shape(GOLD, symmetric("M0 -236Q20 -210 4 -170H0")),
    band(RED, "M-11 -171H11", 6),
)
ORB_SCEPTRE = group(
    place(_ROD),
    band(GOLD, "M0 -200V-232M-11 -221H11", 6),
    circle(BLUE, 0, -186, 20),
    band(GOLD, "M-18 -186Q0 -178 18 -186M0 -184V-204", 4),
)
SUN_SCEPTRE = group(
    place(_ROD),
    place(wheel(shape(GOLD, "M-7 -12L0 -28 7 -12Z", stroke_width=2), 8), y=-192),
    circle(GOLD, 0, -192, 15),
    circle(RED, 0, -192, 8, stroke_width=1.6),
)
SWORD = group(
    shape(SKY, symmetric("M0 -244L13 -216 11 -30H0")),
    shape(STEEL, "M0 -244L13 -216 11 -30H0Z", stroke_width=1.6),
    band(RED, "M0 -26V28", 9),
    band(GOLD, "M-30 -40Q0 -22 30 -40", 9),
    circle(RED, 0, -32, 8),
    circle(GOLD, 0, 32, 10),
)

_STEM = group(
    band(GREEN, "M2 36Q-6 -70 0 -150", 3),
    place(LEAF, -2, -62, 0.9, -38),
    place(LEAF, -2, -88, 0.8, 32),
)
ROSE_BLOOM = group(
    shape(
        ROSE, symmetric("M0 -19C10 -30 26 -18 19 -6C32 2 24 18 12 15Q12 25 0 24"), stroke_width=2
    ),
    shape(RED, symmetric("M0 -13Q10 -13 9 -6Q18 0 10 7Q8 16 0 11"), stroke_width=1.4),
    line("M-6 3C-8 -10 8 -8 6 2C3 8 -4 3 1 -1", 1.4),
)
ROSE_SPRAY = group(place(_STEM), place(ROSE_BLOOM, 0, -160, 1.15))
TULIP = group(
    place(_STEM),
    shape(GOLD, symmetric("M0 -204Q24 -176 0 -146")),
    shape(RED, paired("M0 -140C-34 -142 -18 -176 -26 -196C-2 -186 8 -160 0 -140Z")),
)
IRIS = group(
    place(_STEM),
    shape(SKY, symmetric("M0 -212C24 -192 14 -170 0 -156")),
    shape(BLUE, paired("M0 -158C14 -190 38 -166 22 -136Q18 -156 0 -158Z")),
    shape(BLUE, symmetric("M0 -164C16 -152 10 -136 0 -128")),
    line("M0 -158V-144M0 -170V-190", 3, GOLD),
)
_FAN_LEAF = group(
    shape(WHITE, "M0 0L-11 -86Q0 -100 11 -86Z", stroke_width=1.8),
    shape(RED, "M-6 -48L-10 -78H10L6 -48Z", stroke_width=1.4),
    circle(GOLD, 0, -85, 3, stroke="none"),
)
FAN = group(
    *(place(_FAN_LEAF, turn=turn) for turn in range(-49, 22, 14)), band(GOLD, "M0 -10V30", 6)
)

_STAFF = band(TAN, "M0 52V-200", 7)
_TASSEL = group(
    shape(RED, symmetric("M0 -150H7Q16 -136 14 -118H0")),
    hatch("M-9 -126H11", 12),
    band(GOLD, "M-7 -151H7", 6),
)
HALBERD = group(
    place(_STAFF),
    shape(GREY, "M0 -196Q12 -196 18 -214C34 -196 34 -174 18 -156Q12 -174 0 -174L-24 -186Z"),
    shape(GREY, symmetric("M0 -250L9 -218 4 -204V-154H0")),
    shade("M18 -214C34 -196 34 -174 18 -156Q26 -186 18 -214Z"),
    place(_TASSEL),
)
PARTISAN = group(
    place(_STAFF),
    shape(GREY, symmetric("M0 -250L11 -184Q20 -184 23 -198Q28 -168 5 -166V-154H0")),
    shade("M0 -250L11 -184 5 -154H0Z"),
    place(_TASSEL),
)
PENNANT = group(
    place(_STAFF),
    shape(GREY, symmetric("M0 -248L9 -222 3 -204H0")),
    shape(WHITE, "M-20 -194H24V-112L2 -130 -20 -112Z"),
    line("M2 -190V-136M-17 -166H21", 8, RED),
    band(GOLD, "M-20 -196H24", 5),
)
LONGBOW = group(
    line("M-18 -232V54", 1.6),
    band(BROWN, "M-20 -234Q-2 -222 4 -180Q14 -90 0 0Q-6 30 -18 52", 8),
    hatch("M4 -180Q9 -134 8 -90", 8, GOLD),
)
