"""Chiamata described to Hard's networks: an option in the auction, a card, and a whole deal."""

from typing import Final

import numpy as np

from games.bots.batched_rules import Style
from games.bots.bitboards import (
    BEATEN_BY,
    BIT,
    FIRST_TRUMP,
    HEAVY,
    HIGHER_IN_SUIT,
    PLAIN_ACES,
    PLAIN_BLANKS,
    PLAIN_COURTS,
    PLAIN_HEAVY,
    PLAIN_THREES,
    POINTS,
    STRENGTH,
    SUIT_POINTS,
    SUIT_START,
    TRUMPS,
    Floats,
    Ints,
    count,
    points_in,
    suit_bits,
    takes,
)
from games.bots.chiamata.auctions import CALLED_STRENGTH, SUIT_STARTS, TARGETS, Auctions
from games.bots.chiamata.called_deals import (
    BEAT_THE_CALLER,
    BEAT_THE_OTHERS,
    FED_THE_CALLER,
    FED_THE_OTHERS,
    ROWS,
    TRUMPS_PLAYED,
    CalledDeals,
)
from games.bots.chiamata.heuristics import suit_worths, trust
from games.bots.learned.card_features import FEW, STAKE, UP_TO_SIX, UP_TO_THREE, in_order, kind_of
from games.bots.learned.input_encoding import Field, Thermometer, encode, joined
from games.rules.cards import PACK_POINTS
from games.rules.chiamata.auction import USUAL_TARGET

_UP_TO_TWO: Final = Thermometer(1, 2)
_UP_TO_FOUR: Final = Thermometer(1, 2, 3, 4)
_UP_TO_FIVE: Final = Thermometer(1, 2, 3, 4, 5)
_TRICKS: Final = Thermometer(2, 3, 4, 5, 6, 7, 8)
_LEVEL: Final = Thermometer(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 14, 18)
_BID: Final = Thermometer(1, 3, 6)
_GIVEN: Final = Thermometer(3, 10, 20)
_STILL_NEEDED: Final = Thermometer(1, 3, 5, 9, 12, 16, 22, 30, 40, 52)
_CALLED: Final = Thermometer(1, 5, 7, 8, 9)
_BEST_STRENGTH: Final = Thermometer(5, 7, 8, 9)
# For each suit, the other three.
_OTHER_SUITS: Final = np.array([[1, 0, 0, 0], [2, 2, 1, 1], [3, 3, 3, 2]])


def bid_features(auctions: Auctions) -> Floats:
    """An array [options, auctions, inputs]. A pass is described by the best suit it gives up."""
    each, best = np.arange(len(auctions)), suit_worths(auctions).argmax(axis=0)
    suits = np.vstack([np.indices(auctions.suits.shape)[0], best])
    trumps, levels = auctions.suits[suits, each], auctions.levels[suits, each]
    called = 1 << CALLED_STRENGTH[levels]
    others = auctions.suits[_OTHER_SUITS[:, suits], each]
    described, width = joined([FEW(count(others)), (others >> 5, 5)])
    seats, seat_width = joined(
        [
            (auctions.from_the_player(auctions.passed), 1),
            (auctions.from_the_player(auctions.caller == ROWS), 1),
            _BID(auctions.from_the_player(auctions.bids)),
        ]
    )
    numbers = [
        (TARGETS[levels] - USUAL_TARGET) / 10,
        SUIT_POINTS[trumps | called] / 15 - 1,
        SUIT_POINTS[others].sum(axis=0) / 20,
    ]
    fields = [
        (len(suits) - 1 == ROWS, 1),
        (auctions.is_naming, 1),
        (trumps, 10),
        ((trumps | called) >> 5, 5),
        UP_TO_SIX(count(trumps)),
        (trumps & called != 0, 1),
        _LEVEL(levels + 1),
        _LEVEL(auctions.level + 1),
        _UP_TO_FOUR(auctions.turn),
        _UP_TO_FOUR(auctions.passed.sum(axis=0)),
        *((suit, width) for suit in in_order(*described)),
        *((seat, seat_width) for seat in seats),
    ]
    return encode(numbers, None, fields, suits.shape)


def card_features(deals: CalledDeals) -> Floats:
    """An array [cards, deals, inputs]. All of it follows from the seat's view."""
    cards, unseen, friendship = deals.cards, deals.unseen, deals.friendship
    taken, kept = takes(cards, deals.best), deals.held[0] ^ BIT[cards]
    best, stake = np.where(taken, cards, deals.best), deals.pot + POINTS[cards]
    friendly, is_to_come = trust(deals), (ROWS > 0) & (deals.seats - deals.position > ROWS)
    ours, theirs = ((deals.points * (friendship == camp)).sum(axis=0) for camp in (1, -1))
    needed, they_need = deals.needed - ours, PACK_POINTS + 1 - deals.needed - theirs
    is_ours = np.where(taken, 1, deals.winners_friendship)
    suit, above = suit_bits(unseen, SUIT_START[cards]), BEATEN_BY[best] & unseen
    numbers = [
        needed / 40 - 1,
        they_need / 40 - 1,
        (deals.points * (2 * friendly - 1)).sum(axis=0) / 30,
        points_in(unseen) / 40 - 1,
        stake / 15,
        np.where(taken, 1, friendly[deals.best_seat, np.arange(len(deals))]),
        *(deals.points[1:] / 30),
        *friendly[1:],
    ]
    seats, width = joined(
        [(friendship > 0, 1), (friendship < 0, 1), (deals.is_caller, 1), *_conduct(deals)]
    )
    fields = [
        *_table_fields(deals),
        *((seat, width) for seat in seats[1:]),
        (deals.is_caller[0], 1),
        (deals.is_holder[0], 1),
        (deals.held[0] & BIT[deals.called] != 0, 1),
        ((deals.is_caller & is_to_come).any(axis=0), 1),
        *(_UP_TO_TWO(((friendship == camp) & is_to_come).sum(axis=0)) for camp in (1, 0, -1)),
        (deals.of_the_best(deals.is_caller) * deals.position > 0, 1),
        (is_ours > 0, 1),
        (is_ours < 0, 1),
        (taken, 1),
        (cards == deals.called, 1),
        STAKE(stake),
        _STILL_NEEDED((needed - stake).clip(0)),
        _STILL_NEEDED((they_need - stake).clip(0)),
        kind_of(cards),
        (suit >> 7, 3),
        UP_TO_THREE(count(suit_bits(kept, SUIT_START[cards]))),
        FEW(count(above & TRUMPS)),
        _UP_TO_TWO(count(above & ~TRUMPS)),
        (above & PLAIN_HEAVY != 0, 1),
        (above & BIT[deals.called] != 0, 1),
        (unseen >> FIRST_TRUMP, 10),
        UP_TO_SIX(count(unseen & TRUMPS)),
        UP_TO_SIX(count(unseen & PLAIN_HEAVY)),
        *_holding(kept),
        (kept & BEATEN_BY[deals.best] != 0, 1),
    ]
    return encode(numbers, None, fields, cards.shape)


def belief_features(deals: CalledDeals) -> Floats:
    """The position, and how each other seat has bid and played."""
    conduct, width = joined(_conduct(deals))
    return _position(deals, [(seat, width) for seat in conduct[1:]])


def critic_features(deals: CalledDeals) -> Floats:
    """The position, and who plays each seat."""
    return _position(deals, [(1 << style >> 1, len(Style) - 1) for style in deals.styles])


def _position(deals: CalledDeals, more: list[Field]) -> Floats:
    """An array [deals, inputs], with every seat's cards. It speaks for the caller's side."""
    held, is_calling = deals.held, deals.camps > 0
    camps = np.array([(held * camp).sum(axis=0) for camp in (is_calling, ~is_calling)])
    ours, theirs = ((deals.points * camp).sum(axis=0) for camp in (is_calling, ~is_calling))
    needed, they_need = deals.target - ours, PACK_POINTS + 1 - deals.target - theirs
    is_to_come = deals.seats - deals.position > ROWS
    can_take = is_to_come & (held & BEATEN_BY[deals.best] != 0)
    is_taking = deals.of_the_best(is_calling) * deals.position > 0
    numbers = [needed / 40 - 1, they_need / 40 - 1, deals.pot / 10, *(points_in(camps) / 40 - 1)]
    seats, width = joined(
        [
            (is_calling, 1),
            (deals.is_caller, 1),
            *_holding(held),
            (can_take, 1),
            (held & HIGHER_IN_SUIT[deals.best] & PLAIN_HEAVY != 0, 1),
        ]
    )
    sides, side_width = joined(
        [
            (camps >> FIRST_TRUMP, 10),
            UP_TO_SIX(count(camps & TRUMPS)),
            _UP_TO_FOUR(count(camps & PLAIN_HEAVY)),
        ]
    )
    suits, suit_width = joined([(suit_bits(camp, SUIT_STARTS[:-1]) >> 7, 3) for camp in camps])
    fields = [
        *_table_fields(deals),
        (is_taking, 1),
        *(((can_take & camp).any(axis=0), 1) for camp in (is_calling, ~is_calling)),
        STAKE(deals.pot),
        _STILL_NEEDED((needed - deals.pot * is_taking).clip(0)),
        _STILL_NEEDED((they_need - deals.pot * ~is_taking).clip(0)),
        *((seat, width) for seat in seats),
        *((side, side_width) for side in sides),
        *((suit, suit_width) for suit in in_order(*suits)),
        *more,
    ]
    return encode(numbers, None, fields, (len(deals),))


def _table_fields(deals: CalledDeals) -> list[Field]:
    return [
        _TRICKS(np.array(deals.tricks_left)),
        _UP_TO_FOUR(np.array(deals.position)),
        (1 << deals.best_seat >> 1, deals.seats - 1),
        (BIT[deals.best] & TRUMPS != 0, 1),
        _BEST_STRENGTH(STRENGTH[deals.best]),
        (deals.pot >= HEAVY, 1),
        _CALLED(STRENGTH[deals.called]),
        (deals.is_unmasked.any(axis=0), 1),
    ]


def _holding(held: Ints) -> list[Field]:
    return [
        (held >> FIRST_TRUMP + 5, 5),
        (held >> FIRST_TRUMP + 3 & 3 != 0, 1),
        _UP_TO_FIVE(count(held & TRUMPS)),
        _UP_TO_TWO(count(held & PLAIN_ACES)),
        _UP_TO_TWO(count(held & PLAIN_THREES)),
        UP_TO_THREE(count(held & PLAIN_COURTS)),
        UP_TO_THREE(count(held & PLAIN_BLANKS)),
    ]


def _conduct(deals: CalledDeals) -> list[Field]:
    """What each seat has given away, as fields of [seats, deals]."""
    leanings = deals.leanings
    return [
        _BID(deals.bids),
        _GIVEN(leanings >> FED_THE_CALLER & 0xFF),
        _GIVEN(leanings >> FED_THE_OTHERS & 0xFF),
        (leanings >> BEAT_THE_CALLER & 0xFF > 0, 1),
        (leanings >> BEAT_THE_OTHERS & 0xFF > 0, 1),
        _UP_TO_TWO(leanings >> TRUMPS_PLAYED),
        (deals.tells >> 1 & 0b11111, 5),
    ]
