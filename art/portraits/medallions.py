"""A sitter's parts put together: drawn 200 square about the centre, published 100 square."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from art.palette import CREAM, EDGE, GOLD, MAIN, SAND, SLATE, TRIM
from art.paths import symmetric
from art.portraits import faces, moods
from art.portraits.gestures import GESTURES
from art.portraits.hair import Hair
from art.portraits.moods import Mood
from art.svg import (
    Node,
    band,
    beads,
    circle,
    document,
    group,
    inked,
    line,
    place,
    shade,
    shape,
)

# The features sit left of centre, as the courts look left.
_GLANCE = "translate(-2)"
_NECK = group(
    shape(MAIN, "M-20 20V44L-40 52 -30 84H30L40 52 20 44V20Z"), shade("M-20 30H20V52Q0 68 -20 56Z")
)


def _rim(colour: str, studs: str = "", stud_colour: str | None = None) -> Node:
    """The pale edge lifts a dark rim from the baize. Studs tell a level without its colour."""
    return group(
        circle("none", 0, 0, 98, stroke=CREAM),
        circle("none", 0, 0, 91, stroke_width=15),
        circle("none", 0, 0, 91, stroke=colour, stroke_width=11),
        *([beads(studs, 8, stud_colour, 14)] if studs else []),
    )


EASY = _rim("#4b4", "M0 91H1", CREAM)
MEDIUM = _rim("#25c", "M-7 91H8", CREAM)
HARD = _rim(GOLD, "M-14 90Q0 92 15 90")
CHOSEN = _rim(CREAM)


class Colouring(NamedTuple):
    skin: str
    hair: str
    ground: str


class Features(NamedTuple):
    """A face at rest."""

    face: Node
    eyes: Node
    nose: Node
    mouth: Node


@dataclass(frozen=True)
class Sitter:
    rim: Node
    colouring: Colouring
    features: Features
    hair: Hair
    clothes: Node
    behind: tuple[Node, ...] = ()  # Behind the head and the shoulders.
    marks: tuple[Node, ...] = ()  # Under the eyes and the mouth: a beard, freckles.
    moustache: Node | None = None
    glasses: Node | None = None
    wears: tuple[Node, ...] = ()  # Over the hair.
    comb: tuple[Node, ...] = ()  # Behind the head, but over the rim.
    stern: bool = False  # One eyebrow up, when calm.
    bushy: bool = False  # Eyebrows thick enough to show their colour.


_SIGNS = {f"sign-{sign}": gesture for sign, gesture in GESTURES.items()}


def portrait(sitter: Sitter) -> str:
    """A file with a symbol for each mood."""
    calm = Mood(moods.STERN_BROWS if sitter.stern else moods.MILD_BROWS)
    return _sitting(sitter, {"calm": calm, "glad": moods.GLAD, "sore": moods.SORE})


def signs(sitter: Sitter) -> str:
    """A file with a symbol for each sign, which only a table with signs has to fetch."""
    return _sitting(sitter, _SIGNS)


def _sitting(sitter: Sitter, expressions: Mapping[str, Mood]) -> str:
    face, eyes, nose, mouth = sitter.features
    skin, hair, ground = sitter.colouring
    behind = group(*sitter.behind, *([sitter.hair.back] if sitter.hair.back else []))
    bust = group(_NECK, sitter.clothes, sitter.rim)
    head = group(*sitter.comb, face, *sitter.marks)
    features = filter(None, (nose, sitter.moustache, sitter.glasses))
    front = group(group(*features, transform=_GLANCE), sitter.hair.front, *sitter.wears)

    def drawing(mood: Mood) -> Node:
        # A tall comb needs headroom, and a mouth must show under a moustache.
        pose = f"translate(0 {2 if sitter.comb else -5})rotate({mood.tilt})"
        lips = group(mood.mouth or mouth, transform="translate(0 4)" if sitter.moustache else None)
        brows = band(TRIM, mood.brows, 5) if sitter.bushy else line(mood.brows, 4.4)
        return group(
            circle(ground, 0, 0, 90),
            *mood.backdrop,
            *([group(place(behind), transform=pose)] if behind.children else []),
            _shrugging(sitter, mood.shrug) if mood.shrug else place(bust),
            group(
                place(head),
                group(mood.eyes or eyes, lips, brows, transform=_GLANCE),
                place(front),
                *mood.gesture,
                transform=pose,
            ),
        )

    return _file({name: drawing(mood) for name, mood in expressions.items()}, skin, hair)


def _shrugging(sitter: Sitter, tilt: int) -> Node:
    return group(group(_NECK, sitter.clothes, transform=f"rotate({tilt})"), sitter.rim)


def silhouette() -> str:
    """Nobody in particular, whatever happens."""
    bust = group(
        circle(SAND, 0, 0, 90),
        shape(MAIN, symmetric("M0 20H18V40Q56 44 72 60C54 82 28 93 0 93")),
        shape(MAIN, symmetric("M0 -60C28 -60 41 -40 41 -12C41 22 24 46 0 46")),
        CHOSEN,
    )
    return _file(dict.fromkeys(("calm", "glad", "sore"), place(bust)), EDGE, None)


# Who makes the silhouette's signs, since those take a face.
NOBODY = Sitter(
    CHOSEN,
    Colouring(EDGE, EDGE, SAND),
    Features(faces.OVAL, faces.ALMOND_EYES, faces.BUTTON_NOSE, faces.SMILE),
    Hair(group()),
    shape(SLATE, symmetric("M0 70Q18 68 26 50Q60 48 72 60C54 82 28 93 0 93")),
)


def _file(drawings: Mapping[str, Node], skin: str, hair: str | None) -> str:
    return document(
        Node(
            "symbol",
            {"id": name, "viewBox": "0 0 100 100"},
            (
                inked(
                    drawing, width=3.6, fill=skin, color=hair, transform="matrix(.5 0 0 .5 50 50)"
                ),
            ),
        )
        for name, drawing in drawings.items()
    )
