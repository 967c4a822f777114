"""Bold serif digits as paths, so that a card needs no font. Each stands 90 high."""

from art.palette import MAIN
from art.svg import Node, group, place, tint

_OUTLINES = {
    "0": "M30 0C10 0 1 20 1 45S10 90 30 90 59 70 59 45 50 0 30 0Z"
    "M30 10C38 10 40 22 40 45S38 80 30 80 20 68 20 45 22 10 30 10Z",
    "1": "M20 1H32V79H42V89H2V79H13V25H0V16Q14 14 20 1Z",
    "2": "M2 89V81C2 56 37 50 37 26C37 16 33 10 26 10Q19 10 17 16C27 20 24 36 13 36"
    "Q2 35 2 24C2 10 14 0 30 0S57 10 57 25C57 50 26 54 17 71H42Q48 71 49 62H58L55 89Z",
    "3": "M19 37Q37 38 37 23Q37 10 26 10Q20 10 18 13C26 18 22 30 13 30Q4 29 4 20C4 8 15 0 30 0"
    "S56 8 56 21Q56 37 40 42Q59 46 59 64C59 81 45 90 28 90S1 81 1 69Q2 58 12 58"
    "C22 58 25 72 16 76Q19 80 26 80Q39 80 39 63Q39 47 19 48Z",
    "4": "M35 1H51V56H61V67H51V79H60V89H22V79H32V67H0V56ZM32 24L12 56H32Z",
    "5": "M8 1H53Q52 20 31 20H17L16 36Q23 31 33 31C48 31 58 43 58 59C58 79 45 90 27 90"
    "C12 90 1 81 1 69Q2 58 12 58C22 58 25 72 16 76Q19 80 25 80Q38 80 38 60Q38 42 26 42"
    "Q19 42 14 49L5 47Z",
    "6": "M34 0C47 0 56 7 56 17Q55 27 46 27C37 27 34 17 40 12Q38 9 34 9Q20 10 20 40"
    "Q26 33 36 33C50 33 59 45 59 60C59 78 48 90 31 90C11 90 1 73 1 48S12 0 34 0Z"
    "M30 44Q21 44 21 62Q21 80 31 80Q40 80 40 62Q40 44 30 44Z",
    "7": "M3 1H58V11C46 32 39 52 39 78Q39 90 28 90Q16 90 17 78C19 56 31 38 43 20H18Q12 20 11 31H2Z",
    "8": "M30 0C45 0 56 8 56 21Q56 34 44 40Q59 48 59 64C59 80 46 90 29 90S1 81 1 67"
    "Q1 53 15 47Q3 39 3 25C3 10 15 0 30 0ZM30 9Q19 10 19 19Q19 29 36 36Q41 30 41 22Q41 9 30 9Z"
    "M23 51Q16 57 16 66Q17 81 30 81Q42 80 42 70Q42 59 23 51Z",
}
_DIGITS = {digit: tint(MAIN, outline) for digit, outline in _OUTLINES.items()}
_DIGITS["9"] = place(_DIGITS["6"], 60, 90, turn=180)


def width(number: int) -> int:
    return sum(_advance(digit) for digit in str(number)) - 3


def numeral(number: int) -> Node:
    """A number with its top left corner at the origin."""
    text = str(number)
    if len(text) == 1:
        return _DIGITS[text]
    return group(place(_DIGITS[text[0]]), place(_DIGITS[text[1]], _advance(text[0])))


def _advance(digit: str) -> int:
    return 46 if digit == "1" else 63
