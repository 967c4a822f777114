"""Faces, hair and beards, looking left. Drawn double size, with the eyes at the origin."""

from art.palette import MAIN, RED, ROSE, SKIN, SUNBURN, WHITE
from art.svg import Node, circle, group, line, place, shade, shape, tint

# At a figure's own size, since it goes under the collar and the head goes over it.
NECK = group(
    shape(SKIN, "M-14 -170L-16 -120H20L17 -180Z"), shade("M-14 -170H17V-156Q4 -140 -15 -142Z")
)

FACE = group(
    shape(SKIN, "M-42 -60R-51 -26 -49 -4 -50 16 -42 47 -29 70 -12 77 14 68 38 46 48 12 48 -60Z"),
    tint(SUNBURN, "M30 -50R34 -10 32 30 12 66R36 45 46 12 46 -50Z"),
    circle(ROSE, 15, 26, 11, stroke="none", opacity=0.7),
    shape(
        WHITE,
        "M-2 -2Q10 -14 25 -2Q11 5 -2 -2ZM-44 -2Q-34 -13 -24 -2Q-34 4 -44 -2Z",
        stroke_width=1.6,
    ),
    line("M9 -4V-3M-35 -4V-3", 11),
    line(
        "M-2 -3Q10 -14 26 -3M-45 -3Q-34 -13 -24 -3M-4 -20Q11 -30 29 -18M-46 -19Q-35 -28 -22 -20",
        3.8,
    ),
    line("M-22 -20Q-16 -8 -21 8L-27 24Q-20 31 -13 28Q-4 30 -5 22M-19 62Q-13 64 -7 61", 2.8),
    tint(RED, "M-28 44Q-20 39 -15 42Q-9 39 2 44Q-4 54 -14 54Q-24 54 -28 44Z"),
    line("M-29 43Q-14 50 4 42", 2.4),
)

PROFILE = group(
    shape(
        SKIN,
        "M-36 -60R-47 -34 -50 -18 -49 -8 -56 8 -65 24R-60 30 -51 32R-52 39 -53 43 -48 47"
        "R-50 53 -46 58 -47 69 -34 78 0 68 32 42 48 -60Z",
    ),
    shape(MAIN, "M-6 -50Q14 -24 6 18L20 10Q22 44 44 54L50 -50Z"),
    shape(SKIN, "M14 2C26 -14 36 2 28 18Q22 32 13 28M20 8Q26 6 21 18", stroke_width=3),
    circle(ROSE, -18, 24, 11, stroke="none", opacity=0.7),
    shape(WHITE, "M-37 -8Q-25 -12 -13 -2Q-25 3 -36 1Z", stroke_width=1.6),
    line("M-32 -5V-3", 9),
    line("M-40 -7Q-26 -14 -12 -2M-46 -20Q-28 -29 -8 -17", 3.8),
    tint(RED, "M-52 40L-34 45 -49 54Z"),
    line("M-49 47Q-40 48 -32 43M-51 27Q-41 29 -43 19", 2.6),
)

BOB = group(
    shape(
        MAIN,
        "M-50 -26C-70 -76 -10 -100 32 -80C70 -62 62 -10 72 24C86 62 50 80 28 62"
        "Q42 24 32 -32Q-6 -48 -50 -26Z",
    ),
    line(
        "M46 -30Q54 14 50 36Q50 56 40 60M58 4Q72 44 58 58M-30 -36L-26 -56M-8 -40V-58M14 -38L12 -58",
        2.6,
    ),
)
CURLS = group(
    shape(
        MAIN,
        "M-48 -26C-72 -34 -60 -70 -40 -72C-20 -98 40 -94 52 -64Q76 -54 68 -28Q84 -10 70 8"
        "Q82 30 62 40Q58 62 38 52Q24 44 34 28Q22 16 34 2Q22 -12 30 -30Q14 -26 8 -42"
        "Q-8 -28 -20 -42Q-32 -26 -48 -26Z",
    ),
    line("M46 -34Q62 -26 50 -12M44 0Q64 0 56 18M44 30Q56 34 46 44", 2.8),
)
LOCKS = group(
    shape(
        MAIN,
        "M-50 -24C-70 -76 -10 -100 32 -80R62 -44 66 -4 78 30 76 58 86 84 62 104 34 88"
        "R38 60 32 30 36 0 24 -32 -14 -52Q-28 -28 -50 -24Z",
    ),
    line("M44 -34R50 0 48 30 54 60 50 88M58 10R66 36 64 62 70 88", 2.6),
)

MOUSTACHE = shape(
    MAIN,
    "M-15 32Q-2 28 8 37Q16 42 24 32Q24 52 4 48Q-8 46 -15 39Q-24 48 -36 48"
    "Q-52 48 -52 32Q-44 41 -36 35Q-26 29 -15 32Z",
    stroke_width=2.6,
)
GOATEE = group(shape(MAIN, "M-32 62Q-14 56 6 62Q2 86 -22 104Q-32 84 -32 62Z"), place(MOUSTACHE))
_JAW = "M-50 20Q-42 42 -32 48Q-26 60 -13 60Q2 59 8 46Q30 38 36 6L48 8"
BEARD = group(
    shape(
        MAIN,
        _JAW + "Q56 34 44 50Q42 72 24 78Q14 98 -6 96Q-24 106 -34 88Q-52 78 -48 58Q-58 42 -50 20Z",
    ),
    line("M-30 66Q-32 78 -22 86M-10 70Q-14 80 -6 86M12 62Q18 72 8 80M32 46Q34 58 24 64", 2.6),
    place(MOUSTACHE),
)
LONG_BEARD = group(
    shape(MAIN, _JAW + "R48 50 32 90 14 122 -14 152R-30 126 -46 96 -53 56 -50 20Z"),
    line("M-36 64Q-36 96 -24 116M-18 70Q-10 100 -14 130M4 66Q8 92 0 112M28 50Q28 76 18 94", 2.6),
    place(MOUSTACHE),
)


def head(face: Node, hair: Node, colour: str, hat: Node, beard: Node | None = None) -> Node:
    """A head in its hat, sized and placed for a standing figure."""
    whiskers = () if beard is None else (place(beard),)
    return group(
        place(face),
        place(hair),
        *whiskers,
        hat,
        fill=colour,
        stroke_width=4.2,
        transform="translate(-2 -190)scale(.56)",
    )
