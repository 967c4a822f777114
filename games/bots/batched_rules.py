"""The rules in array form: many deals, all at the same card of the hand, played in step.

The last axis of every array runs over the deals. Seats are counted from the one to play, so row 0
is always the player, and row 1 the opponent who plays next.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, Final, Self

import numpy as np

from games.bots.batched_sides import are_partners, same_side
from games.bots.bitboards import (
    BIT,
    NAMED_TRUMPS,
    NO_CARD,
    PLAIN_BLANKS,
    PLAIN_COURTS,
    POINTS,
    SWAPPED_FOR,
    Bools,
    Ints,
    cards_in,
    signed_as,
    takes,
)
from games.bots.card_evidence import read_play, remember
from games.bots.tendency_tallies import habit_of
from games.rules import Variant
from games.rules.cards import PACK_POINTS

_BY_SEAT: Final = ("held", "points", "may_swap", "tells", "passes", "styles")
_BY_SEAT_IN_COMPANY: Final = (*_BY_SEAT, "habits", "asked", "signing")
_TWO_CAMPS: Final = np.array([[1], [-1]], np.int8)


class Style(IntEnum):
    HARD = 0
    MEDIUM = 1
    EAGER = 2  # Judges as Medium does, but like Easy it can hardly let a trick go.
    EASY = 3


@dataclass(frozen=True)
class Deals:
    has_secret_sides = False

    variant: Variant  # For seats, sides and cards held. The rules of the swap go by deal.
    played: int  # How many cards have been played.
    turn: Ints  # The seat to play, as the rule book numbers it.
    stock: Ints  # [cards, deals] in drawing order, so the face-up card is last.
    live: Ints  # The cards not yet played.
    known: Ints  # The cards that everybody saw go to a seat.
    has_swap: Bools
    best: Ints  # The card that is taking the open trick, or NO_CARD.
    best_seat: Ints  # The row of the seat that played it.
    pot: Ints  # The points in the open trick.
    # These are [seats, deals]; partners have equal points and the same right to swap.
    held: Ints
    points: Ints
    may_swap: Bools
    tells: Ints
    passes: Ints
    habits: Ints
    asked: Ints  # What each seat's partner has called in the open trick, as in ASKED.
    signing: Bools
    styles: Ints  # The `Style` of each seat. A view does not say, so Hard has to imagine it.

    @classmethod
    def deal(cls, decks: Ints, variants: Sequence[Variant]) -> Self:
        """Deal decks [cards, deals], whose turned card must be a trump. Seat 0 leads.

        There is a variant for each deck, and all are for the same number of players.
        """
        variant, size = variants[0], len(variants)
        seats, dealt = variant.players, variant.cards_held * variant.players
        has_swap = np.array([each.has_swap for each in variants])
        trick_before_swap = np.array([each.trick_before_swap for each in variants])
        zeros, zeros_by_seat = np.zeros(size, np.int64), np.zeros((seats, size), np.int64)
        return cls(
            variant=variant,
            played=0,
            turn=zeros,
            stock=np.roll(decks[dealt:], -1, axis=0),
            live=BIT[decks].sum(axis=0),
            known=zeros,
            has_swap=has_swap,
            best=zeros + NO_CARD,
            best_seat=zeros,
            pot=zeros,
            held=BIT[decks[:dealt]].reshape(seats, variant.cards_held, size).sum(axis=1),
            points=zeros_by_seat,
            may_swap=np.tile(has_swap & ~trick_before_swap, (seats, 1)),
            tells=zeros_by_seat,
            passes=zeros_by_seat,
            habits=zeros_by_seat,
            asked=zeros_by_seat,
            signing=np.tile([each.signs for each in variants], (seats, 1)),
            styles=zeros_by_seat,
        )

    def __len__(self) -> int:
        return len(self.turn)

    @property
    def seats(self) -> int:
        return len(self.held)

    @property
    def sides(self) -> int:
        """The first so many rows are a seat of each side."""
        return len(self.variant.sides)

    @property
    def has_company(self) -> bool:
        """Whether there are several other seats, whose ways of playing are worth telling apart."""
        return self.seats > 2

    @property
    def position(self) -> int:
        """How many cards the open trick has."""
        return self.played % self.seats

    @property
    def is_last_to_play(self) -> bool:
        return self.position == self.seats - 1

    @property
    def tricks_left(self) -> int:
        return self.variant.tricks_in_hand - self.played // self.seats

    @property
    def face_up(self) -> Ints:
        return self.stock[-1] if len(self.stock) else np.full(len(self), NO_CARD)

    @property
    def partner(self) -> int:
        """The partner's row in pairs. Anybody else is their own."""
        return self.variant.partner_of(0) or 0

    @property
    def partner_plays_later(self) -> bool:
        return self.variant.partner_plays_later(self.position)

    @property
    def camps(self) -> Ints | None:
        """Where one camp's gain is the other's loss: 1 or -1 for each side, as [sides, deals]."""
        return _TWO_CAMPS if self.sides == 2 else None

    @property
    def leads(self) -> Ints:
        """How far each side is ahead of the best of the others, as [sides, deals]."""
        points = self.points[: self.sides]
        runner_up, most = np.sort(points, axis=0)[-2:]
        leads: Ints = points - np.where(points == most, runner_up, most)
        return leads

    @property
    def settled(self) -> Ints:
        """1 for a side that has won the hand already and -1 for one that has lost, as `leads`."""
        leads, in_play = self.leads, PACK_POINTS - self.points[: self.sides].sum(axis=0)
        settled: Ints = np.sign(leads) * (np.abs(leads) > in_play)
        return settled

    @cached_property
    def partner_winning(self) -> Bools:
        return are_partners(self.variant, self.best_seat, 0)

    @property
    def friend_winning(self) -> Bools:
        """Whether the open trick is going to a seat that the player knows to be on its side."""
        return self.partner_winning

    @cached_property
    def cards(self) -> Ints:
        """What the player holds, as [cards, deals]."""
        return cards_in(self.held[0], min(self.variant.cards_held, self.tricks_left))

    @cached_property
    def has_signs(self) -> Bools:
        """Whether the player gets its partner's signs now."""
        has_signs: Bools = self.signing[0] & (self.played >= self.seats and len(self.stock) > 0)
        return has_signs

    @cached_property
    def signed(self) -> Ints:
        """The cards that have one of the partner's signs."""
        return signed_as(self.held[self.partner] * self.has_signs)

    @cached_property
    def shown(self) -> Ints:
        """The partner's cards that the player can name: by their signs, and at last by sight."""
        if not self.partner:
            return np.zeros_like(self.live)
        return self.signed & NAMED_TRUMPS if len(self.stock) else self.held[self.partner]

    @property
    def partner_may_hold(self) -> Ints:
        if self.partner and not len(self.stock):
            return self.shown
        fitting = self.unseen & (self.signed | PLAIN_BLANKS | PLAIN_COURTS)
        return np.where(self.has_signs, self.shown | fitting, self.unseen)

    @cached_property
    def unseen(self) -> Ints:
        """The cards that are not on show to the player."""
        unseen: Ints = self.live & ~(self.held[0] | self.shown | BIT[self.face_up])
        return unseen

    def select(self, which: Ints) -> Self:
        """These deals, in this order; one may be named many times."""
        names = self._by_deal
        return replace(self, **{name: getattr(self, name).take(which, axis=-1) for name in names})

    def join(self, *others: Self) -> Self:
        """These deals, and then others that are at the same card."""
        arrays: dict[str, Any] = {
            name: np.concatenate([getattr(each, name) for each in (self, *others)], axis=-1)
            for name in self._by_deal
        }
        return replace(self, **arrays)

    def repeat(self, times: int) -> Self:
        """All the deals, then all of them again."""
        return self.select(np.tile(np.arange(len(self)), times))

    def swap(self, wanted: Bools | bool = True) -> Self:
        """Swap for the face-up card wherever the player can and wants to."""
        given = SWAPPED_FOR[self.face_up]
        swaps = (self.held[0] & BIT[given] != 0) & self.may_swap[0] & wanted
        if not swaps.any():
            return self
        took, gave = BIT[self.face_up] * swaps, BIT[given] * swaps
        held, stock = self.held.copy(), self.stock.copy()
        held[0] ^= took | gave
        stock[-1, swaps] = given[swaps]
        return replace(self, held=held, stock=stock, known=self.known & ~gave | took)

    def swap_all(self) -> Self:
        """Take every swap on offer: the 7 that is given may at once be taken back with the 2."""
        swapped = self.swap()
        return self if swapped is self else swapped.swap()

    def play(self, cards: Ints) -> Self:
        return self.put(cards).draw()

    def put(self, cards: Ints) -> Self:
        """Play a card in each deal, and collect the trick if that ends it. Nobody draws yet."""
        held, tells, passes = self.held.copy(), self.tells.copy(), self.passes.copy()
        held[0] ^= BIT[cards]
        tell, passed = read_play(cards, self.best, self.pot, self.partner_winning)
        tells[0], passes[0] = remember(tells[0], passes[0], tell, passed)
        taken, habits = takes(cards, self.best), self.habits
        if self.has_company:
            habits = habits.copy()
            is_last = self.is_last_to_play
            habits[0] += habit_of(cards, self.best, self.pot, self.partner_winning, is_last)
        after = replace(
            self,
            played=self.played + 1,
            live=self.live ^ BIT[cards],
            best=np.where(taken, cards, self.best),
            best_seat=self.best_seat * ~taken,
            pot=self.pot + POINTS[cards],
            held=held,
            tells=tells,
            passes=passes,
            habits=habits,
        )
        return after._collect() if self.is_last_to_play else after._pass_turn(1)

    def draw(self) -> Self:
        """After a trick the winner draws first and the others follow in turn."""
        if self.position or not len(self.stock):
            return self
        drawn, stock = BIT[self.stock[: self.seats]], self.stock[self.seats :]
        known = self.known if len(stock) else self.known | drawn[-1]
        return replace(self, held=self.held | drawn, stock=stock, known=known)

    def _collect(self) -> Self:
        won = same_side(self.variant, np.arange(self.seats)[:, None], self.best_seat)
        return replace(
            self,
            best=np.full(len(self), NO_CARD),
            pot=np.zeros_like(self.pot),
            points=self.points + won * self.pot,
            may_swap=self.may_swap | won & self.has_swap,
            asked=np.zeros_like(self.asked),
        )._pass_turn(self.best_seat)

    def _pass_turn(self, row: Ints | int) -> Self:
        rows = (np.arange(self.seats)[:, None] + row) % self.seats
        cells = rows * len(self) + np.arange(len(self))
        return replace(
            self,
            turn=(self.turn + row) % self.seats,
            best_seat=(self.best_seat - row) % self.seats,
            **{name: getattr(self, name).take(cells) for name in self._by_seat},
        )

    @property
    def _by_deal(self) -> set[str]:
        return self.__dataclass_fields__.keys() - {"variant", "played"}

    @property
    def _by_seat(self) -> tuple[str, ...]:
        """The fields that turn with the table."""
        return _BY_SEAT_IN_COMPANY if self.has_company else _BY_SEAT

    def row_of_side(self, seat: Ints | int) -> Ints:
        """In each deal, the first row that is of this seat's side."""
        return (seat - self.turn) % self.sides

    def lead_of(self, seat: Ints | int) -> Ints:
        lead: Ints = self.leads[self.row_of_side(seat), np.arange(len(self))]
        return lead

    def result_of(self, seat: Ints | int) -> Ints:
        """Of deals that are decided: 1 if the seat won, -1 if it lost, 0 for a tie."""
        return np.sign(self.lead_of(seat))

    def is_decided_for(self, seat: Ints) -> Bools:
        """Whether the cards still to be played cannot change the seat's result."""
        is_settled: Bools = self.settled[self.row_of_side(seat), np.arange(len(self))] != 0
        return is_settled | (not self.tricks_left)

    def cards_at(self, places: Ints) -> Ints:
        """In each deal, the card at this place among `cards`."""
        cards: Ints = self.cards[places, np.arange(len(self))]
        return cards
