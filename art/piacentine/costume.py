"""Piacentine dress, for a half figure that rises from y = 0 and looks left."""

from art import horses
from art.human_hands import FIST, RESTING
from art.palette import BROWN, GOLD, MAIN, RED, SKY, TRIM, WHITE
from art.paths import paired, symmetric
from art.poses import ermine
from art.svg import band, beads, circle, group, hatch, line, mirrored, place, shade, shape, widened

_CHEST = symmetric("M0 -124H28L66 -108Q72 -60 56 0H0")
_FLANK = shade("M48 -114L66 -108Q72 -60 56 0H36Q54 -60 48 -114Z")
_BELT = group(shape(BROWN, "M-60 -26Q0 -18 60 -26L57 0H-57Z"), shape(GOLD, "M-16 -26H8V-4H-16Z"))
DOUBLET = group(
    shape(MAIN, _CHEST),
    shape(
        TRIM,
        paired("M26 -96Q40 -64 26 -32Q18 -64 26 -96ZM46 -96Q58 -64 44 -34Q38 -64 46 -96Z"),
        stroke_width=1.8,
    ),
    place(_FLANK),
    band(GOLD, "M-2 -110Q-6 -60 -4 -20", 13),
    beads("M-3 -90Q-6 -60 -4 -26", 6, step=14),
    place(_BELT),
)
JERKIN = group(
    shape(MAIN, _CHEST),
    shape(WHITE, "M-28 -122H26L10 -20H-18Z"),
    line("M-22 -96L16 -78 -18 -60 12 -42 -14 -28M18 -96L-20 -78 14 -60 -16 -42 10 -28", 2),
    place(_FLANK),
    band(GOLD, "M-30 -120L-20 -22M28 -120L12 -22", 7),
    hatch("M-52 -90L-46 -32", 12),
    place(_BELT),
)
ARMOUR = group(
    shape(SKY, _CHEST),
    place(_FLANK),
    line("M-4 -110Q-10 -60 -4 -20M-58 -46Q-4 -28 60 -46", 2),
    hatch("M-52 -94L-48 -54", 14),
    shape(TRIM, "M44 -118L66 -104Q20 -40 -56 -14L-60 -42Q10 -66 44 -118Z"),
    line("M52 -108Q14 -54 -50 -30", 1.6),
    place(_BELT),
)
RUFF = group(
    shape(
        WHITE,
        symmetric("M0 -134L36 -146Q54 -144 50 -130Q58 -116 42 -112Q38 -98 24 -104Q12 -92 0 -100"),
    ),
    line(paired("M50 -130L34 -134M42 -112L26 -126M24 -104L14 -122") + "M0 -100V-120", 1.6),
)
COLLAR = shape(WHITE, paired("M0 -116L26 -138 56 -116 28 -92Z"))
GORGET = group(
    shape(GOLD, symmetric("M0 -122Q18 -124 26 -136L50 -116Q34 -92 0 -90")),
    beads("M-36 -114Q0 -86 38 -116", 5, RED, 12),
)

_PUFF = group(
    shape(MAIN, "M-54 -114C-96 -122 -112 -84 -100 -62Q-76 -50 -54 -64Q-46 -90 -54 -114Z"),
    line("M-78 -106Q-96 -90 -92 -68M-66 -106Q-78 -84 -76 -64M-58 -96L-61 -70", 5, GOLD),
)
_CUFF = shape(WHITE, "M-6 -14L10 -20Q16 0 10 20L-6 14Z", stroke_width=2.2)
# Ends at (-136, -44).
BENT_ARM = group(
    shape(TRIM, "M-56 -80H-96L-92 -48 -112 -54 -120 -24Q-90 -4 -68 -8Q-52 -30 -56 -80Z"),
    shade("M-120 -24Q-90 -4 -68 -8Q-52 -30 -56 -64Q-66 -4 -120 -24Z"),
    line("M-92 -48L-78 -38", 1.8),
    place(_CUFF, -114, -39, turn=14),
    place(_PUFF),
)
ARM_AKIMBO = group(
    shape(TRIM, "M90 -100Q128 -80 142 -50Q130 -22 88 -10L78 -38 104 -52 70 -70Z"),
    shade("M130 -70L142 -50Q130 -22 88 -10L86 -20Q130 -36 130 -70Z"),
    line("M104 -52L120 -52", 1.8),
    place(RESTING, 58, -22, 1.25),
    place(_CUFF, 80, -25, 0.9, -16),
    place(_PUFF, flip=True),
)
CAPE = group(
    shape(MAIN, "M-50 -120H60C130 -120 156 -60 166 0H-100Z"),
    shade("M60 -90Q120 -70 130 0H50Z"),
    band(GOLD, "M70 -118C130 -112 154 -60 163 -4", 6),
)
MANTLE = mirrored(
    group(
        shape(MAIN, "M26 -126C110 -130 140 -70 156 0H40Z"),
        shade("M96 -60L110 0H128Q120 -40 96 -60Z"),
    )
)
LAPELS = mirrored(
    group(
        shape(WHITE, "M26 -134Q70 -132 92 -112Q62 -84 66 0H38Q44 -70 26 -134Z"),
        ermine("M50 -120Q56 -60 52 0M72 -116L68 -104"),
    )
)
TIPPET = group(
    shape(
        WHITE,
        symmetric(
            "M0 -116Q20 -120 28 -136Q84 -130 108 -92Q96 -72 76 -78Q60 -60 38 -70Q20 -56 0 -66"
        ),
    ),
    ermine(paired("M88 -98L90 -84M66 -114L70 -100M58 -88L60 -74M44 -118L46 -104")),
    band(GOLD, "M-32 -128Q-30 -86 0 -80Q30 -86 32 -128", 6),
    circle(GOLD, 0, -64, 15),
    circle(RED, 0, -64, 7, stroke_width=1.6),
)

# What the other hand holds.
_GRIP = place(FIST, 136, -44, 1.25, flip=True)
SCEPTRE = group(
    band(GOLD, "M134 -6L140 -150", 8),
    shape(
        GOLD,
        symmetric("M0 -50Q14 -34 6 -20Q28 -34 24 -10Q14 -12 10 -2L14 6H0"),
        transform="translate(140 -148)",
    ),
    circle(RED, 140, -138, 9),
    place(_GRIP),
)
AXE = group(
    shape(SKY, "M140 -168Q116 -168 100 -190Q74 -154 98 -118Q114 -142 140 -142L168 -155Z"),
    hatch("M102 -174Q90 -154 100 -134", 10),
    band(RED, "M134 -6L140 -184", 8),
    circle(GOLD, 140, -188, 8),
    place(_GRIP),
)
SHIELD = group(
    shape(GOLD, symmetric("M0 -66Q24 -46 50 -54Q58 10 30 50H0")),
    shape(RED, symmetric("M0 -53Q22 -37 41 -42Q46 10 22 50H0"), stroke_width=1.8),
    shape(WHITE, symmetric("M0 -14L41 12 36 30 0 8"), stroke_width=1.8),
    transform="translate(112 -56)",
)

# Head and neck, facing left with the poll at the origin: the coat MAIN and the mane TRIM.
HORSE = group(
    shape(MAIN, "M0 0R34 4 58 44 70 100 92 152H-30R-22 120 0 84 -8 40Z"),
    shade("M-2 70Q20 60 20 36Q30 80 -14 108Z"),
    band(RED, "M-22 120Q30 142 76 116", 11),
    beads("M-14 123Q30 142 76 116", 6, GOLD, 14),
    widened(horses.MANE, 0.72),
    place(horses.HEAD),
    band(RED, "M-36 92Q20 124 78 128", 2),
)
