"""The signs by which partners show each other what they hold. They are always true."""

from collections.abc import Iterable
from enum import StrEnum

from games.rules.cards import Card, Rank, Suit
from games.rules.errors import MalformedError, quoted


class Sign(StrEnum):
    ACE = "A"
    THREE = "3"
    KING = "K"
    KNIGHT = "C"
    JACK = "J"
    SMALL = "small"  # A trump from the 7 down.
    NONE = "none"  # No trump.
    HEAVY = "heavy"  # An ace or a three of another suit.


def sign_for(card: Card, trump: Suit) -> Sign | None:
    """A trump worth points has its own sign; most plain cards have none."""
    if card.suit == trump:
        return Sign(card.rank) if card.points else Sign.SMALL
    return Sign.HEAVY if card.rank in (Rank.ACE, Rank.THREE) else None


def signs_of(cards: Iterable[Card], trump: Suit) -> tuple[Sign, ...]:
    """Every sign that is true of these cards, each once."""
    made = {sign_for(card, trump) for card in cards}
    if made <= {Sign.HEAVY, None}:
        made.add(Sign.NONE)
    return tuple(sign for sign in Sign if sign in made)


def parse_sign(code: object) -> Sign:
    """A sign, in either letter case."""
    for sign in Sign:
        if isinstance(code, str) and code.strip().lower() == sign.lower():
            return sign
    raise MalformedError(f"{quoted(code)} is not a sign")
