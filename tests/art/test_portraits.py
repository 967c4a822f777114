"""What the portraits promise to pages. test_published_files.py holds them up to date and flat."""

import shutil
import subprocess
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw

from art.__main__ import STATIC
from games.rules import Sign

GREEN, COBALT, GOLD, CREAM = "#4b4", "#25c", "#fc3", "#fbf5e6"
RIMS = {
    **dict.fromkeys(["lola", "nico", "pili", "nina", "tonio", "mimi"], GREEN),
    **dict.fromkeys(["paco", "carmen", "andres", "peppe", "rosa", "salvo"], COBALT),
    **dict.fromkeys(["amparo", "ramiro", "elvira", "assunta", "gennaro", "ettore"], GOLD),
    **dict.fromkeys(["braids", "curls", "headscarf", "earrings", "cap", "beard"], CREAM),
    **dict.fromkeys(["spectacles", "moustache", "freckles", "beret", "silver", "plain"], CREAM),
}
MOODS = ["calm", "glad", "sore"]
every_portrait = pytest.mark.parametrize("name", RIMS)
needs_renderer = pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs rsvg-convert")


def source(name):
    return (STATIC / "portraits" / f"{name}.svg").read_text()


def rendered(name, size):
    """A picture of each mood."""
    row = "".join(
        f'<use href="#{mood}" x="{size * index}" width="{size}" height="{size}"/>'
        for index, mood in enumerate(MOODS)
    )
    svg = source(name).replace("<svg ", f'<svg width="{3 * size}" height="{size}" ')
    png = subprocess.check_output(
        ["rsvg-convert"], input=svg.replace("</svg>", row + "</svg>").encode()
    )
    strip = Image.open(BytesIO(png))
    return [strip.crop((left, 0, left + size, size)) for left in range(0, 3 * size, size)]


def test_there_is_a_file_for_each_portrait_and_no_other():
    assert {path.name for path in (STATIC / "portraits").iterdir()} == {f"{n}.svg" for n in RIMS}


@every_portrait
def test_every_portrait_makes_each_sign_differently(name):
    drawing = (STATIC / "signs" / f"{name}.svg").read_text()
    symbols = ElementTree.fromstring(drawing)[1:]
    assert [symbol.get("id") for symbol in symbols] == [f"sign-{sign}" for sign in Sign]
    assert len({ElementTree.tostring(symbol[0]) for symbol in symbols}) == len(Sign)
    assert len(drawing) <= 12_000


def test_no_two_portraits_are_the_same():
    assert len({source(name) for name in RIMS}) == len(RIMS)


@every_portrait
def test_a_portrait_has_a_symbol_for_each_mood(name):
    symbols = ElementTree.fromstring(source(name))[1:]
    assert {s.get("id"): s.get("viewBox") for s in symbols} == dict.fromkeys(MOODS, "0 0 100 100")


@every_portrait
def test_a_portrait_keeps_to_its_budget(name):
    assert len(source(name)) <= 6_000


@needs_renderer
@every_portrait
def test_a_portrait_is_round_and_its_rim_tells_the_level(name):
    for picture in rendered(name, 200):
        assert picture.getpixel((191, 100))[:3] == ImageColor.getrgb(RIMS[name])
        outside = picture.getchannel("A")
        ImageDraw.Draw(outside).ellipse((-2, -2, 201, 201), fill=0)
        assert outside.getbbox() is None


@needs_renderer
@pytest.mark.parametrize("name", [name for name in RIMS if name != "plain"])
def test_moods_differ_in_a_tenth_of_the_pixels_on_a_phone(name):
    for one, other in combinations(rendered(name, 40), 2):
        change = ImageChops.difference(one.convert("L"), other.convert("L"))
        assert sum(change.histogram()[32:]) > 160
