"""A link's small board, as one visitor may see it."""

from dataclasses import dataclass
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from leaderboard.boards.lines import ParLine, with_par
from leaderboard.links import entering
from leaderboard.links.verdicts import who_beat_whom
from leaderboard.marks import Mark, ranks
from leaderboard.models import Attempt, Link, Par
from leaderboard.par.playing import par_of
from leaderboard.par.verdicts import AgainstPar
from matches.models import Seat


@dataclass(frozen=True)
class Entrant:
    result: Attempt
    name: str
    rank: int | None = None

    @property
    def mark(self) -> Mark:
        return self.result.mark


@dataclass(frozen=True)
class LinkBoard:
    link: Link
    visitor: Player | None

    @cached_property
    def seats(self) -> dict[Attempt, Seat]:
        seats = entering.seats_at(self.link).select_related("player__user", "match__attempt")
        return {seat.match.attempt: seat for seat in seats.order_by("pk")}

    @cached_property
    def mine(self) -> Attempt | None:
        own = (each for each in self.seats if self.visitor and each.player_id == self.visitor.pk)
        return next(own, None)

    @property
    def nickname(self) -> str:
        return self.seats[self.mine].nickname if self.mine else ""

    @cached_property
    def challenger(self) -> Entrant | None:
        """None once its maker has left."""
        made = (each for each in self.seats if each.pk == self.link.opener_id)
        return next((Entrant(each, self.seats[each].name) for each in made), None)

    @property
    def is_own(self) -> bool:
        return self.mine is not None and self.mine.pk == self.link.opener_id

    @property
    def dare(self) -> str:
        """What the visitor sends with the link."""
        if self.mine is None or not self.mine.score:
            return _("Can you do better than me on the same cards?")
        return _("Beat my score on these cards: %(score)d.") % {"score": self.mine.score}

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= entering.MOST_PLAYERS

    @property
    def shows_points(self) -> bool:
        """Par and the card points are only ever for those who have finished."""
        return self.mine is not None and self.mine.is_finished

    @cached_property
    def par(self) -> Par | None:
        return par_of(self.link.challenge) if self.shows_points else None

    @property
    def against_par(self) -> AgainstPar | None:
        return AgainstPar.of(self.mine, self.par) if self.mine else None

    @cached_property
    def lines(self) -> list[Entrant | ParLine]:
        """Those who have finished, and par among them."""
        finished = [each for each in self.seats if each.is_finished]
        finished.sort(key=lambda attempt: attempt.mark, reverse=True)
        placed = zip(finished, ranks(each.mark for each in finished), strict=True)
        entrants = [Entrant(attempt, self.seats[attempt].name, rank) for attempt, rank in placed]
        return with_par(entrants, self.par)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats.values()]

    @cached_property
    def verdicts(self) -> list[str]:
        entrants = [line for line in self.lines if isinstance(line, Entrant)]
        own = next((each for each in entrants if each.result == self.mine), None)
        others = [(each.name, each.mark) for each in entrants if each is not own]
        return who_beat_whom(own.mark if own else None, others)

    @property
    def playing(self) -> list[str]:
        return [seat.name for attempt, seat in self.seats.items() if not attempt.is_finished]

    @cached_property
    def returns(self) -> list[tuple[Link, str]]:
        """The open return challenges and their makers' names, for those who played this one."""
        names = {attempt.player_id: seat.name for attempt, seat in self.seats.items()}
        still_open = self.link.returns.filter(closes_at__gt=timezone.now()).order_by("closes_at")
        links = still_open.filter(opener__player__in=names).select_related("opener")
        return [(each, names[each.opener.player_id]) for each in links if self.mine and each.opener]
