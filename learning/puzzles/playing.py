"""Playing a puzzle: an exact one to the end against the best defence, a judged one for a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.players import hold
from games.bots.deal_from_view import any_deal
from games.puzzles.endings import best_move, sure_points, worst_deal
from games.puzzles.posing import Position
from games.rules import Card, Hand, hand_winner
from learning.models import Puzzle
from learning.puzzles.ratings import rate


class RefusedMoveError(Exception):
    """Nothing was changed. The message is for the player."""

    def __init__(self, message: str, status: HTTPStatus) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Line:
    """All that follows from the player's own cards."""

    position: Position
    cards: Sequence[Card]

    @cached_property
    def hands(self) -> list[Hand]:
        """The hidden cards are settled only by the first card, and then as badly as can be."""
        view = self.position.view
        if not (self.position.exact and self.cards):
            return [any_deal(view)]
        hands = [worst_deal(view, self.cards[0])]
        for card in self.cards:
            hands.append(hands[-1].play(card))
            while not (hands[-1].public.is_over or hands[-1].public.turn == view.seat):
                hands.append(hands[-1].play(best_move(hands[-1])))
        return hands

    @property
    def ply(self) -> int:
        return len(self.hands) - 1

    @property
    def is_over(self) -> bool:
        return self.hands[-1].public.is_over if self.position.exact else bool(self.cards)

    @property
    def began_right(self) -> bool:
        return bool(self.cards) and self.cards[0] in self.position.right_cards

    @property
    def is_solved(self) -> bool:
        if not self.position.exact:
            return self.began_right
        return self.is_over and hand_winner(self.hands[-1].public.points) == self.position.view.side

    @cached_property
    def turning_point(self) -> tuple[Position, Card]:
        """Of a line that is over: where a sure win was let go, or else the first card."""
        seat = self.position.view.seat
        if self.began_right and not self.is_solved:
            turns = [hand.view(seat) for hand in self.hands[:-1] if hand.public.turn == seat]
            for view, card in zip(turns[1:], self.cards[1:], strict=True):
                position = Position(view, exact=True, figures=sure_points(view))
                if card not in position.right_cards:
                    return position, card
        return self.position, self.cards[0]


@transaction.atomic
def play(player: Player, puzzle: Puzzle, ply: int, card: object) -> None:
    hold(player)
    solving, _is_new = player.solvings.get_or_create(puzzle=puzzle)
    line = Line(puzzle.position, solving.cards)
    if line.is_over or ply != line.ply:
        raise RefusedMoveError(_("This puzzle had already moved on."), HTTPStatus.CONFLICT)
    if not isinstance(card, Card) or card not in line.hands[-1].held[puzzle.position.view.seat]:
        raise RefusedMoveError(_("You do not hold that card."), HTTPStatus.BAD_REQUEST)
    line = Line(puzzle.position, [*line.cards, card])
    solving.moves = " ".join(line.cards)
    if line.is_over and solving.solved is None:
        solving.solved, solving.finished_at = line.is_solved, timezone.now()
        if puzzle.owner_id is None:
            rate(solving)
    solving.save()


def start_again(player: Player, puzzle: Puzzle) -> None:
    """Only once it has its result, so that no first card is taken back."""
    finished = player.solvings.filter(puzzle=puzzle, solved__isnull=False)
    finished.update(moves="", is_repeat=True)
