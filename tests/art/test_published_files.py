"""What the published files promise to the pages that use them."""

import re
import shutil
import subprocess
from functools import cache
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageDraw

from accounts.models import Player
from art import published_files
from art.__main__ import STATIC
from art.french import suits as french
from art.french.indices import LETTERS
from art.italian import pack as italian
from art.numerals import numeral
from art.piacentine import pack as piacentine
from art.spanish import pack as spanish
from art.svg import Node, document
from games.rules.cards import PACK

SIGNS = {"spanish": spanish.SIGNS, "italian": italian.SIGNS}
NUMBERS = {"spanish": [1, 2, 3, 4, 5, 6, 7, 10, 11, 12], "italian": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
PACKS = [pack for pack in Player.Pack.values if pack != "game"]
NUMBERS |= dict.fromkeys(["piacentine", "trevisane"], NUMBERS["italian"])
every_pack = pytest.mark.parametrize("pack", PACKS)
numbered_packs = pytest.mark.parametrize("pack", NUMBERS)
whole_figured_packs = pytest.mark.parametrize("pack", ["spanish", "italian"])


def sprite(pack):
    return (STATIC / "cards" / f"{pack}.svg").read_text()


def expansions(svg):
    """Each top-level drawing as text, with every <use> replaced by what it draws."""
    root = ElementTree.fromstring(svg)
    parts = {element.get("id"): element for element in root.iter()}

    def expand(element):
        attributes = {k: v for k, v in element.items() if k not in {"id", "href"}}
        inside = [parts[element.get("href")[1:]]] if element.get("href") else element
        return f"{attributes or ''}" + "".join(map(expand, inside))

    return {element.get("id"): expand(element) for element in root[1:]}


@cache
def alone(part):
    symbol = Node("symbol", {"id": "part"}, (part,))
    return expansions(document([symbol]))["part"]


NUMERALS = {number: alone(numeral(number)) for number in range(13)}


def number_on(drawing):
    """The number drawn and how often. The longest match wins, as a 12 holds a 1 and a 2."""

    found = [number for number, text in NUMERALS.items() if text in drawing]
    number = max(found, key=lambda number: len(NUMERALS[number]))
    return number, drawing.count(NUMERALS[number])


@pytest.fixture(scope="module")
def drawings():
    return {pack: expansions(sprite(pack)) for pack in PACKS}


def test_committed_files_are_what_the_source_draws():
    stale = [
        name
        for name, svg in published_files.vectors().items()
        if (STATIC / name).read_text() != svg
    ]
    assert stale == [], "run `python -m art`"


@every_pack
def test_a_sprite_has_every_symbol_at_its_size(pack):
    root = ElementTree.fromstring(sprite(pack))
    discs = [f"disc-{points}" for points in (0, 2, 3, 4, 10, 11)]
    assert {symbol.get("id"): symbol.get("viewBox") for symbol in root[1:]} == {
        **dict.fromkeys([*PACK, *(f"{card}-plain" for card in PACK), *discs], "0 0 200 310"),
        **dict.fromkeys(["suit-o", "suit-c", "suit-e", "suit-b"], "0 0 100 100"),
    }


@pytest.mark.parametrize("name", published_files.vectors())
def test_only_flat_shapes_are_used_and_every_part_is_defined_once(name):
    svg = (STATIC / name).read_text()
    assert set(re.findall(r"<(\w+)", svg)) <= {
        "svg",
        "defs",
        "symbol",
        "g",
        "use",
        "path",
        "circle",
        "rect",
    }
    assert not re.search(r"style|class|url\(", svg)
    ids = re.findall(r' id="([^"]*)"', svg)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="([^"]*)"', svg)) <= {f"#{name}" for name in ids}


@whole_figured_packs
def test_a_pip_card_shows_as_many_signs_as_its_number(pack, drawings):
    for suit, sign in SIGNS[pack].items():
        counts = [drawings[pack][f"{number}{suit}"].count(alone(sign)) for number in range(2, 8)]
        assert counts == [2, 3, 4, 5, 6, 7]


@whole_figured_packs
def test_a_court_figure_holds_one_sign_of_its_own_suit(pack, drawings):
    for card in (card for card in PACK if card.rank in "JCK"):
        held = {suit: drawings[pack][card].count(alone(sign)) for suit, sign in SIGNS[pack].items()}
        assert held == {suit: int(suit == card.suit) for suit in "oceb"}, card


@pytest.mark.parametrize(
    ("pack", "signs"), [("piacentine", piacentine.SIGNS), ("french", french.SIGNS)]
)
def test_a_two_headed_pack_shows_its_pips_and_two_signs_on_a_court(pack, signs, drawings):
    for suit, sign in signs.items():
        counts = [drawings[pack][f"{rank}{suit}-plain"].count(alone(sign)) for rank in "234567JCK"]
        assert counts == [2, 3, 4, 5, 6, 7, 2, 2, 2]


def test_french_aces_and_courts_have_the_letters_that_the_rules_tell_of(drawings):
    for card in (card for card in PACK if card.rank in LETTERS):
        assert drawings["french"][card].count(alone(LETTERS[card.rank])) == 2, card


@numbered_packs
def test_a_card_has_its_number_in_two_corners(pack, drawings):
    assert [number_on(drawings[pack][card]) for card in PACK] == [
        (number, 2) for number in NUMBERS[pack] * 4
    ]


@every_pack
def test_a_plain_card_is_the_same_drawing_without_its_numbers(pack, drawings):
    for card in PACK:
        plain = drawings[pack][f"{card}-plain"]
        assert plain in drawings[pack][card]
        assert not any(digits in plain for digits in NUMERALS.values()), card


@every_pack
@pytest.mark.parametrize("points", [0, 2, 3, 4, 10, 11])
def test_a_disc_shows_its_points(pack, points, drawings):
    assert number_on(drawings[pack][f"disc-{points}"]) == (points, 1)


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        *((f"cards/{pack}.svg", 95_000) for pack in PACKS),
        *((f"cards/fan-{pack}.svg", 17_000) for pack in PACKS),
        *((f"cards/back-{back}.svg", 3_500) for back in ("lattice", "lemons", "stars")),
        ("icons/logo.svg", 2_000),
        ("icons/tile.svg", 1_500),
        ("icons/preview.png", 150_000),
    ],
)
def test_a_file_keeps_to_its_budget(name, limit):
    assert (STATIC / name).stat().st_size <= limit


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("icon-192", (192, 192)),
        ("icon-512", (512, 512)),
        ("icon-maskable-512", (512, 512)),
        ("apple-touch-icon", (180, 180)),
        ("preview", (1200, 630)),
    ],
)
def test_a_bitmap_has_the_size_that_pages_declare(name, size):
    with Image.open(STATIC / "icons" / f"{name}.png") as picture:
        assert picture.size == size


@pytest.mark.parametrize(("suit", "breaks"), [("o", 0), ("c", 1), ("e", 2), ("b", 3)])
def test_the_spanish_frame_is_broken_by_suit_at_top_and_bottom(suit, breaks, drawings):
    for rank in "A234567JCK":
        (frame,) = re.findall(r"'d': '(m-184 294[^']*)'", drawings["spanish"][rank + suit])
        assert frame.count("m34 0") == 2 * breaks
        assert frame.count("m") == 2 + 2 * breaks


def test_italian_cards_have_no_frame(drawings):
    assert not any("m-184 294" in drawing for drawing in drawings["italian"].values())


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="needs rsvg-convert")
@every_pack
def test_a_disc_covers_nothing_of_a_picture(pack):
    """The cards' top right corners in a row: under the disc, inside the frame, is bare paper."""
    row = "".join(
        f'<svg x="{60 * card.ordinal}" width="60" height="60" viewBox="140 0 60 60">'
        f'<use href="#{card}" width="200" height="310"/></svg>'
        for card in PACK
    )
    svg = (
        sprite(pack)
        .replace("<svg ", '<svg width="2400" height="60" ')
        .replace("</svg>", row + "</svg>")
    )
    png = subprocess.check_output(["rsvg-convert"], input=svg.encode())
    ink = Image.open(BytesIO(png)).convert("L").point(lambda light: 255 * (light < 245))
    disc = Image.new("L", (60, 60))
    ImageDraw.Draw(disc).ellipse((8, 2, 58, 52), fill=255)
    corners = {card: ink.crop((60 * card.ordinal, 0, 60 * card.ordinal + 60, 60)) for card in PACK}
    assert all(corner.getbbox() for corner in corners.values())
    inside_frame = (0, 10, 50, 60)
    hidden = [
        card
        for card, corner in corners.items()
        if ImageChops.multiply(corner, disc).crop(inside_frame).getbbox()
    ]
    assert hidden == []
