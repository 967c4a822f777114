"""Brisca's exchange of a low trump for the face-up card."""

from dataclasses import dataclass

from games.rules.cards import Card, Rank


def card_to_give(face_up: Card) -> Card | None:
    """The 7 of trumps takes a card worth points; the 2 takes a 4, 5, 6 or 7."""
    if face_up.rank == Rank.TWO:
        return None
    return Card.of(Rank.SEVEN if face_up.points else Rank.TWO, face_up.suit)


@dataclass(frozen=True, slots=True)
class Swap:
    seat: int
    gave: Card
    took: Card
