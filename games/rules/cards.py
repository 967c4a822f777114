"""The forty cards, their strength and their points."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, Literal, NewType

from games.rules.errors import MalformedError, quoted


class Suit(StrEnum):
    COINS = "o"
    CUPS = "c"
    SWORDS = "e"
    CLUBS = "b"


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    JACK = "J"
    KNIGHT = "C"
    KING = "K"


WEAKEST_FIRST: Final = tuple(Rank(code) for code in "24567JCK3A")
POINTS: Final = {Rank.ACE: 11, Rank.THREE: 10, Rank.KING: 4, Rank.KNIGHT: 3, Rank.JACK: 2}


class Card(str):  # noqa: SLOT000 - a str subclass cannot have named slots
    """A card is its own code, such as `Card("Ao")`, so it goes into JSON and HTML as it is."""

    rank: Rank
    suit: Suit
    points: int
    strength: int  # Within a suit: 0 for the two, 9 for the ace.
    ordinal: int  # Its place in PACK.

    def __new__(cls, code: object) -> "Card":
        """The card with this code, in either letter case."""
        card = _BY_CODE.get(code.strip().capitalize()) if isinstance(code, str) else None
        if card is None:
            raise MalformedError(f"{quoted(code)} is not a card")
        return card

    @staticmethod
    def of(rank: Rank, suit: Suit) -> "Card":
        return _BY_CODE[rank + suit]


def _printed(ordinal: int, suit: Suit, rank: Rank) -> Card:
    card = str.__new__(Card, rank + suit)
    card.rank, card.suit, card.ordinal = rank, suit, ordinal
    card.points, card.strength = POINTS.get(rank, 0), WEAKEST_FIRST.index(rank)
    return card


PACK: Final = tuple(
    _printed(ordinal, suit, rank)
    for ordinal, (suit, rank) in enumerate((suit, rank) for suit in Suit for rank in Rank)
)
PACK_POINTS: Final = sum(card.points for card in PACK)
_BY_CODE: Final[dict[str, Card]] = {card: card for card in PACK}

SWAP: Final = "swap"
Move = Card | Literal["swap"]
Bid = NewType("Bid", str)  # Any move of chiamata's auction, a pass and the naming of trumps too.
AnyMove = Move | Bid


def in_suits(cards: Iterable[Card]) -> tuple[Card, ...]:
    """As a player sorts a long hand: by suit, and the strongest first."""
    return tuple(sorted(cards, key=lambda card: (list(Suit).index(card.suit), -card.strength)))


def parse_move(code: object) -> Move:
    """A card or the swap, in either letter case."""
    if isinstance(code, str) and code.strip().lower() == SWAP:
        return SWAP
    return Card(code)
