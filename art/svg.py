"""A small vocabulary of SVG that every browser draws through an external `<use>`.

That rules out gradients, patterns, clips, masks and styles: there are only flat fills and
strokes. Dashed strokes stand in for the engraver's hatching and beading.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from html import escape
from itertools import product
from string import ascii_lowercase

from art.palette import BLACK, MAIN
from art.paths import shorten

Value = str | float | None


@dataclass(frozen=True, eq=False)
class Node:
    """An element. One with a `target` is a `<use>` of that shared part."""

    tag: str
    attributes: Mapping[str, Value] = field(default_factory=dict)
    children: tuple["Node", ...] = ()
    target: "Node | None" = None
    text: str = ""


def group(*children: Node, **attributes: Value) -> Node:
    return Node("g", attributes, children)


def inked(*children: Node, width: float = 2.6, **attributes: Value) -> Node:
    """Children outlined in black, whatever the page around them has set."""
    return group(
        *children,
        stroke=BLACK,
        stroke_width=width,
        stroke_linejoin="round",
        stroke_linecap="round",
        **attributes,
    )


def shape(fill: str, data: str, **attributes: Value) -> Node:
    """An outlined area."""
    return Node("path", {"d": shorten(data), "fill": fill, **attributes})


def tint(fill: str, data: str) -> Node:
    """An area with no outline."""
    return shape(fill, data, stroke="none")


def shade(data: str) -> Node:
    """A shadow over whatever colours lie beneath."""
    return shape("#000", data, stroke="none", opacity=0.2)


def line(data: str, width: float | None = None, colour: str | None = None) -> Node:
    return shape("none", data, stroke=colour, stroke_width=width)


def hatch(data: str, width: float, colour: str | None = None) -> Node:
    """Fine strokes, `width` long, across a line."""
    return shape(
        "none",
        data,
        stroke=colour,
        stroke_width=width,
        stroke_dasharray="1.3 5",
        stroke_linecap="butt",
    )


def beads(data: str, size: float, colour: str | None = None, step: float | None = None) -> Node:
    """Dots along a line."""
    return shape(
        "none", data, stroke=colour, stroke_width=size, stroke_dasharray=f"0 {step or size * 2:g}"
    )


def band(colour: str, data: str, width: float) -> Node:
    """An outlined ribbon along a line."""
    return group(line(data, width + 4), line(data, width, colour))


def circle(fill: str, x: float, y: float, radius: float, **attributes: Value) -> Node:
    return Node(
        "circle", {"cx": x or None, "cy": y or None, "r": radius, "fill": fill, **attributes}
    )


def beaded_ring(radius: float, count: int, size: float, colour: str) -> Node:
    return circle(
        "none",
        0,
        0,
        radius,
        stroke=colour,
        stroke_width=size,
        stroke_dasharray=f"0 {6.2832 * radius / count:.2f}",
    )


def box(fill: str, x: float, y: float, width: float, height: float, **attributes: Value) -> Node:
    return Node(
        "rect",
        {
            "x": x or None,
            "y": y or None,
            "width": width,
            "height": height,
            "fill": fill,
            **attributes,
        },
    )


def place(
    part: Node,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    turn: float = 0,
    *,
    flip: bool = False,
    main: str | None = None,
    trim: str | None = None,
    pen: float | None = None,
) -> Node:
    """A shared part, mirrored, scaled, turned and then moved, with its open colours chosen."""
    steps = []
    if turn:
        steps.append(f"rotate({turn:g})")
    if flip or scale != 1:
        steps.append(f"scale({-scale:g} {scale:g})" if flip else f"scale({scale:g})")
    attributes: dict[str, Value] = {"fill": main, "color": trim, "stroke_width": pen}
    if not steps:
        attributes |= {"x": x or None, "y": y or None}
    elif x or y:
        steps.insert(0, f"translate({x:g} {y:g})")
    return Node("use", {"transform": "".join(steps) or None, **attributes}, target=part)


def widened(part: Node, factor: float) -> Node:
    return Node("use", {"transform": f"scale({factor:g} 1)"}, target=part)


def wheel(part: Node, count: int) -> Node:
    """A part repeated around the origin."""
    return group(*(place(part, turn=360 * index / count) for index in range(count)))


def mirrored(part: Node) -> Node:
    """A part and its mirror image in x = 0."""
    return group(place(part), place(part, flip=True))


def document(children: Iterable[Node], **attributes: Value) -> str:
    """A whole file, in which each shared part is defined once."""
    spare_names = (
        "".join(name) for size in (1, 2) for name in product(ascii_lowercase, repeat=size)
    )
    names: dict[Node, str] = {}
    definitions: list[str] = []

    def define(part: Node) -> str:
        if part not in names:
            name = names[part] = next(spare_names)
            definitions.append(write(replace(part, attributes={"id": name, **part.attributes})))
        return names[part]

    def write(node: Node) -> str:
        link = f' href="#{define(node.target)}"' if node.target else ""
        opening = f"<{node.tag}{link}{_attributes(node.attributes)}"
        inside = escape(node.text) + "".join(map(write, node.children))
        if opening == "<g":
            return inside
        return f"{opening}>{inside}</{node.tag}>" if inside else f"{opening}/>"

    body = [write(child) for child in children]
    root = f'<svg xmlns="http://www.w3.org/2000/svg"{_attributes(attributes)}>'
    text = "\n".join([root, "<defs>", *definitions, "</defs>", *body, "</svg>", ""])
    return re.sub(r"\b0\.", ".", text)


def _attributes(attributes: Mapping[str, Value]) -> str:
    return "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else f"{value:g}"}"'
        for name, value in attributes.items()
        if value not in (None, MAIN)
    )
