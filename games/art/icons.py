"""The site's icons and its link preview."""

from games.art import tiles
from games.art.palette import COBALT
from games.art.svg import box, document, place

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
    return document([box(COBALT, 0, 0, 1200, 630), place(tiles.logo(), 600, 315, 4)], viewBox="0 0 1200 630")
