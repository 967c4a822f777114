"""A player's matches, read through indexes so that a long history costs no more."""

from dataclasses import dataclass

from django.db.models import Prefetch, Q, QuerySet, prefetch_related_objects
from django.utils import timezone

from accounts.models import Player
from games.rules import Score
from games.templatetags.figures import signed
from matches.models import Match, Seat


def seats_of(player: Player) -> QuerySet[Seat]:
    """Newest first. Page through it by id, not by offset."""
    return Seat.objects.filter(player=player).select_related("match").order_by("-id")


def seats_in_play(player: Player) -> QuerySet[Seat]:
    still_open = Q(match__closes_at=None) | Q(match__closes_at__gt=timezone.now())
    return seats_of(player).filter(still_open, won__isnull=True)


def seats_under_a_clock() -> QuerySet[Seat]:
    """Nobody is given two of these at once."""
    return Seat.objects.filter(won=None, stand_in=False, match__clocked=True)


@dataclass(frozen=True)
class HistoryLine:
    """A match from one seat's side."""

    seat: Seat

    @property
    def match(self) -> Match:
        return self.seat.match

    @property
    def figures(self) -> str:
        """The hands won by each side, the seat's own first; or its game points."""
        variant, totals = self.match.variant, self.match.standing.totals
        if variant.is_chiamata:
            return signed(totals[self.seat.side])
        return "–".join(str(totals[side]) for side in variant.sides_from(self.seat.side))

    @property
    def partners(self) -> list[str]:
        return [seat.name for seat in self.other_people if seat.side == self.seat.side]

    @property
    def opponents(self) -> list[str]:
        return [seat.name for seat in self.other_people if seat.side != self.seat.side]

    @property
    def other_people(self) -> list[Seat]:
        return [seat for seat in self.match.seats.all() if seat.is_person and seat != self.seat]

    @property
    def resigned(self) -> bool:
        return self.seat.side in self.match.standing.conceded

    @property
    def score(self) -> Score | None:
        return self.match.score_of(self.seat.side)


def lines_for(seats: list[Seat]) -> list[HistoryLine]:
    named = Seat.objects.select_related("player__user").order_by("number")
    prefetch_related_objects(seats, Prefetch("match__seats", named))
    return [HistoryLine(seat) for seat in seats]
