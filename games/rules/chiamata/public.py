"""The part of a hand of chiamata that everybody can see. It never tells who holds a card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from games.rules.cards import PACK_POINTS, SWAP, AnyMove, Bid, Card, Suit
from games.rules.chiamata.auction import THROW_IN, Auction
from games.rules.chiamata.stakes import stake_at
from games.rules.errors import IllegalMoveError, MalformedError, quoted
from games.rules.trick_play import TrickPlay
from games.rules.tricks import Trick

if TYPE_CHECKING:
    from games.rules.variant import Variant


@dataclass(frozen=True, slots=True)
class ChiamataPublic(TrickPlay):
    variant: "Variant"
    leader: int  # Of the auction, and of the first trick.
    auction: Auction
    turn: int
    moves: tuple[Card | Bid, ...]
    trick: tuple[Card, ...]
    tricks: tuple[Trick, ...]
    points: tuple[int, ...]  # By seat: by side they would give the partner away.
    partner: int | None = None  # Once the called card is played. The caller, if alone.
    is_doubled: bool = False  # A deal has been thrown in since the last hand that was played.

    @classmethod
    def opening(cls, variant: "Variant", leader: int) -> Self:
        if not variant.is_chiamata:
            raise MalformedError("only chiamata has an auction")
        if leader not in variant.seats:
            raise MalformedError(f"there is no seat {quoted(leader)} to lead")
        return cls(variant, leader, Auction(leader), leader, (), (), (), (0,) * variant.players)

    @property
    def trump(self) -> Suit | None:
        return self.auction.trump

    @property
    def is_over(self) -> bool:
        return self.auction.is_passed_out or not self.tricks_left

    @property
    def callers(self) -> set[int]:
        """The seats that everybody knows to be on the caller's side."""
        return {seat for seat in (self.auction.caller, self.partner) if seat is not None}

    @property
    def callers_points(self) -> int:
        return sum(self.points[seat] for seat in self.callers)

    @property
    def stake(self) -> int:
        """What the house rules multiply the game points by, going by the highest bid so far."""
        return self.stake_for(self.auction.target)

    def stake_for(self, target: int) -> int:
        return (stake_at(target) if self.variant.doubling else 1) * (1 + self.is_doubled)

    @property
    def doubles_next(self) -> bool:
        """Deals thrown in or passed hand on one doubling, however many there are."""
        return self.auction.is_thrown_in or (self.is_doubled and self.auction.is_passed_out)

    @property
    def result(self) -> tuple[int, ...]:
        """The game points."""
        caller, taken = self.auction.caller, self.callers_points
        if caller is None:
            return (0,) * self.variant.players
        stake = self.stake if taken >= self.auction.target else -self.stake
        stake *= 2 if taken in (0, PACK_POINTS) else 1
        scores = [stake if seat in self.callers else -stake for seat in self.variant.seats]
        # What the others pay or are paid: twice the stake, or four times alone.
        scores[caller] -= sum(scores)
        return tuple(scores)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.result) if score > 0)

    def is_decided_by(self, points: Sequence[int]) -> bool:
        taken = sum(points[seat] for seat in self.callers)
        return not taken < self.auction.target <= taken + PACK_POINTS - sum(points)

    def after(self, move: AnyMove) -> "ChiamataPublic":
        """Follow a move as an onlooker would. Only the hand knows if a card was held."""
        if self.is_over:
            raise IllegalMoveError("the hand is already over")
        if isinstance(move, Card):
            return self._after_card(move)
        if move == SWAP:
            raise IllegalMoveError("chiamata has no swap")
        if move == THROW_IN and not self.variant.throwing_in:
            raise IllegalMoveError("this table does not throw deals in")
        auction = self.auction.thrown_in() if move == THROW_IN else self.auction.after(Bid(move))
        turn = self.leader if auction.trump else auction.turn
        return replace(self, auction=auction, turn=turn, moves=(*self.moves, Bid(move)))

    def _after_card(self, card: Card) -> "ChiamataPublic":
        auction = self.auction
        if auction.trump is None:
            raise IllegalMoveError("no card is played until trumps are named")
        partner = self.turn if card == auction.called else self.partner
        turn, trick, tricks, points = self._with_card(card, auction.trump)
        moves = (*self.moves, card)
        return ChiamataPublic(
            self.variant,
            self.leader,
            auction,
            turn,
            moves,
            trick,
            tricks,
            points,
            partner,
            self.is_doubled,
        )
