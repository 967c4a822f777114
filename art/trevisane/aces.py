"""The aces, each with its motto."""

from art.human_hands import FIST
from art.palette import BLACK, BLUE, GOLD, RED, SKY, WHITE
from art.paths import paired, symmetric
from art.svg import (
    band,
    beaded_ring,
    beads,
    circle,
    group,
    hatch,
    line,
    mirrored,
    place,
    shade,
    shape,
    tint,
    wheel,
)
from art.trevisane import costume
from art.trevisane.lettering import inscription, scroll
from art.trevisane.suits import COIN, FROND, HILT, MACE_HEAD, ROSETTE
from games.rules.cards import Card

# Standing on the origin and looking left.
_COCK = group(
    shape(BLUE, "M14 -40C14 -96 66 -90 58 -48Q52 -68 40 -66Q62 -48 48 -20Q46 -42 24 -28Z"),
    line("M22 -46Q26 -80 46 -76", 2.4, GOLD),
    line("M-4 -18V0H-14M8 -18L10 0H1", 3),
    shape(RED, "M-28 -76Q-36 -90 -24 -87Q-22 -98 -14 -88Q-2 -92 -8 -76ZM-28 -68Q-36 -52 -22 -56Z"),
    shape(
        GOLD,
        "M-27 -76L-39 -70 -26 -66C-40 -20 -10 -12 4 -14Q26 -18 28 -44Q-2 -44 -6 -70"
        "Q-14 -86 -27 -76Z",
    ),
    shape(RED, "M-14 -44Q6 -50 22 -34Q-8 -14 -14 -44Z", stroke_width=2),
    line("M-20 -72V-71", 4),
)
# Reaches out of a cloud on the right, to grip whatever stands on the origin.
_ARM = group(
    shape(BLUE, "M44 -24Q70 -40 96 -34V44Q70 46 44 26Z"),
    line("M56 -14L92 -20M56 2H92M56 18L92 28", 6, GOLD),
    shape(
        SKY,
        "M92 -30C76 -56 118 -62 116 -36C140 -34 136 -2 124 2C142 16 130 44 114 40"
        "C112 66 76 56 90 34Q74 20 90 4Q74 -16 92 -30Z",
    ),
    line("M102 -24Q116 -14 104 -2M104 12Q116 22 102 30", 2),
    shape(WHITE, "M28 -17L48 -33Q60 -24 53 -16Q63 -8 55 1Q63 10 53 18Q60 28 48 35L28 19Z"),
    hatch("M46 -18V22", 12),
    place(FIST, scale=1.8, pen=1.5),
)

_CREST = group(
    mirrored(
        group(place(FROND, 40, -166, 1.1, 72, main=BLUE), place(FROND, 16, -170, 1.2, 38, main=RED))
    ),
    place(FROND, 0, -190, 1.35, main=BLUE),
    place(ROSETTE, 0, -190, 0.7),
)
_COINS = group(
    wheel(_CREST, 2),
    circle(RED, 0, 0, 168),
    beaded_ring(160, 60, 6, GOLD),
    circle(WHITE, 0, 0, 152),
    place(inscription("NON VAL SAPER A CHI", 116), 0, -132, 1.14),
    place(inscription("HA FORTUNA CONTRA", -116), 0, 132, 1.14),
    mirrored(place(ROSETTE, 132, 7, 0.34)),
    place(COIN, scale=1.88, pen=1.5),
)

_FONT = group(
    mirrored(band(GOLD, "M104 -84C170 -130 186 -30 130 -6C100 10 110 50 134 42Q148 32 136 24", 9)),
    mirrored(place(FROND, 16, 128, 1.2, 66, main=BLUE)),
    shape(GOLD, symmetric("M0 40H20V110Q30 146 92 158V174L40 186H0")),
    shape(RED, symmetric("M0 116H9Q16 150 40 170H0")),
    line("M-92 158L-40 170H40L92 158"),
    shape(BLUE, symmetric("M0 72H26L44 90 26 108H0")),
    beads("M-24 90H25", 10, GOLD, 24),
    shape(GOLD, symmetric("M0 -10H112L36 58H0")),
    shape(BLACK, symmetric("M0 0H52L17 58H0")),
    line(paired("M80 10L36 46M22 20L9 48"), 5, RED),
    shape(RED, symmetric("M0 -110H112V-14L52 6H0")),
    shape(GOLD, symmetric("M0 -110H52V6H0")),
    mirrored(shape(SKY, "M68 -18V-62Q70 -78 83 -88Q96 -82 98 -70V-28ZM83 -88V-23")),
    place(ROSETTE, 0, -46),
    band(BLUE, "M-114 -12L-52 8H52L114 -12", 10),
    shape(BLUE, symmetric("M0 -208H16Q36 -150 112 -122L52 -104H0")),
    shape(RED, symmetric("M0 -208H7Q18 -150 52 -104H0")),
    beads(paired("M30 -160Q46 -134 80 -123") + "M0 -168V-120", 8, GOLD),
    band(GOLD, "M-116 -118L-52 -102H52L116 -118", 15),
    beads("M-116 -118L-52 -102H52L116 -118", 5, step=13),
    shape(GOLD, symmetric("M0 -216H20L27 -208 20 -200H0")),
    place(_COCK, -2, -216, 0.85),
)
_CUPS = group(
    place(_FONT, 0, -16, 0.94),
    place(scroll("PER UN PUNTO MARTIN", -700), 0, 190, 0.92),
    place(scroll("PERSE LA CAPA", -700), 0, 244, 0.92),
)

_SWORDS = group(
    place(scroll("NON TI FIDAR DI ME", 330), 156, -20, 1.02, 90),
    place(scroll("SE IL CUOR TI MANCA", 300), 110, -22, 0.95, 90),
    shape(BLUE, "M-66 176C-200 10 -190 -210 40 -292Q-14 -252 -22 -206L-44 -212Q-156 -40 -24 146Z"),
    tint(SKY, "M-65 174C-197 10 -187 -206 28 -286C-160 -190 -160 0 -48 162Z"),
    hatch("M-58 -196Q-150 -40 -48 120", 12),
    place(mirrored(place(FROND, 0, 0, 0.9, 62, main=BLUE)), -8, 66),
    place(costume.CROWN, -8, -4, 0.8, main=BLUE),
    shape(RED, "M-8 -6C10 -46 80 -8 -8 56C-96 -8 -26 -46 -8 -6Z"),
    group(
        place(HILT, scale=2.4, pen=1.2),
        place(_ARM, 0, 48, 0.9, 20),
        transform="translate(-42 166)rotate(-34)",
    ),
)

_MACE = group(
    mirrored(place(FROND, 24, -64, 1.1, 38, main=BLUE)),
    place(MACE_HEAD, 0, 222, 1.5, 180, pen=1.8),
    shape(RED, symmetric("M0 -140H34L17 214H0")),
    shade("M14 -140H34L17 214H7Z"),
    line("M-18 -104L-16 -64M-13 40L-11 110", 4, WHITE),
    shape(BLACK, symmetric("M0 -40H30L27 20H0")),
    place(ROSETTE, 0, -12, 0.52),
    band(GOLD, "M-30 -44H30M-27 20H27", 10),
    place(MACE_HEAD, 0, -140, 3.1, pen=0.9),
    beads("M-30 -236H31M-30 -140H31", 10, GOLD, 20),
    place(_ARM, 0, 140),
)
_BATONS = group(
    place(scroll("SE TI PERDI", 300), 148, -70, 1.12, 84),
    place(scroll("TUO DANNO", 300), 94, -64, 1.1, 84),
    place(_MACE, -24, 4, turn=-14),
    place(_COCK, -92, 270, 1.5, flip=True, pen=1.8),
)

ACES = {Card("Ao"): _COINS, Card("Ac"): _CUPS, Card("Ae"): _SWORDS, Card("Ab"): _BATONS}
