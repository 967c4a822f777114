"""Hats, combs, flowers and earrings. Cloth is MAIN and its trimming is TRIM."""

from art.ornaments import LEAF
from art.palette import CHESTNUT, GOLD, MAIN, TRIM, WHITE
from art.paths import paired, symmetric
from art.svg import band, beads, circle, group, line, place, shade, shape

BOINA = group(
    line("M2 -72L5 -82", 6),
    shape(MAIN, "M-46 -30C-84 -36 -56 -74 0 -74C50 -76 72 -48 48 -32Q0 -46 -46 -30Z"),
    line("M-48 -39Q0 -56 50 -41", 2.4),
)
CORDOBES = group(
    shape(MAIN, "M-42 -42L-38 -78Q0 -86 38 -78L42 -42Z"),
    shape(TRIM, "M-42 -42L-41 -59Q0 -65 41 -59L42 -42Z", stroke_width=2.6),
    shape(MAIN, symmetric("M0 -49Q56 -49 80 -39Q76 -28 46 -29Q24 -35 0 -35")),
)
_PEAK = "M-50 -40Q-64 -34 -66 -25Q-16 -36 30 -31L36 -42Z"
COPPOLA = group(
    shape(MAIN, "M20 -44H54L49 -20Q36 -30 20 -32Z"),
    shape(MAIN, _PEAK),
    shade(_PEAK),
    shape(MAIN, "M-62 -38C-52 -62 -10 -76 26 -72C58 -68 68 -46 52 -34Q0 -50 -62 -38Z"),
    line("M-40 -52Q4 -66 52 -52M-18 -62L-28 -47M8 -67L2 -48M34 -65L32 -45", 2.4, TRIM),
)
FEDORA = group(
    shape(MAIN, "M-44 -40Q-42 -70 -26 -84Q-12 -84 0 -78Q14 -86 28 -82Q42 -68 44 -40Z"),
    shade("M0 -78Q14 -86 28 -82Q42 -68 44 -40H26Q28 -70 0 -78Z"),
    shape(TRIM, "M-44 -40L-41 -58Q0 -52 41 -60L44 -40Z", stroke_width=2.6),
    shape(MAIN, "M-74 -36Q-60 -48 -40 -44Q10 -40 44 -47Q64 -56 74 -48C60 -24 -40 -26 -74 -36Z"),
)
SKIPPERS_CAP = group(
    shape(MAIN, symmetric("M0 -80Q48 -78 58 -58L46 -40H0")),
    shape(TRIM, symmetric("M0 -54Q28 -54 48 -48V-30H0")),
    shape(TRIM, symmetric("M0 -42Q30 -42 48 -32Q24 -27 0 -27")),
    line("M-42 -41Q0 -50 42 -41", 3.4, GOLD),
    circle(GOLD, 0, -63, 7, stroke_width=2.4),
)
PEAKED_CAP = group(
    shape(MAIN, "M-49 -28C-54 -88 54 -88 49 -24Q0 -42 -49 -28Z"),
    shape(TRIM, "M-40 -36Q-36 -68 -4 -72Q22 -64 24 -36Z", stroke_width=2.4),
    shape(MAIN, "M-74 -26C-54 -52 4 -50 32 -33Q-24 -36 -74 -26Z"),
)
# Its hole is wound against its outline, so that the face shows through.
HEADSCARF = group(
    shape(
        MAIN,
        symmetric("M0 -70C46 -70 62 -36 61 4C60 46 40 76 0 78")
        + "M0 -42C-26 -40 -43 -24 -43 4C-42 36 -24 59 0 59S42 36 43 4C43 -24 26 -40 0 -42Z",
    ),
    beads("M-50 14C-60 -72 60 -72 51 18", 6, TRIM, 13),
    line("M52 32Q36 68 -14 68", 2.2),
)

PEINETA = group(
    shape(
        CHESTNUT,
        symmetric("M0 -99Q10 -101 14 -95Q26 -98 30 -89Q43 -89 43 -78L30 -50H0"),
    ),
    line(paired("M32 -80L26 -66M17 -86L14 -70") + "M0 -90V-72", 5, GOLD),
)
MANTILLA = group(
    shape(MAIN, symmetric("M0 -80Q52 -80 64 -40Q78 -26 74 -8Q84 10 76 24Q80 46 62 62H0")),
    beads(paired("M56 -42Q74 0 62 48"), 6, TRIM, 12),
)
CARNATION = group(
    place(LEAF, 0, 4, 0.6, 160, pen=4),
    shape(
        MAIN,
        symmetric("M0 -20L6 -15 13 -17 14 -9 21 -5 17 2 20 9 12 12 9 19 0 16"),
        stroke_width=2.8,
    ),
    line("M-10 -4L-5 -9 0 -5 6 -9 10 -2M-7 7L-2 2 2 7 7 3", 2),
)
ROSE = group(
    place(LEAF, 0, 4, 0.66, 165, pen=4),
    shape(
        MAIN,
        symmetric("M0 -17Q14 -22 16 -8Q26 4 13 11Q10 21 0 17"),
        stroke_width=2.8,
    ),
    line("M-10 4C-12 -14 14 -12 9 4C4 13 -8 4 1 -1", 2.2),
)
HAIR_BOW = group(
    shape(MAIN, paired("M0 0Q26 -26 26 0Q26 22 0 0Z"), stroke_width=3),
    circle(MAIN, 0, 0, 6, stroke_width=3),
)

HOOPS = band(GOLD, paired("M51 18C68 24 66 46 53 46S40 26 51 18"), 4)
PEARLS = group(*(circle(WHITE, x, 22, 6, stroke_width=2.4) for x in (-51, 51)))
DROPS = shape(MAIN, paired("M51 16C38 36 46 41 51 41S64 36 51 16Z"), stroke_width=2.6)
