"""Hair in TRIM, for the heads of art.portraits.faces."""

from typing import NamedTuple

from art.palette import GOLD, MAIN, RED, TRIM, WHITE
from art.paths import paired, symmetric
from art.svg import Node, circle, group, line, mirrored, shape


class Hair(NamedTuple):
    front: Node
    back: Node | None = None  # Behind the neck and the shoulders.


def _sheen(data: str) -> Node:
    return shape("none", data, stroke=WHITE, stroke_width=3.4, opacity=0.35)


_PARTED = group(
    shape(TRIM, symmetric("M0 -68C40 -70 60 -40 48 6Q42 -6 41 -22Q14 -28 0 -48")),
    line("M0 -66V-48" + paired("M12 -54Q24 -40 44 -34"), 2.2),
    _sheen("M-16 -60Q-34 -56 -42 -42"),
)
_FRINGE = group(
    shape(TRIM, symmetric("M0 -68C42 -70 60 -38 49 6Q41 -8 40 -28Q20 -33 0 -32")),
    line("M-22 -32L-20 -46M0 -33V-48M22 -32L20 -46", 2.2),
    _sheen("M-14 -60Q-34 -56 -42 -42"),
)
_SWEPT = group(
    shape(
        TRIM,
        "M-48 6C-66 -36 -42 -74 0 -70C44 -74 64 -36 48 6Q44 -20 20 -44Q-2 -26 -40 -24Z",
    ),
    line("M20 -44L24 -62M10 -54Q-12 -38 -42 -38M32 -50Q46 -38 48 -22", 2.2),
    _sheen("M2 -62Q-22 -60 -36 -48"),
)

PARTED = Hair(_PARTED)
SWEPT = Hair(_SWEPT)
TOP_KNOT = Hair(group(shape(TRIM, "M-22 -62C-34 -94 34 -94 22 -62M-8 -66Q-10 -78 4 -78"), _PARTED))
KISS_CURL = Hair(
    group(line("M10 -42C-10 -34 -6 -22 3 -25Q7 -28 3 -31", 3.4), _PARTED), circle(TRIM, 48, 30, 21)
)
PIGTAILS = Hair(
    _FRINGE,
    mirrored(
        group(
            shape(TRIM, "M46 -26C76 -44 78 -4 72 34Q68 28 66 22L58 32Q56 6 50 -8Z"),
            circle(RED, 55, -24, 9),
        )
    ),
)
BOB = Hair(_FRINGE, shape(TRIM, symmetric("M0 -60C60 -70 62 -10 66 22Q68 50 36 48H0")))
BRAIDS = Hair(
    group(
        mirrored(
            group(
                shape(
                    TRIM,
                    "M50 58L58 72 44 76Z"
                    "M46 12C66 8 68 26 58 30C68 36 64 46 56 48Q60 62 48 62Q38 58 44 46"
                    "Q36 38 46 30Q40 20 46 12Z",
                    stroke_width=3,
                ),
                line("M46 30L58 24M44 46L58 38", 2.4),
                line("M45 62L55 60", 6, RED),
            )
        ),
        _PARTED,
    )
)
WAVES = Hair(
    _SWEPT,
    group(
        shape(TRIM, symmetric("M0 -60Q56 -70 62 -22Q76 -6 68 12Q82 32 68 48Q64 70 30 66H0")),
        line(paired("M58 14Q68 32 54 48"), 2.2),
    ),
)
SET_WAVES = Hair(
    group(
        shape(
            TRIM,
            "M-46 10Q-66 6 -60 -14Q-72 -34 -54 -46Q-52 -70 -26 -68Q-4 -84 18 -70Q48 -74 54 -48"
            "Q72 -36 60 -14Q66 6 46 10Q48 -10 38 -20Q38 -38 20 -42Q6 -28 -14 -36Q-40 -36 -40 -18Z",
        ),
        line(
            "M20 -42Q18 -60 0 -58Q-16 -48 -34 -54M34 -56Q50 -44 48 -28M-46 -40Q-56 -28 -50 -14", 2.2
        ),
    )
)
CURLY = Hair(
    group(
        shape(
            TRIM,
            symmetric(
                "M0 -72Q18 -82 28 -66Q48 -70 50 -50Q66 -42 57 -26Q62 -10 47 2"
                "Q42 -12 40 -26Q28 -24 24 -36Q10 -28 0 -38"
            ),
        ),
        _sheen("M-36 -46Q-34 -58 -22 -54M-8 -56Q0 -66 10 -56M28 -52Q40 -52 40 -40"),
    )
)
CROPPED = Hair(
    group(
        shape(TRIM, symmetric("M0 -64C38 -64 54 -40 47 0L41 -6Q42 -26 32 -36Q16 -41 0 -40")),
        _sheen("M-10 -55Q-28 -54 -36 -44"),
    )
)
RINGLETS = Hair(
    CURLY.front,
    group(
        shape(
            TRIM,
            symmetric("M0 -70H44Q66 -64 64 -44Q84 -34 76 -14Q88 4 74 18Q78 42 56 42Q46 58 28 48H0"),
        ),
        _sheen(paired("M64 -18Q74 -8 66 2M56 30Q66 30 66 20")),
    ),
)
PUFFS = Hair(
    group(
        mirrored(
            group(
                shape(
                    TRIM,
                    "M24 -54Q18 -68 31 -71Q40 -80 50 -71Q64 -72 64 -58"
                    "Q75 -50 68 -39Q68 -24 50 -26Z",
                ),
                line("M29 -60Q44 -54 50 -38", 12, GOLD),
            )
        ),
        shape(TRIM, symmetric("M0 -64C38 -64 54 -40 47 2Q42 -28 22 -33Q8 -34 0 -42")),
    )
)
TOUSLED = Hair(
    group(
        shape(
            TRIM,
            "M-47 4Q-60 -20 -54 -40L-62 -46Q-50 -48 -44 -54Q-32 -72 -8 -68L-10 -80Q4 -78 10 -68"
            "L26 -78V-66C58 -58 58 -24 47 4L38 -30Q26 -30 18 -42Q10 -30 -6 -30L-2 -40"
            "Q-20 -28 -39 -30Z",
        ),
        _sheen("M-36 -44Q-26 -58 -8 -56M28 -54Q40 -48 44 -36"),
    )
)
QUIFF = Hair(
    group(
        shape(
            TRIM,
            "M-47 4Q-56 -24 -48 -42C-62 -72 -14 -82 16 -70C52 -68 58 -34 47 4L41 -4Q42 -30 28 -42"
            "Q-4 -30 -36 -38Q-42 -24 -41 -4Z",
        ),
        _sheen("M-38 -52Q-10 -46 18 -54M-30 -64Q-12 -60 4 -64"),
    )
)
SIDEBURNS = Hair(shape(TRIM, paired("M47 -38Q54 -16 47 0L45 18 38 16Q41 -10 36 -38Z")))
SHORT = Hair(shape(TRIM, paired("M44 -42Q60 -24 47 0L42 4Q42 -16 32 -42Z")))
BALD = Hair(
    group(
        shape(MAIN, "M-45 -20C-48 -80 48 -80 45 -20", stroke="none"),
        line("M-45 -20C-48 -80 48 -80 45 -20"),
        shape(TRIM, paired("M40 -42Q58 -42 56 -28Q66 -16 56 -8L46 4Q38 -14 40 -42Z")),
        line("M-18 -42Q0 -47 18 -42M-12 -34Q0 -37 12 -34", 2),
        _sheen("M-26 -50Q-18 -58 -6 -58"),
    )
)
