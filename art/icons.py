"""The site's icons and its link preview."""

from art import packs, tiles
from art.italian.pack import ITALIAN
from art.palette import BAIZE, COBALT, CREAM
from art.spanish.pack import SPANISH
from art.svg import Node, box, document, group, place

_SQUARE = "-50 -50 100 100"


def logo() -> str:
    return document([tiles.logo()], viewBox=_SQUARE)


def tile() -> str:
    return document([tiles.border_tile()], viewBox=_SQUARE, width=100, height=100)


def full_bleed(scale: float) -> str:
    """The logo for a system that cuts its own outline from a square."""
    layers = [box(COBALT, -50, -50, 100, 100), place(tiles.emblem(), scale=scale)]
    return document(layers, viewBox=_SQUARE)


def preview() -> str:
    """A Spanish hand and an Italian one on the baize, between two courses of tiles."""
    glazed = tiles.border_tile()
    course = group(*(place(glazed, 20 + x, 20, 0.4) for x in range(0, 1200, 40)))
    title = Node(
        "text",
        {
            "x": 600,
            "y": 152,
            "fill": CREAM,
            "text_anchor": "middle",
            "font_family": "P052, Palatino, serif",
            "font_size": 104,
            "font_weight": "bold",
        },
        text="Brisca & Briscola",
    )
    layers = [
        box(BAIZE, 0, 0, 1200, 630),
        place(packs.held(SPANISH), 310, 366, 0.54),
        place(packs.held(ITALIAN), 890, 366, 0.54),
        place(course),
        place(course, y=590),
        title,
    ]
    return document(layers, viewBox="0 0 1200 630")
