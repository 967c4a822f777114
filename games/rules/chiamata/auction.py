"""The auction, which settles who calls, the card called, trumps and the target."""

from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from games.rules.cards import PACK_POINTS, WEAKEST_FIRST, Bid, Card, Rank, Suit
from games.rules.errors import IllegalMoveError

SEATS: Final = 5
USUAL_TARGET: Final = PACK_POINTS // 2 + 1


class Offer(NamedTuple):
    rank: Rank
    target: int = USUAL_TARGET


PASS: Final = Bid("pass")
THROW_IN: Final = Bid("throw")  # A house rule, open only to a poor hand, so never in `legal` here.
# In rising order: each rank from the ace down, and then the two at ever higher targets.
OFFERS: Final = {
    **{Bid(f"bid:{rank}"): Offer(rank) for rank in reversed(WEAKEST_FIRST)},
    **{Bid(f"bid:{n}"): Offer(Rank.TWO, n) for n in range(USUAL_TARGET + 1, PACK_POINTS + 1)},
}
BIDS: Final = tuple(OFFERS)
TRUMPS_NAMED: Final = {Bid(f"trump:{suit}"): suit for suit in Suit}


@dataclass(frozen=True, slots=True)
class Auction:
    turn: int
    said: tuple[tuple[int, Bid], ...] = ()  # Each with its seat.
    passed: frozenset[int] = frozenset()
    level: int = -1  # The place of the highest bid among BIDS.
    caller: int | None = None  # Who made that bid.
    trump: Suit | None = None

    @property
    def offer(self) -> Offer | None:
        return None if self.caller is None else OFFERS[BIDS[self.level]]

    @property
    def called(self) -> Card | None:
        return Card.of(self.offer.rank, self.trump) if self.offer and self.trump else None

    @property
    def target(self) -> int:
        return self.offer.target if self.offer else USUAL_TARGET

    @property
    def is_passed_out(self) -> bool:
        return len(self.passed) == SEATS

    @property
    def is_thrown_in(self) -> bool:
        return self.is_passed_out and self.said[-1][1] == THROW_IN

    @property
    def legal(self) -> tuple[Bid, ...]:
        """The turn comes back to the highest bidder only when all the others have passed."""
        if self.trump or self.is_passed_out:
            return ()
        if self.turn == self.caller:
            return tuple(TRUMPS_NAMED)
        return (PASS, *BIDS[self.level + 1 :])

    def after(self, bid: Bid) -> "Auction":
        if bid not in self.legal:
            raise IllegalMoveError(self._why_not(bid))
        seat, said = self.turn, (*self.said, (self.turn, bid))
        if bid in TRUMPS_NAMED:
            return replace(self, said=said, trump=TRUMPS_NAMED[bid])
        passed = self.passed | {seat} if bid == PASS else self.passed
        later = ((seat + steps) % SEATS for steps in range(1, SEATS))
        turn = next((each for each in later if each not in passed), seat)
        if bid == PASS:
            return Auction(turn, said, passed, self.level, self.caller)
        return Auction(turn, said, passed, BIDS.index(bid), seat)

    def thrown_in(self) -> "Auction":
        """Any bid is forgotten, and it ends as if all had passed."""
        if PASS not in self.legal:
            raise IllegalMoveError(self._why_not(THROW_IN))
        return Auction(self.turn, (*self.said, (self.turn, THROW_IN)), frozenset(range(SEATS)))

    def _why_not(self, bid: Bid) -> str:
        if not self.legal:
            return "the auction is over"
        if self.turn == self.caller:
            return f"seat {self.turn} has won the auction, and must name trumps"
        if bid in TRUMPS_NAMED:
            return "trumps are named only when the auction has been won"
        return f"{bid} does not go beyond {BIDS[self.level]}"
