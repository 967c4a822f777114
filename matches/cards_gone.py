"""The cards of the finished tricks, by suit, for `matches/cards_gone.html`."""

from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from games.names import RANK_NAMES
from games.reader import current_reader
from games.rules import AnyPublic, Card, Rank, Suit
from games.rules.cards import WEAKEST_FIRST

INITIALS = {
    Rank.JACK: pgettext_lazy("initial of the jack", "J"),
    Rank.KNIGHT: pgettext_lazy("initial of the knight", "N"),
    Rank.KING: pgettext_lazy("initial of the king", "K"),
}
FRENCH_INITIALS = {Rank.JACK: "J", Rank.KNIGHT: "Q", Rank.KING: "K"}  # As printed on the cards.


class Place(NamedTuple):
    """Each rank has its own, so that the gaps show what is still in play."""

    initial: str  # Blank until the card has gone.
    has_points: bool
    is_in_pack: bool


class SuitGone(NamedTuple):
    suit: Suit
    is_trump: bool
    places: list[Place]  # From the ace down.
    ranks: list[str]  # Of the cards that have gone, for a screen reader.


def cards_gone(public: AnyPublic) -> list[SuitGone]:
    """Trumps first."""
    gone = {card for trick in public.tricks for card in trick.cards}
    rows = []
    for suit in sorted(Suit, key=lambda suit: suit != public.trump):
        cards = [Card.of(rank, suit) for rank in reversed(WEAKEST_FIRST)]
        places = [
            Place(
                _initial(card) if card in gone else "", card.points > 0, card in public.variant.pack
            )
            for card in cards
        ]
        ranks = [str(RANK_NAMES[card.rank]) for card in cards if card in gone]
        rows.append(SuitGone(suit, suit == public.trump, places, ranks))
    return rows


def _initial(card: Card) -> str:
    initials = FRENCH_INITIALS if current_reader().has_french_suits else INITIALS
    return str(initials.get(card.rank, card.rank))
