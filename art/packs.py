"""Whole cards, and the sprite and the fan that are made of them.

A card is drawn 400 by 620 about its centre, twice its published size, so that whole
numbers are fine enough for every coordinate.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from art import numerals
from art.palette import BLACK, COBALT, EDGE, GOLD, MAIN, NAVY, PAPER
from art.svg import Node, box, circle, document, group, inked, place
from games.rules.cards import PACK, Card, Rank, Suit

_BLANK = box(PAPER, -199, -309, 398, 618, rx=24, stroke=EDGE, stroke_width=2)


@dataclass(frozen=True)
class Pack:
    name: str
    pictures: Mapping[Card, Node]
    corners: Mapping[Card, Node]  # What a plain card goes without.
    frames: Mapping[Suit, Node]
    emblems: Mapping[Suit, Node]  # About the origin, and within 100 of it.
    fan: tuple[Card, Card, Card]


def sprite(pack: Pack) -> str:
    """Every card with and without its numbers, the points discs and the suit emblems."""
    symbols = []
    for card in PACK:
        plain = Node("use", {"href": f"#{card}-plain", "width": 200, "height": 310})
        symbols += [
            _symbol(f"{card}-plain", 200, 310, *_plain(card, pack)),
            _symbol(card, 200, 310, place(pack.corners[card]), over=plain),
        ]
    for points in sorted({card.points for card in PACK}):
        symbols.append(_symbol(f"disc-{points}", 200, 310, *_disc(points)))
    symbols += [_symbol(f"suit-{suit}", 100, 100, pack.emblems[suit]) for suit in Suit]
    return document(symbols)


def back(pattern: Node) -> str:
    """A picture, not a symbol: a browser paints it once, but would rebuild a dozen symbols."""
    return document([inked(place(_BLANK), pattern)], viewBox="-200 -310 400 620")


def fan(pack: Pack) -> str:
    """A picture for the home page."""
    return document([place(held(pack), 220, 168, 0.435)], viewBox="0 0 440 360")


def held(pack: Pack) -> Node:
    """Three cards fanned about the middle one."""
    shadow = box("#000", -207, -309, 410, 628, rx=28, stroke="none", opacity=0.16)
    cards = (
        group(
            place(shadow),
            *_plain(card, pack),
            place(pack.corners[card]),
            transform=f"rotate({turn} 0 1020)",
        )
        for card, turn in zip(pack.fan, (-13, 0, 13), strict=True)
    )
    return inked(*cards)


def _plain(card: Card, pack: Pack) -> tuple[Node, Node]:
    return place(pack.frames.get(card.suit, _BLANK)), pack.pictures[card]


def framed(frame: Node) -> Node:
    """A blank card with a frame printed on it."""
    return group(place(_BLANK), frame)


def numbered(numbers: Sequence[int], margin: int) -> dict[Card, Node]:
    """Corners with a black number for each rank, ace first, `margin` from the card's edges."""
    corners = {
        rank: _in_two_corners(number, margin, has_nine=9 in numbers)
        for rank, number in zip(Rank, numbers, strict=True)
    }
    return {card: corners[card.rank] for card in PACK}


def _in_two_corners(number: int, margin: int, *, has_nine: bool) -> Node:
    figure = numerals.numeral(number)
    if number in {6, 9} and has_nine:  # Each is the other, turned round.
        figure = group(place(figure), box(MAIN, 4, 96, 52, 8, stroke="none"))
    corner = place(figure, margin - 200, margin - 310, 0.76, main=BLACK)
    return group(place(corner), place(corner, turn=180))


_DISC = group(
    circle(PAPER, 146, -256, 50, stroke="none"),
    circle(GOLD, 146, -256, 44, stroke=COBALT, stroke_width=6),
)


def _disc(points: int) -> tuple[Node, ...]:
    scale = 0.62 if points < 10 else 0.56
    left = round(146 - numerals.width(points) * scale / 2)
    top = round(-256 - 45 * scale)
    return place(_DISC), place(numerals.numeral(points), left, top, scale, main=NAVY)


def _symbol(name: str, width: int, height: int, *layers: Node, over: Node | None = None) -> Node:
    drawing = inked(*layers, transform=f"matrix(.5 0 0 .5 {width // 2} {height // 2})")
    children = (drawing,) if over is None else (over, drawing)
    return Node("symbol", {"id": name, "viewBox": f"0 0 {width} {height}"}, children)
