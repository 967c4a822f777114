"""The 2 to the 7 in the classic layouts, with the pips of the lower half upside down."""

from art.french.suits import SIGNS
from art.svg import Node, group, place, wheel
from games.rules.cards import Card


def _layouts(sign: Node) -> dict[int, Node]:
    small = place(sign, scale=0.46)
    pair = group(place(small, -67), place(small, 67))
    four = wheel(place(pair, y=-176), 2)
    six = group(place(four), place(pair))
    return {
        2: wheel(place(sign, 0, -144, 0.76), 2),
        3: group(wheel(place(sign, 0, -184, 0.64), 2), place(sign, scale=0.64)),
        4: place(four),
        5: group(place(four), place(small)),
        6: place(six),
        7: group(place(six), place(small, y=-90)),
    }


PIPS = {
    Card(f"{count}{suit}"): picture
    for suit, sign in SIGNS.items()
    for count, picture in _layouts(sign).items()
}
