"""A trick with its players' names, wherever it is shown away from the middle of the table."""

from collections.abc import Sequence

from games.rules import AnyPublic, Card
from matches.seating import Seating
from matches.table.parts import CardPlayed, TrickCaption, TrickShown


def trick_shown(public: AnyPublic, number: int, seating: Seating, words: str) -> TrickShown:
    trick = public.tricks[number - 1]
    cards = cards_played(public, trick.leader, trick.cards, seating, trick.winner)
    return TrickShown(cards, TrickCaption(words, seating.short_names[trick.winner], trick.points))


def cards_played(
    public: AnyPublic,
    leader: int,
    cards: Sequence[Card],
    seating: Seating,
    winner: int | None = None,
) -> list[CardPlayed]:
    seats = [public.variant.seat_after(leader, n) for n in range(len(cards))]
    return [
        CardPlayed(card, seating.short_names[seat], seat == winner)
        for card, seat in zip(cards, seats, strict=True)
    ]
