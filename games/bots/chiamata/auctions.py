"""The auction in array form. Seats count from the leader, and suits are in the pack's order.

A bot weighs five options: to pass, or to bid for one of the four suits. For a suit it makes the
least bid that calls a card it lacks. Once it has won, the same options name trumps.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Self

import numpy as np

from games.bots.bitboards import FIRST_TRUMP, NO_CARD, SUIT_SIZE, WHOLE_PACK, Bools, Ints, suit_bits
from games.bots.chiamata.called_deals import ROWS, CalledDeals
from games.rules import Bid, Suit
from games.rules.cards import WEAKEST_FIRST
from games.rules.chiamata.auction import BIDS, OFFERS, PASS, TRUMPS_NAMED
from games.rules.chiamata.stakes import stake_at

NOBODY = NO_BID = NO_SUIT = -1
PASSING: Final = len(Suit)  # The option that follows those of the suits.
SUIT_STARTS: Final = np.arange(0, NO_CARD, SUIT_SIZE)[:, None]

# By a bid's place among BIDS.
CALLED_STRENGTH: Final = np.array([WEAKEST_FIRST.index(offer.rank) for offer in OFFERS.values()])
TARGETS: Final = np.array([offer.target for offer in OFFERS.values()])
STAKES: Final = np.array([stake_at(offer.target) for offer in OFFERS.values()], np.int8)
# Training seldom sees a higher one, so a bot lets anybody have it for more.
HIGHEST_LEVEL: Final = BIDS.index(Bid("bid:80"))
_SEATS: Final = len(ROWS)
_SUIT_NAMED: Final = {move: suit for suit, move in enumerate(TRUMPS_NAMED)}


def _least_bid(suit: int, level: int) -> int:
    ranks = range(level + 1, SUIT_SIZE)
    lacking = (each for each in ranks if not suit >> CALLED_STRENGTH[each] & 1)
    return next(lacking, max(level + 1, SUIT_SIZE))


# By the ten bits of a suit, and by the level to beat plus one, as far as the two.
_LEAST_BID: Final = np.array(
    [[_least_bid(suit, level) for level in range(-1, SUIT_SIZE)] for suit in range(1 << SUIT_SIZE)]
)


@dataclass(frozen=True)
class Auctions:
    turn: Ints
    level: Ints  # The place of the highest bid among BIDS, or NO_BID.
    caller: Ints  # Or NOBODY.
    suit: Ints  # The one named, or NO_SUIT.
    doubling: Bools
    # These are [seats, auctions].
    held: Ints
    passed: Bools
    bids: Ints  # Each seat's last level, plus one.
    styles: Ints

    @classmethod
    def opening(cls, held: Ints, doubling: bool = False) -> Self:
        zeros = np.zeros_like(held)
        none = zeros[0] - 1
        doubles = np.full(len(none), doubling)
        return cls(zeros[0], none, none, none, doubles, held, zeros > 0, zeros, zeros)

    def __len__(self) -> int:
        return len(self.turn)

    def select(self, which: Ints) -> Self:
        names = self.__dataclass_fields__
        return replace(self, **{name: getattr(self, name).take(which, axis=-1) for name in names})

    @property
    def is_over(self) -> Bools:
        is_over: Bools = (self.suit != NO_SUIT) | self.passed.all(axis=0)
        return is_over

    @cached_property
    def is_naming(self) -> Bools:
        is_naming: Bools = self.turn == self.caller
        return is_naming

    def from_the_player(self, by_seat: Ints | Bools) -> Ints:
        """The rows turned so that the seat to speak is first."""
        turned: Ints = by_seat[(self.turn + ROWS) % _SEATS, np.arange(len(self))].astype(np.int64)
        return turned

    @cached_property
    def suits(self) -> Ints:
        """What the player holds, as [suits, auctions]."""
        return suit_bits(self.held[self.turn, np.arange(len(self))], SUIT_STARTS)

    @cached_property
    def levels(self) -> Ints:
        """What the option of each suit would play for, as [suits, auctions]."""
        least = np.maximum(
            _LEAST_BID[self.suits, np.minimum(self.level + 1, SUIT_SIZE)], self.level + 1
        )
        return np.where(self.is_naming, self.level, np.minimum(least, len(BIDS) - 1))

    @property
    def allowed(self) -> Bools:
        """An array [options, auctions]."""
        return np.vstack([self.is_naming | (self.levels <= HIGHEST_LEVEL), ~self.is_naming])

    @property
    def stakes(self) -> Ints:
        """Of each option, as [options, auctions]. A pass plays for that of the highest bid."""
        levels = np.vstack([self.levels, np.maximum(self.level, 0)])
        return np.where(self.doubling, STAKES[levels], 1)

    @property
    def raises(self) -> Ints:
        """What each option would add to the stake, as [options, auctions]."""
        raises: Ints = self.stakes - self.stakes[PASSING]
        return raises

    def level_of(self, options: Ints) -> Ints:
        levels = self.levels[options % PASSING, np.arange(len(self))]
        return np.where(options == PASSING, NO_BID, levels)

    def move_of(self, option: int) -> Bid:
        """In the first auction."""
        if option == PASSING:
            return PASS
        return tuple(TRUMPS_NAMED)[option] if self.is_naming[0] else BIDS[self.levels[option, 0]]

    def after_moves(self, *moves: Bid) -> Self:
        """All the auctions after the first move, then after the next."""
        levels = [BIDS.index(move) if move in OFFERS else NO_BID for move in moves]
        suits = [_SUIT_NAMED.get(move, NO_SUIT) for move in moves]
        auctions = self.select(np.tile(np.arange(len(self)), len(moves))) if moves[1:] else self
        return auctions.after(np.repeat(levels, len(self)), np.repeat(suits, len(self)))

    def after(self, levels: Ints, suits: Ints) -> Self:
        """Each player bids its level, or passes with NO_BID. A caller names its suit instead."""
        speaks = ~self.is_over & ~self.is_naming
        bids, is_player = speaks & (levels != NO_BID), self.turn == ROWS
        passed = self.passed | is_player & speaks & ~bids
        later = (self.turn + 1 + ROWS) % _SEATS
        each = np.arange(len(self))
        following = later[passed[later, each].argmin(axis=0), each]
        return replace(
            self,
            turn=np.where(speaks, following, self.turn),
            level=np.where(bids, levels, self.level),
            caller=np.where(bids, self.turn, self.caller),
            suit=np.where(self.is_over | speaks, self.suit, suits),
            passed=passed,
            bids=np.where(is_player & bids, levels + 1, self.bids),
        )

    def finished(self, speak: Callable[[Self, Ints], tuple[Ints, Ints]]) -> Self:
        """`speak` gets the open auctions and their places, and gives their levels and suits."""
        auctions = self
        while len(still_open := np.flatnonzero(~auctions.is_over)):
            levels, suits = np.zeros((2, len(self)), np.int64)
            levels[still_open], suits[still_open] = speak(auctions.select(still_open), still_open)
            auctions = auctions.after(levels, suits)
        return auctions

    def contracts(self) -> tuple[CalledDeals, Ints]:
        """The deals in which trumps were named, and their places among the auctions."""
        places = np.flatnonzero(self.suit != NO_SUIT)
        won = self.select(places)
        shift = FIRST_TRUMP - SUIT_SIZE * won.suit  # Turns the pack round until trumps are last.
        held = (won.held & WHOLE_PACK >> shift) << shift | won.held >> NO_CARD - shift
        called = FIRST_TRUMP + CALLED_STRENGTH[won.level]
        deals = CalledDeals.opening(held, called, TARGETS[won.level], won.caller, won.bids)
        return replace(deals, styles=won.styles), places
