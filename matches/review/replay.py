"""One position of a finished hand, laid out as a table."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.http import Http404

from games.analysis.verdicts import outcome
from games.rules import AnyHand, AnyPublic
from matches.cards_gone import SuitGone, cards_gone
from matches.fair_deal import check_url
from matches.models import StoredHand
from matches.review.charts import ChanceChart, x_after
from matches.review.felt import Felt, Link, step_links, trick_ends
from matches.review.notes import Note, notes_on
from matches.review.reviews import Review


@dataclass(frozen=True)
class Replay:
    review: Review
    stored: StoredHand
    positions: list[AnyHand]
    step: int  # Moves made so far.
    all_open: bool

    @classmethod
    def at(cls, review: Review, hand: int, step: int, all_open: bool) -> Self:
        stored = next((each for each in review.replayable if each.number == hand), None)
        if stored is None or step > len(stored.moves.split()):
            raise Http404
        positions = stored.replay(review.match.variant)
        return cls(review, stored, positions, step, all_open and stored in review.hands)

    @property
    def was_played_out(self) -> bool:
        return self.stored in self.review.hands

    @property
    def public(self) -> AnyPublic:
        return self.positions[self.step].public

    @cached_property
    def felt(self) -> Felt:
        better = [note.better.move for note in self.notes if note.is_error and note.better]
        return Felt(self.review.presenter, self.positions, self.step, self.all_open, better)

    @property
    def trick_number(self) -> int:
        return len(self.public.tricks) + (self.step not in self._trick_ends)

    @property
    def next_mover(self) -> str:
        return self.review.seating.names[self.public.turn]

    @property
    def is_auction(self) -> bool:
        """From a deal that settled no trumps until the first card."""
        return not (self.positions[0].public.trump or self.public.played)

    @property
    def gone(self) -> list[SuitGone]:
        return cards_gone(self.public)

    @property
    def ending(self) -> str:
        return self.review.presenter.ending_line(self.public)

    @property
    def heard(self) -> list[str]:
        """What the seat knows before the next card: its partner's signs, and any call just made."""
        presenter = self.review.presenter
        lines = [
            presenter.signs_line(self.felt.view),
            *presenter.calls_said(self.public, self.step),
        ]
        return list(filter(None, lines))

    @cached_property
    def notes(self) -> list[Note]:
        """On the moves of the trick that is on the table."""
        start = max((end for end in self._stops if end < self.step), default=0)
        return self._all_notes[start : self.step]

    @cached_property
    def chart(self) -> ChanceChart | None:
        if not self.was_played_out:
            return None
        result = outcome(
            self.public.variant, self.positions[-1].public.result, self.review.seat.side
        )
        return ChanceChart.of(self._all_notes, result)

    @property
    def chart_x(self) -> int:
        return x_after(len(self.public.played), self.public.variant)

    @property
    def steps(self) -> list[Link]:
        """Back and forth by trick and by card, running on into the neighbouring hands."""
        return step_links(self.step, self._stops, self._url)

    @property
    def trick_urls(self) -> list[str | None]:
        return [self._url(end) for end in self._trick_ends]

    @property
    def hand_urls(self) -> dict[int, str]:
        """By number. Of passed deals in a row, the first and the present one."""
        review = self.review
        hands = [*(run[0] for run in review.runs), *review.replayable[-1:], self.stored]
        numbers = sorted({each.number for each in hands})
        return {number: review.position_url(number, 0, self.all_open) for number in numbers}

    @property
    def seat_url(self) -> str:
        return self.review.position_url(self.stored.number, self.step)

    @property
    def open_url(self) -> str:
        return self.review.position_url(self.stored.number, self.step, all_open=True)

    @property
    def check_url(self) -> str | None:
        return check_url(self.stored) if self.was_played_out else None

    @cached_property
    def _all_notes(self) -> list[Note]:
        return notes_on(self.review, self.stored, [each.public for each in self.positions])

    @cached_property
    def _stops(self) -> list[int]:
        """The deal, the end of any auction, the end of each trick, and the last move."""
        last = len(self.positions) - 1
        first_card = next((n for n, each in enumerate(self.positions) if each.public.trump), last)
        return sorted({0, first_card, *self._trick_ends, last})

    @cached_property
    def _trick_ends(self) -> list[int]:
        return trick_ends(self.positions)

    def _url(self, step: int) -> str | None:
        hands, number = self.review.replayable, self.stored.number
        if step >= len(self.positions):
            number, step = number + 1, 0
        elif step < 0:
            number -= 1
            step = len(hands[number - 1].moves.split())
        if not 1 <= number <= len(hands):
            return None
        return self.review.position_url(number, step, self.all_open)
