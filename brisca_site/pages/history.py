"""A player's matches as lists show them, a page at a time."""

from dataclasses import dataclass

from django.db.models import Prefetch, prefetch_related_objects

from accounts.models import Player
from games.rules import Score
from matches.history import seats_of
from matches.models import Match, Seat


@dataclass(frozen=True)
class HistoryLine:
    """A match from one seat's side."""

    seat: Seat

    @property
    def match(self) -> Match:
        return self.seat.match

    @property
    def hands_won(self) -> int:
        return self.match.standing.hands_won[self.seat.side]

    @property
    def hands_lost(self) -> int:
        return self.match.standing.hands_won[self.match.variant.other_side(self.seat.side)]

    @property
    def partners(self) -> list[str]:
        return [seat.name for seat in self._other_people if seat.side == self.seat.side]

    @property
    def opponents(self) -> list[str]:
        return [seat.name for seat in self._other_people if seat.side != self.seat.side]

    @property
    def _other_people(self) -> list[Seat]:
        return [seat for seat in self.match.seats.all() if seat.is_person and seat != self.seat]

    @property
    def resigned(self) -> bool:
        return self.match.resigned == self.seat.side

    @property
    def score(self) -> Score | None:
        return self.match.score_of(self.seat.side)


def lines_for(seats: list[Seat]) -> list[HistoryLine]:
    named = Seat.objects.select_related("player__user").order_by("number")
    prefetch_related_objects(seats, Prefetch("match__seats", named))
    return [HistoryLine(seat) for seat in seats]


@dataclass(frozen=True)
class HistoryPage:
    entries: list[HistoryLine]
    newer: int | None  # The `after` of the page before this one, if there is one.
    older: int | None  # The `before` of the page that follows.


def page_of(
    player: Player, size: int, before: int | None = None, after: int | None = None
) -> HistoryPage:
    """Cut by seat id, so that the last page of a long history costs what the first does."""
    everything = seats_of(player)
    if after is not None:
        seats = list(everything.filter(id__gt=after).reverse()[:size])[::-1]
    elif before is not None:
        seats = list(everything.filter(id__lt=before)[:size])
    else:
        seats = list(everything[:size])
    if not seats:
        return HistoryPage([], None, None)
    ids = everything.values_list("id", flat=True)
    first, last = seats[0].id, seats[-1].id
    return HistoryPage(
        lines_for(seats),
        newer=first if ids.filter(id__gt=first).last() else None,
        older=last if ids.filter(id__lt=last).first() else None,
    )
