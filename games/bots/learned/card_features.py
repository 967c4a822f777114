"""What Hard's policy is told about each card it holds. All of it follows from the seat's view."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import (
    BEATEN_BY,
    BIT,
    FIRST_TRUMP,
    HIGHER_IN_SUIT,
    NO_CARD,
    PLAIN_ACES,
    PLAIN_COURTS,
    PLAIN_HEAVY,
    PLAIN_THREES,
    POINTS,
    SMALL_TRUMPS,
    STRENGTH,
    SUIT_START,
    SWAPPED_FOR,
    TRUMPS,
    Floats,
    Ints,
    count,
    points_in,
    suit_bits,
    takes,
)
from games.bots.card_evidence import LET_RICH_TRICK_GO, TELL_BITS
from games.bots.learned.input_encoding import Field, Thermometer, encode, joined
from games.bots.tendency_tallies import counts_in
from games.rules import Ask
from games.rules.cards import PACK_POINTS

UP_TO_THREE: Final = Thermometer(1, 2, 3)
FEW: Final = Thermometer(1, 2, 3, 5)
UP_TO_SIX: Final = Thermometer(1, 2, 3, 4, 5, 6)
SCORE: Final = Thermometer(15, 25, 32, 38, 43, 47, 50, 52, 55, 57, 59, 60, 61)
STAKE: Final = Thermometer(1, 3, 5, 10, 13, 20)
_DRAWS: Final = Thermometer(1, 2, 3, 4, 5, 6, 8, 10, 13, 16)
_FACE_UP: Final = Thermometer(1, 3, 5, 6, 7, 8, 9)
_BEST_POINTS: Final = Thermometer(2, 10, 11)
_LEAD: Final = Thermometer(
    *PACK_POINTS + np.array([-32, -21, -14, -9, -4, 0, 1, 5, 10, 15, 22, 33])
)
_TOP_TRUMP: Final = Thermometer(1, 1 << 5, 1 << 8, 1 << 9)

_NUMBERS: Final = np.arange(NO_CARD + 1)
_IS_TRUMP: Final = BIT & TRUMPS != 0
_KIND, _KIND_WIDTH = joined(
    [
        Thermometer(2, 4, 5, 6, 7, 8, 9)(STRENGTH * ~_IS_TRUMP),
        Thermometer(*range(1, 11))((STRENGTH + 1) * _IS_TRUMP),
    ]
)
_BY_WORTH: Final = (STRENGTH + 10 * _IS_TRUMP + 20 * (_NUMBERS == NO_CARD)) << 8 | _NUMBERS
# Whether a seat passed in a suit on its last card, its last two, or its last five.
_PASSED, _PASSED_WIDTH = joined([(np.arange(1024) & ages != 0, 1) for ages in (1, 3, 31)])
_SEAT_BITS: Final = 1 << len(Ask) * np.arange(4)


def card_features(deals: Deals) -> Floats:
    """An array [cards, deals, inputs]. Suits are described, never named."""
    cards = deals.cards
    taken = takes(cards, deals.best)
    winning = taken | deals.partner_winning
    stake = deals.pot + POINTS[cards]
    # The scores if each side takes the trick, as far as it still can.
    ours = deals.points[0] + stake * (winning | (not deals.is_last_to_play))
    rivals = deals.points[1 : deals.sides].max(axis=0)
    theirs = rivals + stake * ~(winning & deals.is_last_to_play)
    numbers = [
        ours / 40 - 1,
        theirs / 40 - 1,
        (deals.points[0] - rivals) / 30,
        points_in(deals.unseen) / 40 - 1,
        deals.tricks_left / 10 - np.ones(1),
        np.where(winning, stake, -stake) / 10,
    ]
    fields = [
        *table_fields(deals),
        *_unseen_fields(deals),
        (taken, 1),
        SCORE(ours),
        SCORE(theirs),
        STAKE(stake * winning),
        STAKE(stake * ~winning),
        *_card_fields(deals),
        *_kept_fields(deals),
    ]
    if deals.has_company:
        best = np.where(taken, cards, deals.best)
        numbers += _risks(deals, best)
        fields += _threat_fields(deals, best)
        fields += _partner_fields(deals, best) if deals.partner else []
    return encode(numbers, habit_counts(deals), fields, cards.shape)


def table_fields(deals: Deals) -> list[Field]:
    """The stock, the open trick, and what the other seats have given away."""
    fields = [
        _DRAWS(np.array(len(deals.stock) // deals.seats)),
        _FACE_UP(STRENGTH[deals.face_up]),
        (np.array((1 << deals.position) - 1), deals.seats - 1),
        (_IS_TRUMP[deals.best], 1),
        _BEST_POINTS(POINTS[deals.best]),
    ]
    if deals.has_company:
        is_running_out = np.array(deals.tricks_left < deals.variant.cards_held)
        fields += [(deals.partner_winning, 1), (is_running_out, 1)]
    if deals.partner:
        fields += [(deals.has_signs, 1), (_SEAT_BITS @ deals.asked, len(Ask) * deals.seats)]
    if deals.sides > 2:
        fields += _race_fields(deals)
    for held, tells in zip(deals.held[1:], deals.tells[1:], strict=True):
        older = tells >> 2 * TELL_BITS
        in_two_tricks = LET_RICH_TRICK_GO << TELL_BITS | LET_RICH_TRICK_GO
        fields += [
            _TOP_TRUMP((held & deals.known) >> FIRST_TRUMP),
            (tells & 0xFFFF, 2 * TELL_BITS),
            (older & in_two_tricks != 0, 1),
            (older >> 2 * TELL_BITS & in_two_tricks != 0, 1),
        ]
    return fields


def habit_counts(deals: Deals) -> Floats | None:
    """In company, how the other seats have played so far, side by side: [deals, inputs]."""
    if not deals.has_company:
        return None
    by_side = (deals.habits[side or deals.sides :: deals.sides] for side in range(deals.sides))
    return np.concatenate([sum(map(counts_in, seats)) for seats in by_side if len(seats)]).T / 2


def kind_of(cards: Ints) -> Field:
    """How strong each card is, as a plain card or as a trump."""
    return _KIND[cards], _KIND_WIDTH


def passed_in(passes: Ints, suit_start: Ints | int) -> Field:
    return _PASSED[suit_bits(passes, suit_start)], _PASSED_WIDTH


def in_order(first: Ints, second: Ints, third: Ints) -> tuple[Ints, Ints, Ints]:
    """Sort three arrays element by element, much faster than `np.sort` does."""
    low, high = np.minimum(first, second), np.maximum(first, second)
    return np.minimum(low, third), np.maximum(low, np.minimum(high, third)), np.maximum(high, third)


def _race_fields(deals: Deals) -> list[Field]:
    """Among three it matters who is ahead, and which opponent is taking the trick."""
    leads = (_LEAD(lead + PACK_POINTS) for lead in deals.leads)
    return [*leads, (deals.best_seat, 2)]


def _unseen_fields(deals: Deals) -> list[Field]:
    unseen = deals.unseen
    swap_card = BIT[SWAPPED_FOR[deals.face_up]] * deals.has_swap
    return [
        (unseen >> FIRST_TRUMP, 10),
        UP_TO_SIX(count(unseen & TRUMPS)),
        UP_TO_THREE(count(unseen & PLAIN_ACES)),
        UP_TO_THREE(count(unseen & PLAIN_THREES)),
        FEW(count(unseen & PLAIN_COURTS)),
        (swap_card & unseen != 0, 1),
        (swap_card & deals.held[0] != 0, 1),
    ]


def _card_fields(deals: Deals) -> list[Field]:
    cards = deals.cards
    suit = suit_bits(deals.unseen, SUIT_START[cards])
    return [
        kind_of(cards),
        (suit >> 5, 5),
        FEW(count(suit)),
        FEW(count(HIGHER_IN_SUIT[cards] & deals.unseen)),
        *(passed_in(passes, SUIT_START[cards]) for passes in deals.passes[1:]),
    ]


def _kept_fields(deals: Deals) -> list[Field]:
    """The two cards that would be left, the cheaper first."""
    cards = deals.cards
    keys = np.full((deals.variant.cards_held, len(deals)), _BY_WORTH[NO_CARD])
    keys[: len(cards)] = _BY_WORTH[cards]
    one, other = keys[[1, 0, 0][: len(cards)]], keys[[2, 2, 1][: len(cards)]]
    kept = np.array([np.minimum(one, other), np.maximum(one, other)]) & 0xFF
    suits = SUIT_START[kept]
    described, width = joined(
        [
            kind_of(kept),
            (suit_bits(deals.unseen, suits) >> 8, 2),
            UP_TO_THREE(count(HIGHER_IN_SUIT[kept] & deals.unseen)),
            (takes(kept, deals.best), 1),
            (suits == SUIT_START[cards], 1),
        ]
    )
    return [(described[0], width), (described[1], width), (suits[0] == suits[1], 1)]


def _risks(deals: Deals, best: Ints) -> list[Floats]:
    """How many trumps, aces and threes, and cards that beat the best, an unseen hand holds."""
    unseen = deals.unseen
    share = len(deals.cards) / np.maximum(1, count(unseen))
    return [share * count(unseen & cards) for cards in (TRUMPS, PLAIN_HEAVY, BEATEN_BY[best])]


def _threat_fields(deals: Deals, best: Ints) -> list[Field]:
    """What threatens the best card in its own suit, once this one is played."""
    higher = HIGHER_IN_SUIT[best] & deals.unseen
    return [UP_TO_THREE(count(higher)), (higher & PLAIN_HEAVY != 0, 1)]


def _partner_fields(deals: Deals, best: Ints) -> list[Field]:
    """What is known of the partner's cards, by their signs or by sight."""
    shown, signed, higher = deals.shown, deals.signed, HIGHER_IN_SUIT[best]
    return [
        (shown >> FIRST_TRUMP, 10),
        UP_TO_THREE(count(shown & TRUMPS)),
        UP_TO_THREE(count(shown & PLAIN_HEAVY)),
        (shown & PLAIN_COURTS != 0, 1),
        (shown & higher != 0, 1),
        (shown & BEATEN_BY[best] != 0, 1),
        (signed & SMALL_TRUMPS != 0, 1),
        (signed & PLAIN_HEAVY != 0, 1),
        (deals.has_signs & (signed & TRUMPS == 0), 1),
        (signed & TRUMPS & BEATEN_BY[best] != 0, 1),
    ]
