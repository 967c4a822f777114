"""How a court figure is dressed and stood on its card. All are drawn looking left."""

from art.svg import Node, group, place, shape


def dressed(main: str, trim: str, *garments: Node) -> Node:
    """Garments in one pair of colours, from the back to the front."""
    return group(*map(place, garments), fill=main, color=trim)


def ermine(data: str) -> Node:
    """The black tails on white fur, along a line."""
    return shape("none", data, stroke_width=4, stroke_dasharray="7 22")


def standing(ground: Node, *layers: Node, flip: bool = False) -> Node:
    """A figure set off centre, to make room for the suit sign that it holds."""
    shift = "matrix(-1 0 0 1 -12 0)" if flip else "translate(12)"
    return group(place(ground), group(*layers, transform=shift))


def mounted(ground: Node, horse: Node, *rider: Node, flip: bool = False) -> Node:
    seated = group(*rider, transform="translate(10 -14)scale(.9)")
    return group(
        place(ground), group(horse, seated, transform=f"scale({-0.96 if flip else 0.96} 0.96)")
    )
