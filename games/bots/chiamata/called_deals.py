"""Deals of chiamata in array form, from the first card on."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Self

import numpy as np

from games.bots.batched_rules import Deals
from games.bots.bitboards import BIT, FIRST_TRUMP, NO_CARD, POINTS, WHOLE_PACK, Bools, Ints, takes
from games.rules import Variant
from games.rules.cards import PACK_POINTS
from games.rules.chiamata.auction import USUAL_TARGET

VARIANT: Final = Variant.chiamata()
ROWS: Final = np.arange(VARIANT.players)[:, None]

# A seat's leanings are a byte each: what it has done that tells whose side it is on.
FED_THE_CALLER, FED_THE_OTHERS, BEAT_THE_CALLER, BEAT_THE_OTHERS, TRUMPS_PLAYED = range(0, 40, 8)


def leaning_of(cards: Ints, best: Ints, caller_is_winning: Bools, caller_is_to_come: Bools) -> Ints:
    """What playing each card to its trick adds to the player's leanings."""
    overtakes = takes(cards, best) & (best != NO_CARD)
    is_trump = cards >= FIRST_TRUMP
    given = POINTS[cards] * ~(overtakes & is_trump)
    fed = np.where(
        caller_is_winning & ~overtakes | caller_is_to_come, FED_THE_CALLER, FED_THE_OTHERS
    )
    beaten = np.where(caller_is_winning, BEAT_THE_CALLER, BEAT_THE_OTHERS)
    leaning: Ints = (given << fed) + (overtakes << beaten) + is_trump * (1 << TRUMPS_PLAYED)
    return leaning


@dataclass(frozen=True)
class CalledDeals(Deals):
    """Every seat is a side of its own, with its own points. The called card sorts them in camps."""

    has_secret_sides = True

    called: Ints
    target: Ints
    # These are [seats, deals].
    is_caller: Bools
    is_unmasked: Bools  # It has played the called card.
    bids: (
        Ints  # How far each seat went in the auction: 0 if it never bid, 1 for the ace, and so on.
    )
    leanings: Ints

    @classmethod
    def opening(cls, held: Ints, called: Ints, target: Ints, caller: Ints, bids: Ints) -> Self:
        """Row 0 leads."""
        zeros, zeros_by_seat = np.zeros_like(called), np.zeros_like(held)
        nobody = zeros_by_seat > 0
        return cls(
            variant=VARIANT,
            played=0,
            stock=zeros_by_seat[:0],
            live=zeros + WHOLE_PACK,
            best=zeros + NO_CARD,
            has_swap=nobody[0],
            held=held,
            called=called,
            target=target,
            is_caller=caller == ROWS,
            bids=bids,
            may_swap=nobody,
            signing=nobody,
            is_unmasked=nobody,
            turn=zeros,
            known=zeros,
            best_seat=zeros,
            pot=zeros,
            points=zeros_by_seat,
            tells=zeros_by_seat,
            passes=zeros_by_seat,
            habits=zeros_by_seat,
            asked=zeros_by_seat,
            styles=zeros_by_seat,
            leanings=zeros_by_seat,
        )

    @cached_property
    def is_holder(self) -> Bools:
        """Who was dealt the called card. The player may not know: see `friendship`."""
        is_holder: Bools = self.is_unmasked | (self.held & BIT[self.called] != 0)
        return is_holder

    @cached_property
    def camps(self) -> Ints:
        """1 on the caller's side, and -1 against it."""
        return np.where(self.is_caller | self.is_holder, np.int8(1), np.int8(-1))

    @property
    def leads(self) -> Ints:
        """Counted from the target, so that a side has won if it ends above 0."""
        lead = (self.camps * self.points).sum(axis=0) - 2 * (self.target - USUAL_TARGET) - 1
        leads: Ints = self.camps * lead
        return leads

    @cached_property
    def friendship(self) -> Ints:
        """What the player knows of each seat: 1 for a friend, -1 for a foe, 0 if it cannot tell."""
        knows_all = self.is_holder[0] | self.is_unmasked.any(axis=0)
        known: Ints = self.camps * self.camps[0] * (knows_all | self.is_caller | (ROWS == 0))
        return known

    @property
    def winners_friendship(self) -> Ints:
        """Of whoever is taking the open trick; 0 before it is led."""
        return self.of_the_best(self.friendship) * (self.position > 0)

    @property
    def friend_winning(self) -> Bools:
        return self.winners_friendship > 0

    @property
    def needed(self) -> Ints:
        """The points with which the player's side wins."""
        return np.where(self.camps[0] > 0, self.target, PACK_POINTS + 1 - self.target)

    @property
    def stakes(self) -> Ints:
        """The game points that each seat stands to win or lose, as [seats, deals]."""
        stakes: Ints = 1 + self.is_caller * (1 + 2 * self.is_holder)
        return stakes

    @property
    def game_points(self) -> Ints:
        """Of deals that are decided, as [seats, deals]."""
        taken = (self.points * (self.camps > 0)).sum(axis=0)
        points: Ints = np.sign(self.leads) * self.stakes * (1 + (taken % PACK_POINTS == 0))
        return points

    def result_of(self, seat: Ints | int) -> Ints:
        result: Ints = self.game_points[self.row_of_side(seat), np.arange(len(self))]
        return result

    def is_decided_for(self, seat: Ints) -> Bools:
        """A side that has no points yet may still lose double."""
        ours, theirs = ((self.points * (self.camps == camp)).any(axis=0) for camp in (1, -1))
        is_decided: Bools = super().is_decided_for(seat) & (ours & theirs | (not self.tricks_left))
        return is_decided

    def of_the_best(self, by_seat: Ints | Bools) -> Ints:
        found: Ints = by_seat[self.best_seat, np.arange(len(self))].astype(np.int64)
        return found

    def put(self, cards: Ints) -> Self:
        is_unmasked, leanings = self.is_unmasked.copy(), self.leanings.copy()
        is_unmasked[0] |= cards == self.called
        is_winning = self.of_the_best(self.is_caller) * self.position > 0
        is_to_come = self.is_caller[1 : self.seats - self.position].sum(axis=0) > 0
        leanings[0] += leaning_of(cards, self.best, is_winning, is_to_come)
        return Deals.put(replace(self, is_unmasked=is_unmasked, leanings=leanings), cards)

    @property
    def _by_seat(self) -> tuple[str, ...]:
        return "held", "points", "tells", "styles", "is_caller", "is_unmasked", "bids", "leanings"
