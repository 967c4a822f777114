"""The corner indices: a letter or a digit in the suit's colour, over a small pip."""

from art.french.suits import COLOURS, SIGNS
from art.numerals import numeral
from art.palette import MAIN
from art.svg import group, place, tint, wheel
from games.rules.cards import PACK, Rank

# Cut to match art.numerals: 90 high, and centred where a digit is, on x = 30.
LETTERS = {
    Rank.ACE: tint(
        MAIN,
        "M22 0H39L62 79H69V89H34V79H42L38 65H14L10 79H19V89H-9V79H-1ZM26 23L17 55H35Z",
    ),
    Rank.JACK: tint(
        MAIN,
        "M20 1H62V11H51V62C51 81 40 90 24 90C10 90 0 82 0 70Q1 58 12 58C22 58 25 71 17 76"
        "Q19 80 23 80Q32 80 32 64V11H20Z",
    ),
    Rank.KNIGHT: tint(
        MAIN,
        "M30 0C53 0 66 19 66 45Q66 77 46 87Q52 96 66 92L68 100C50 110 32 106 26 90"
        "C6 88 -6 70 -6 45C-6 19 7 0 30 0Z"
        "M30 10C18 10 14 24 14 45S18 80 30 80 46 66 46 45 42 10 30 10Z",
    ),
    Rank.KING: tint(
        MAIN,
        "M-7 1H27V11H20V41L44 11H36V1H66V11H58L38 35 62 79H69V89H34V79H41L25 50 20 56V79H27V89"
        "H-7V79H1V11H-7Z",
    ),
}
_FIGURES = {
    rank: wheel(place(LETTERS.get(rank) or numeral(int(rank)), -180, -290, 0.76), 2)
    for rank in Rank
}
_PIPS = {suit: wheel(place(sign, -157, -182, 0.22), 2) for suit, sign in SIGNS.items()}

CORNERS = {
    card: group(place(_FIGURES[card.rank], main=COLOURS[card.suit]), place(_PIPS[card.suit]))
    for card in PACK
}
