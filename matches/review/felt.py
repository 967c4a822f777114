"""A position laid out for looking at, and the links that step from it. See `review/_table.html`."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.rules import AnyHand, AnyMove, AnyPublic, AnyView, Card, Trick
from matches.presenters import AnyPresenter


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
class Felt:
    presenter: AnyPresenter
    positions: Sequence[AnyHand]
    step: int
    all_open: bool
    better: Collection[AnyMove]  # To be marked where they are held.

    @property
    def public(self) -> AnyPublic:
        return self.positions[self.step].public

    @property
    def view(self) -> AnyView:
        return self.positions[self.step].view(self.presenter.seating.viewer)

    @property
    def finished_trick(self) -> Trick | None:
        """The trick that the last move completed. It stays on the table for this one step."""
        return self.public.tricks[-1] if self.step in trick_ends(self.positions) else None

    @property
    def trick_winner(self) -> str:
        trick = self.finished_trick
        return self.presenter.seating.names[trick.winner] if trick else ""

    @property
    def scores(self) -> list[tuple[str, int]]:
        seating = self.presenter.seating
        return [(seating.side_names[side], self.public.points[side]) for side in seating.sides]

    @property
    def middle(self) -> object:
        return self.presenter.middle(self.view)

    @property
    def seats(self) -> list[ReplayedSeat]:
        variant, trick = self.public.variant, self.finished_trick
        leader = trick.leader if trick else self.public.trick_leader
        cards = trick.cards if trick else self.public.trick
        played = {variant.seat_after(leader, steps): card for steps, card in enumerate(cards)}
        seating = self.presenter.seating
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

    def _held(self, seat: int) -> list[Held]:
        cards = self._shown(seat)
        if not cards:
            return [Held(None)] * self.public.held_count(seat)
        cards = self.presenter.in_order(cards)
        has_drawn = bool(self.finished_trick) and len(cards) == self.public.variant.cards_held
        return [Held(card, has_drawn and card == cards[-1], card in self.better) for card in cards]

    def _shown(self, seat: int) -> tuple[Card, ...]:
        if self.all_open or seat == self.presenter.seating.viewer:
            return self.positions[self.step].held[seat]
        marks = self.presenter.marks(self.view, is_in_play=False)
        return marks[seat].cards if seat in marks else ()


def trick_ends(positions: Sequence[AnyHand]) -> list[int]:
    tricks = [len(position.public.tricks) for position in positions]
    return [tricks.index(count) for count in range(tricks[0] + 1, tricks[-1] + 1)]


def step_links(step: int, stops: Sequence[int], url_of: Callable[[int], str | None]) -> list[Link]:
    """Back and forth by trick and by card. At either end, `url_of` is asked for a step beyond."""
    earlier = max((stop for stop in stops if stop < step), default=-1)
    later = min((stop for stop in stops if stop > step), default=step + 1)
    return [
        Link("previous-trick", _("Previous trick"), url_of(earlier)),
        Link("previous-card", _("Previous card"), url_of(step - 1)),
        Link("next-card", _("Next card"), url_of(step + 1)),
        Link("next-trick", _("Next trick"), url_of(later)),
    ]
