"""Telling that a player knew the order of the stock.

The winner of a trick draws first. Nobody honest can tell which of two face-down cards is the
better, so winning or losing that trick is as likely to cost them as to pay, however well they
play. Their gains, added up and divided by their spread, are near a standard normal: z.
"""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import Final, NamedTuple, Self, cast

from games.rules import AnyHand, AnyPublic, Card, Hand, MalformedError, Suit

BEYOND_CHANCE: Final = 5.0  # The z that honest play reaches less than once in three million.
RECENT_DRAWS: Final = 1200  # About thirty matches.


class Foresight(NamedTuple):
    draws: int = 0
    gain: int = 0  # The worth of the cards drawn, less that of those that the opponent drew.
    squares: int = 0  # Of each draw's gain.

    @classmethod
    def total(cls, parts: Iterable["Foresight"]) -> Self:
        return cls(*map(sum, zip(*parts, strict=True)))

    @classmethod
    def of(cls, gains: Sequence[int]) -> Self:
        return cls(len(gains), sum(gains), sum(gain * gain for gain in gains))

    @property
    def z(self) -> float:
        return self.gain / sqrt(self.squares) if self.squares else 0.0


def worth(card: Card, trump: Suit) -> int:
    """In twentieths of a point: 4 + 1.3 × its points for a trump, and else 0.15 × its points."""
    return 80 + 26 * card.points if card.suit == trump else 3 * card.points


def foresight_in(dealt: AnyHand, played: AnyPublic) -> Foresight:
    """Seat 0's, over as many tricks as were played."""
    if played.variant.players != 2:
        raise MalformedError("only a two-handed hand can be tested")
    hand = cast(Hand, dealt)
    face_down, trump = hand.stock[:-2], hand.public.trump  # The last pair has the face-up card.
    draws = zip(face_down[::2], face_down[1::2], played.tricks, strict=False)
    return Foresight.of(
        [
            (worth(first, trump) - worth(second, trump)) * (1 if trick.winner == 0 else -1)
            for first, second, trick in draws
        ]
    )


def recent(matches: Sequence[Foresight]) -> list[Foresight]:
    """The last of these. It goes by draws, so that resigning at once pushes nothing out."""
    kept = [match for match in matches if match.draws]
    spare = sum(match.draws for match in kept) - RECENT_DRAWS
    while kept and kept[0].draws <= spare:
        spare -= kept.pop(0).draws
    return kept
