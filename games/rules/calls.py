"""What a player may ask of their partner, aloud. A call binds nobody."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from games.rules.cards import Card, Suit
from games.rules.errors import MalformedError, quoted
from games.rules.tricks import winning_position


class Ask(StrEnum):
    LOAD = "load"
    LOW = "low"
    TRUMP = "trump"

    def is_met_by(self, card: Card, trick: Sequence[Card], trump: Suit) -> bool:
        """Whether this card, played to this trick, is what was asked for."""
        if self is Ask.TRUMP:
            return card.suit == trump and winning_position((*trick, card), trump) == len(trick)
        return card.suit != trump and (card.points > 0) == (self is Ask.LOAD)


@dataclass(frozen=True, slots=True)
class Call:
    after: int  # How many moves of the hand had been made.
    seat: int
    ask: Ask


def parse_ask(word: str) -> Ask:
    """A call, in either letter case."""
    try:
        return Ask(word.strip().lower())
    except ValueError:
        raise MalformedError(f"{quoted(word)} is not a call") from None
