"""A finished match as one visitor may look back on it, from one seat."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from games.analysis.verdicts import HandAnalysis
from games.looks import Look
from games.rules.chiamata.auction import THROW_IN
from matches.access import open_match
from matches.models import Match, Seat, StoredHand
from matches.presenters import AnyPresenter, presenter_of
from matches.records import played_out
from matches.review.analysing import is_passed_out
from matches.review.models import Analysis
from matches.seating import Seating, seating_in_replay
from matches.store import NotOnShowError


@dataclass(frozen=True)
class Review:
    match: Match
    seats: list[Seat]
    seating: Seating
    visitor: Seat | None  # None for an onlooker.
    seat: Seat  # Whose side of the story is told.
    look: Look

    @property
    def is_own(self) -> bool:
        return self.seat == self.visitor

    @cached_property
    def presenter(self) -> AnyPresenter:
        return presenter_of(self.match.game)(self.seating)

    @cached_property
    def hands(self) -> list[StoredHand]:
        return played_out(self.match)

    @cached_property
    def resigned_hand(self) -> StoredHand | None:
        """Its deck stays secret, so it is shown only to those who played it, as they saw it."""
        if not self.is_own or self.match.resigned is None:
            return None
        return self.match.hands.filter(number=len(self.hands) + 1).first()

    @property
    def replayable(self) -> list[StoredHand]:
        return [*self.hands, self.resigned_hand] if self.resigned_hand else self.hands

    @cached_property
    def analysis(self) -> Analysis | None:
        return Analysis.objects.filter(match=self.match).first()

    def analysed(self, stored: StoredHand) -> HandAnalysis | None:
        if self.analysis is None or not self.analysis.is_finished:
            return None
        return self.analysis.hands[stored.number - 1] if stored.number <= len(self.hands) else None

    @cached_property
    def runs(self) -> list[list[StoredHand]]:
        """Each hand by itself, but passed deals in a row together: there may be hundreds."""

        def run_of(stored: StoredHand) -> int | None:
            is_passed = is_passed_out(self.match, stored) and not stored.moves.endswith(THROW_IN)
            return None if is_passed else stored.number

        return [list(run) for _key, run in groupby(self.hands, run_of)]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.is_person]

    @property
    def url(self) -> str:
        return self._url("review:match")

    @property
    def progress_url(self) -> str:
        return self._url("review:progress")

    def position_url(self, hand: int, step: int, all_open: bool = False) -> str:
        return self._url("review:position", hand, step, **({"cards": "open"} if all_open else {}))

    def retry_url(self, stored: StoredHand, step: int) -> str | None:
        """Not while the same cards are still being played for a rank."""
        if not self.match.is_public or stored not in self.hands:
            return None
        return reverse("review:retry", args=[self.match.pk, stored.number, step])

    def _url(self, name: str, *args: int, **query: str) -> str:
        # Among several people a link names its seat, so that it shows everybody the same thing.
        if sum(seat.is_person for seat in self.seats) > 1:
            query["seat"] = str(self.seat.number)
        path = reverse(name, args=[self.match.pk, *args])
        return f"{path}?{urlencode(query)}" if query else path


def open_review(request: HttpRequest, match_id: UUID) -> Review:
    """From the seat that `?seat=` names, or else the visitor's own. 404 until the match ends."""
    state, visitor = open_match(request, match_id)
    if not state.match.is_over:
        raise NotOnShowError(_("A match can be reviewed once it is over."))
    named = (seat for seat in state.people if str(seat.number) == request.GET.get("seat"))
    seat = next(named, visitor or state.people[0])
    seating = seating_in_replay(state, seat.number, visitor)
    return Review(state.match, state.seats, seating, visitor, seat, Look.of(state.match.game))
