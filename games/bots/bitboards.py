"""Cards as numbers and sets of cards as bits, for work on many deals at once.

A card's number is ten times its suit plus its strength. Suits are renamed so that trumps are
always the last, which makes every table here independent of the hand being played.
"""

from collections.abc import Iterable
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from games.rules import PACK, Ask, Card, Suit, beats
from games.rules.cards import WEAKEST_FIRST
from games.rules.swap import card_to_give

Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]

SUIT_SIZE: Final = len(WEAKEST_FIRST)
FIRST_TRUMP: Final = 3 * SUIT_SIZE
NO_CARD: Final = len(PACK)
HEAVY: Final = 10  # The points from which a card is an ace or a three.


def _pack_by_number(trump: Suit) -> tuple[Card, ...]:
    suits = [*(suit for suit in Suit if suit != trump), trump]
    return tuple(Card.of(rank, suit) for suit in suits for rank in WEAKEST_FIRST)


# Both by the trump suit.
CARD_OF: Final = {trump: _pack_by_number(trump) for trump in Suit}
NUMBER_OF: Final = {trump: {card: n for n, card in enumerate(CARD_OF[trump])} for trump in Suit}

_TRUMP: Final = Suit.CLUBS
_CARDS: Final = CARD_OF[_TRUMP]


def mask_of(cards: Iterable[Card], trump: Suit = _TRUMP) -> int:
    return sum(1 << NUMBER_OF[trump][card] for card in cards)


def numbers_in(pack: Iterable[Card]) -> Ints:
    """In order, when the suit that comes last is trumps."""
    return np.array(sorted(NUMBER_OF[_TRUMP][card] for card in pack))


def _table(values: Iterable[int], no_card: int = 0) -> Ints:
    return np.array([*values, no_card], np.int64)


WHOLE_PACK: Final = mask_of(_CARDS)
TRUMPS: Final = mask_of(card for card in _CARDS if card.suit == _TRUMP)
PLAIN: Final = WHOLE_PACK ^ TRUMPS
PLAIN_ACES: Final = PLAIN & mask_of(card for card in _CARDS if card.points == 11)
PLAIN_THREES: Final = PLAIN & mask_of(card for card in _CARDS if card.points == 10)
PLAIN_HEAVY: Final = PLAIN_ACES | PLAIN_THREES
PLAIN_BLANKS: Final = PLAIN & mask_of(card for card in _CARDS if not card.points)
PLAIN_COURTS: Final = PLAIN ^ PLAIN_HEAVY ^ PLAIN_BLANKS
SMALL_TRUMPS: Final = TRUMPS & mask_of(card for card in _CARDS if not card.points)
NAMED_TRUMPS: Final = TRUMPS ^ SMALL_TRUMPS  # Each has a sign of its own.

# A call as a bit, and no call as none.
ASKED: Final = {None: 0, Ask.LOAD: 1, Ask.LOW: 2, Ask.TRUMP: 4}

# Tables by card number, all filled in from the rule book.
BIT: Final = _table(1 << number for number in range(NO_CARD))
POINTS: Final = _table(card.points for card in _CARDS)
STRENGTH: Final = _table(card.strength for card in _CARDS)
SUIT_START: Final = _table((n - n % SUIT_SIZE for n in range(NO_CARD)), no_card=NO_CARD)
SAME_SUIT: Final = _table(mask_of(c for c in _CARDS if c.suit == card.suit) for card in _CARDS)
BEATEN_BY: Final = _table(
    (mask_of(card for card in _CARDS if beats(card, best, _TRUMP)) for best in _CARDS),
    no_card=WHOLE_PACK,
)
HIGHER_IN_SUIT: Final = BEATEN_BY & SAME_SUIT
SWAPPED_FOR: Final = _table(
    (NUMBER_OF[_TRUMP][given] if (given := card_to_give(card)) else NO_CARD for card in _CARDS),
    no_card=NO_CARD,
)

SUIT_POINTS: Final = (np.arange(1 << SUIT_SIZE)[:, None] & BIT[:SUIT_SIZE] > 0) @ POINTS[:SUIT_SIZE]


def count(masks: Ints) -> Ints:
    counts: Ints = np.bitwise_count(masks)
    return counts


def takes(cards: Ints, best: Ints) -> Bools:
    """Whether each card beats the best of the trick so far. Any card beats NO_CARD."""
    beaten: Bools = BEATEN_BY[best] & BIT[cards] != 0
    return beaten


def suit_bits(masks: Ints, start: Ints | int) -> Ints:
    """The ten bits of the suit whose weakest card has the number `start`."""
    return (masks >> start) & ((1 << SUIT_SIZE) - 1)


def signed_as(masks: Ints) -> Ints:
    """Every card that has one of the signs that these cards make. Equal signs give equal masks."""
    small, heavy = masks & SMALL_TRUMPS != 0, masks & PLAIN_HEAVY != 0
    signed: Ints = masks & NAMED_TRUMPS | small * SMALL_TRUMPS | heavy * PLAIN_HEAVY
    return signed


def points_in(masks: Ints) -> Ints:
    total: Ints = SUIT_POINTS[suit_bits(masks, 0)]
    for start in range(SUIT_SIZE, NO_CARD, SUIT_SIZE):
        total = total + SUIT_POINTS[suit_bits(masks, start)]
    return total


def cards_in(masks: Ints, size: int) -> Ints:
    """The `size` cards of each mask, lowest number first: an array [size, deals]."""
    cards = np.empty((size, len(masks)), np.int64)
    for row in cards:
        lowest = masks & -masks
        row[:] = count(lowest - 1)
        masks = masks ^ lowest
    return cards
