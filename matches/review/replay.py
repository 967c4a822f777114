"""One position of a finished hand, laid out as a table."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from django.http import Http404
from django.utils.translation import gettext as _

from games.analysis.verdicts import outcome
from games.rules import AnyHand, AnyPublic, AnyView, Card, Trick
from matches.cards_gone import SuitGone, cards_gone
from matches.fair_deal import check_url
from matches.models import StoredHand
from matches.review.charts import ChanceChart, x_after
from matches.review.notes import Note, notes_on
from matches.review.reviews import Review


class Held(NamedTuple):
    card: Card | None  # None if it is face down.
    is_drawn: bool = False
    is_better: bool = False


class ReplayedSeat(NamedTuple):
    place: str
    name: str
    held: list[Held]
    played: Card | None
    took_trick: bool


class Link(NamedTuple):
    name: str
    label: str
    url: str | None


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

    @property
    def finished_trick(self) -> Trick | None:
        """The trick that the last move completed. It stays on the table for this one step."""
        return self.public.tricks[-1] if self.step in self._trick_ends else None

    @property
    def trick_number(self) -> int:
        return len(self.public.tricks) + (self.finished_trick is None)

    @property
    def trick_winner(self) -> str:
        return self.review.seating.names[self.finished_trick.winner] if self.finished_trick else ""

    @property
    def next_mover(self) -> str:
        return self.review.seating.names[self.public.turn]

    @property
    def scores(self) -> list[tuple[str, int]]:
        seating = self.review.seating
        return [(seating.side_names[side], self.public.points[side]) for side in seating.sides]

    @property
    def view(self) -> AnyView:
        return self.positions[self.step].view(self.review.seat.number)

    @property
    def is_auction(self) -> bool:
        """From a deal that settled no trumps until the first card."""
        return not (self.positions[0].public.trump or self.public.played)

    @property
    def middle(self) -> object:
        return self.review.presenter.middle(self.view)

    @property
    def gone(self) -> list[SuitGone]:
        return cards_gone(self.public)

    @property
    def ending(self) -> str:
        return self.review.presenter.ending_line(self.public)

    @property
    def seats(self) -> list[ReplayedSeat]:
        variant, trick = self.public.variant, self.finished_trick
        leader = trick.leader if trick else self.public.trick_leader
        cards = trick.cards if trick else self.public.trick
        played = {variant.seat_after(leader, steps): card for steps, card in enumerate(cards)}
        seating = self.review.seating
        return [
            ReplayedSeat(
                seating.places[number],
                seating.names[number],
                self._held(number),
                played.get(number),
                took_trick=trick is not None and trick.winner == number,
            )
            for number in (seat.number for seat in seating.seats)
        ]

    @property
    def heard(self) -> list[str]:
        """What the seat knows before the next card: its partner's signs, and any call just made."""
        presenter = self.review.presenter
        lines = [presenter.signs_line(self.view), *presenter.calls_said(self.public, self.step)]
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
        last = len(self.positions) - 1
        stops = self._stops
        earlier = max((stop for stop in stops if stop < self.step), default=-1)
        later = min((stop for stop in stops if stop > self.step), default=last + 1)
        return [
            Link("previous-trick", _("Previous trick"), self._url(earlier)),
            Link("previous-card", _("Previous card"), self._url(self.step - 1)),
            Link("next-card", _("Next card"), self._url(self.step + 1)),
            Link("next-trick", _("Next trick"), self._url(later)),
        ]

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
        tricks = [len(position.public.tricks) for position in self.positions]
        return [tricks.index(count) for count in range(1, tricks[-1] + 1)]

    def _held(self, seat: int) -> list[Held]:
        cards = self._shown(seat)
        if not cards:
            return [Held(None)] * self.public.held_count(seat)
        cards = self.review.presenter.in_order(cards)
        has_drawn = self.finished_trick and len(cards) == self.public.variant.cards_held
        better = [note.better.move for note in self.notes if note.is_error and note.better]
        return [Held(card, bool(has_drawn) and card == cards[-1], card in better) for card in cards]

    def _shown(self, seat: int) -> tuple[Card, ...]:
        if self.all_open or seat == self.review.seat.number:
            return self.positions[self.step].held[seat]
        marks = self.review.presenter.marks(self.view, is_in_play=False)
        return marks[seat].cards if seat in marks else ()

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
