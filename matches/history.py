"""A player's matches, read through indexes so that a long history costs no more."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Prefetch, Q, QuerySet, prefetch_related_objects
from django.utils import timezone

from accounts.models import Player
from games.names import local_game
from games.rules import Game, Score
from matches.models import Match, Seat, TimeControl
from matches.presenters import presenter_of

HABIT = 12  # The latest matches that tell which game somebody plays.


def seats_of(player: Player) -> QuerySet[Seat]:
    """Newest first. Page through it by id, not by offset."""
    return Seat.objects.filter(player=player).select_related("match").order_by("-id")


def seats_in_play(player: Player) -> QuerySet[Seat]:
    still_open = Q(match__deadline=None) | Q(match__deadline__gt=timezone.now())
    still_open |= Q(match__time_control__in=[TimeControl.LIVE, TimeControl.DAYS])
    return seats_of(player).filter(still_open, won__isnull=True)


def most_played_game(player: Player | None) -> Game | None:
    """Among their latest matches, with chiamata as Briscola. Of equals, the latest."""
    latest = seats_of(player).values_list("match__game", flat=True)[:HABIT] if player else []
    families = Counter(Game(game).family for game in latest)
    return next((game for game, _ in families.most_common(1)), None)


def usual_game(player: Player | None) -> Game:
    return most_played_game(player) or local_game()


def latest_in_series(match: Match) -> Match:
    """The last rematch of the same people, or else the match itself."""
    seats = Seat.objects.filter(match__series=match.series or match.pk).select_related("match")
    last = seats.order_by("pk").last()
    return last.match if last else match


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
        ours_first = [totals[side] for side in variant.sides_from(self.seat.side)]
        return presenter_of(variant.game).figures(ours_first)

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
