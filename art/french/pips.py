"""The 2 to the 7 in the classic layouts, with the pips of the lower half upside down."""

from art.french.suits import SIGNS
from art.svg import Node, group, place, wheel
from games.rules.cards import Card


def _layouts(sign: Node) -> dict[int, Node]:
    small, middling = place(sign, scale=0.46), place(sign, scale=0.53)
    pair = group(place(small, -67), place(small, 67))
    four = wheel(group(place(middling, -70, -142), place(middling, 70, -142)), 2)
    six = group(wheel(place(pair, y=-178), 2), place(pair))
    return {
        2: wheel(place(sign, 0, -140, 0.88), 2),
        3: group(wheel(place(sign, 0, -190, 0.66), 2), place(sign, scale=0.66)),
        4: place(four),
        5: group(place(four), place(middling)),
        6: place(six),
        7: group(place(six), place(small, y=-90)),
    }


PIPS = {
    Card(f"{count}{suit}"): picture
    for suit, sign in SIGNS.items()
    for count, picture in _layouts(sign).items()
}
