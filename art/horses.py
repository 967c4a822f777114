"""Horses facing left, their coats MAIN and their manes TRIM."""

from art.palette import GOLD, MAIN, RED, SLATE, TRIM, WHITE
from art.svg import band, circle, group, hatch, line, place, shade, shape

# With the poll at the origin.
_EAR = shape(MAIN, "M-8 10Q-16 -10 -6 -28Q8 -12 5 8")
HEAD = group(
    place(_EAR, -12, 4, turn=-16),
    shape(
        MAIN,
        "M2 0R-20 10 -35 34 -52 66 -65 86 -63 101 -51 105L-42 95 -46 106"
        "R-35 106 -28 92 -18 78 2 68 12 48 10 30",
    ),
    shade("M-35 105R-28 92 -18 78 2 68 12 48R-4 60 -22 68 -35 105Z"),
    line("M-18 76Q-22 60 -12 50M-28 27Q-20 20 -12 26", 1.6),
    shape(WHITE, "M-28 38Q-24 27 -13 32Q-17 42 -28 38Z", stroke_width=1.8),
    line("M-21 35V34M-57 87L-54 84", 6),
    place(_EAR, 4, 2, turn=10),
    shape(TRIM, "M-2 0Q-32 -2 -40 32Q-30 22 -26 24Q-8 16 -2 0Z", stroke_width=2),
    band(RED, "M8 12Q-2 54 -36 90M-49 62L-24 82M-22 14L5 22", 4),
    circle(GOLD, 5, 22, 5, stroke_width=1.6),
    circle(GOLD, -36, 91, 5, stroke_width=1.6),
)
MANE = group(
    shape(
        TRIM,
        "M2 0C36 -20 66 -4 76 14L68 14Q94 28 96 50L88 46Q108 68 104 90L98 84Q110 104 104 124"
        "Q80 112 76 90L70 96Q58 78 58 58L50 64Q42 48 42 34L32 38Q28 14 2 0Z",
    ),
    line("M26 0Q46 10 52 34M54 12Q72 34 70 62M80 46Q92 68 88 94", 1.5),
)
# With the shoulder at the origin.
_RAISED_FORELEG = group(
    shape(
        MAIN,
        "M-12 -22R-46 -12 -74 -9 -86 2 -83 26 -82 48 -82 60 -70 74L-57 64"
        "R-65 54 -69 40 -67 16R-40 24 -10 30 14 24",
    ),
    shade("M-67 16R-40 24 -10 30 14 24Q-30 18 -67 8Z"),
    shape(SLATE, "M-72 73L-56 62 -42 72Q-46 86 -60 90Z"),
)
_HOOF = shape(SLATE, "M-11 0Q0 -3 11 2L12 17H-20Z")
_TAIL = group(
    shape(
        TRIM,
        "M-6 6C6 -26 50 -22 54 20C58 50 44 70 56 104Q42 100 38 88Q36 116 46 138"
        "C16 122 14 90 20 60S24 8 4 20Z",
    ),
    line("M14 -2C44 -4 40 40 34 62M44 30Q44 60 38 88M27 70Q24 96 32 114", 1.5),
)

_CROUCHED_LEG = group(
    shape(
        MAIN,
        "M126 70R127 104 114 138 104 162 111 186R98 202 80 232 77 244 66 250L50 242"
        "R62 226 82 188 72 170 48 148 36 116 44 84",
    ),
    shade("M126 70R127 104 114 138 104 162 111 186L76 240 96 186 90 160Q118 120 126 70Z"),
    place(_HOOF, 58, 244),
)
REARING = group(
    place(_TAIL, 114, 44),
    place(_CROUCHED_LEG, -52, -2),
    place(_RAISED_FORELEG, -84, 8, turn=12),
    shape(
        MAIN,
        "M-100 -138R-66 -134 -36 -104 -18 -60 -2 -28 40 2 88 20 118 50 126 90 90 130 34 126"
        " -14 114 -62 84 -96 54 -111 18 -106 -20 -98 -56 -108 -100Z",
    ),
    shade(
        "M60 128R-14 114 -62 84 -96 54R-50 70 0 96 60 100Z"
        "M-100 -80Q-80 -80 -80 -100Q-74 -60 -100 -40Z"
    ),
    hatch("M-40 92Q0 116 36 118M-96 -40Q-104 0 -102 20", 12),
    place(_CROUCHED_LEG),
    place(_RAISED_FORELEG, -76, 62, turn=-32),
    line("M-72 -70Q-70 -36 -84 -10M88 50Q108 66 106 96", 1.5),
    place(MANE, -100, -138),
    place(HEAD, -100, -138),
)

_HIND_LEG = group(
    shape(
        MAIN,
        "M138 52R134 100 120 142 120 164 126 178R117 198 112 226 114 238 109 246H91"
        "R97 228 100 202 99 180 88 154 66 122 60 84",
    ),
    shade("M138 52R134 100 120 142 120 164 126 178L108 240 112 176 108 144Q128 100 138 52Z"),
    place(_HOOF, 99, 245),
)
PACING = group(
    place(_TAIL, 126, 26),
    place(_HIND_LEG, -14, -24, turn=12),
    place(_RAISED_FORELEG, -90, 92, turn=-4),
    shape(
        MAIN,
        "M-98 -124R-62 -120 -32 -88 -16 -44 0 -10 40 6 92 0 126 18 138 56 116 104 60 114"
        " 0 126 -56 118 -98 100 -114 60 -108 10 -96 -40 -106 -86Z",
    ),
    shade(
        "M70 112R0 126 -56 118 -98 100R-50 100 0 108 70 90Z"
        "M-98 -66Q-78 -66 -78 -86Q-72 -46 -98 -26Z"
    ),
    hatch("M-30 116Q20 122 60 106M-94 -24Q-108 30 -106 70", 12),
    place(_HIND_LEG),
    shape(
        MAIN,
        "M-90 76R-86 120 -78 164 -80 182 -75 200 -75 228 -81 246H-61R-57 236 -61 222 -62 198"
        " -58 176 -54 146 -44 112 -40 84",
    ),
    shade("M-40 90L-54 146 -58 176 -62 240 -67 180Q-60 120 -40 90Z"),
    place(_HOOF, -71, 245),
    line("M-70 -56Q-68 -16 -84 14M98 24Q120 40 118 72", 1.5),
    place(MANE, -98, -124),
    place(HEAD, -98, -124, turn=12),
)
