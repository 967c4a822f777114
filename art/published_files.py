"""Every published file, by its path under static/."""

from art import backs, icons, packs, tiles
from art.french.pack import FRENCH
from art.italian.pack import ITALIAN
from art.piacentine.pack import PIACENTINE
from art.portraits import chosen, italian, medallions, spanish
from art.spanish.pack import SPANISH
from art.trevisane.pack import TREVISANE


def vectors() -> dict[str, str]:
    files = {"icons/logo.svg": icons.logo(), "icons/tile.svg": icons.tile()}
    for pack in (SPANISH, ITALIAN, PIACENTINE, FRENCH, TREVISANE):
        files[f"cards/{pack.name}.svg"] = packs.sprite(pack)
        files[f"cards/fan-{pack.name}.svg"] = packs.fan(pack)
    for name, sitter in (spanish.SITTERS | italian.SITTERS | chosen.SITTERS).items():
        files[f"portraits/{name}.svg"] = medallions.portrait(sitter)
        files[f"signs/{name}.svg"] = medallions.signs(sitter)
    files["cards/back.svg"] = packs.back(tiles.back())
    for pattern in (backs.lattice, backs.lemons, backs.stars):
        files[f"cards/back-{pattern.__name__}.svg"] = packs.back(pattern())
    files["portraits/plain.svg"] = medallions.silhouette()
    files["signs/plain.svg"] = medallions.signs(medallions.NOBODY)
    return files


def bitmaps() -> dict[str, tuple[str, int]]:
    """The SVG that each PNG is rendered from, and its width in pixels."""
    return {
        "icons/icon-192.png": (icons.logo(), 192),
        "icons/icon-512.png": (icons.logo(), 512),
        "icons/icon-maskable-512.png": (icons.full_bleed(0.88), 512),
        "icons/apple-touch-icon.png": (icons.full_bleed(1.08), 180),
        "icons/preview.png": (icons.preview(), 1200),
    }
