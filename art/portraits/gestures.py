"""The face that each sign is made with. All are overdone, to be read at 40 pixels."""

from art.palette import MAIN, RED, ROSE, WHITE
from art.paths import paired, symmetric
from art.portraits.moods import MILD_BROWS, Mood
from art.svg import Node, band, beads, group, line, shape, tint
from games.rules import Sign

_RAISED_BROWS = paired("M9 -25Q21 -35 34 -25")


def _stir(data: str) -> Node:
    """The strokes by which a drawing shows that something moves."""
    return band(WHITE, data, 4)


_HAND = group(
    shape(
        MAIN,
        "M70 52Q80 38 72 20Q62 4 42 6Q32 10 38 17Q54 17 57 28Q55 40 46 33L38 20Q28 18 29 29"
        "Q32 52 50 62L54 68Z",
        stroke_width=3.4,
    ),
    line("M62 12Q70 24 69 36", 2.4),
    _stir("M56 -4L58 -14M68 0L75 -8"),
    transform="translate(0 4)",
)

GESTURES = {
    Sign.ACE: Mood(
        _RAISED_BROWS,
        mouth=group(
            shape(RED, symmetric("M0 31Q6 22 11 30L15 40Q12 54 0 53"), stroke_width=2.6),
            line("M-15 40Q-6 37 0 40Q6 37 15 40" + paired("M22 32Q18 40 22 48"), 3),
        ),
    ),
    Sign.THREE: Mood(
        "M-10 -14Q-21 -18 -33 -12M10 -23Q21 -33 34 -23",
        mouth=group(
            shape(WHITE, "M-8 46Q14 42 32 22Q40 34 30 44Q14 54 -8 46Z", stroke_width=4.4),
            line("M28 15Q42 18 43 32", 3),
        ),
        tilt=-6,
    ),
    Sign.KING: Mood(
        paired("M8 -30Q21 -40 35 -30"),
        eyes=group(
            shape(WHITE, paired("M6 -4C4 -30 38 -30 36 -4C36 14 6 14 6 -4Z"), stroke_width=3),
            beads("M-21 -16H22", 14, step=42),
        ),
        mouth=line("M-9 40H9"),
        tilt=-4,
    ),
    Sign.KNIGHT: Mood(
        _RAISED_BROWS,
        mouth=line("M-13 41Q0 35 14 39"),
        tilt=12,
        shrug=-22,
        gesture=(_stir("M70 12L70 -18M61 -8L70 -20 79 -8"),),
    ),
    Sign.JACK: Mood(
        MILD_BROWS,
        mouth=group(
            shape(RED, symmetric("M0 36H13C17 66 0 64 0 64"), stroke_width=3),
            tint(ROSE, "M-8 40H-3V54H-7Z"),
            line("M-19 33Q0 41 19 33", 4.4),
        ),
    ),
    Sign.SMALL: Mood(MILD_BROWS, tilt=-5, gesture=(_HAND,)),
    Sign.NONE: Mood(
        paired("M8 -14Q22 -24 35 -20"),
        eyes=line(paired("M33 -10L10 0 33 8"), 6),
        mouth=line("M-15 41Q-8 35 0 40Q8 45 15 39"),
    ),
    Sign.HEAVY: Mood(
        _RAISED_BROWS,
        mouth=group(
            shape(MAIN, paired("M20 16C52 -6 78 30 56 52Q36 66 14 52"), stroke_width=3.6),
            beads("M-39 31H40", 26, ROSE, 78),
            line("M-7 41H7" + paired("M12 34Q8 41 12 48"), 3.4),
        ),
    ),
}
