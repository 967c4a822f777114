"""A league's tables, read from the public boards: whoever is not on those is not on these."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import Count, F, Q, QuerySet

from accounts.models import Player
from leaderboard import clock
from leaderboard.boards.order import Row, ranked
from leaderboard.boards.periods import Period
from leaderboard.models import Entry, League, Span


@dataclass(frozen=True)
class MonthWon:
    last_day: date
    winners: list[Entry]  # Several, if they tied.


@dataclass(frozen=True)
class HeadToHead:
    """One member's record against another, over the challenges that both have finished."""

    name: str
    won: int
    drawn: int
    lost: int


class LeagueTables:
    def __init__(self, league: League, level: str) -> None:
        self.level = level
        self.founded = clock.date_at(league.created_at)
        members = league.memberships.values_list("player", "joined_at")
        self.joined: dict[int | None, date] = {pk: clock.date_at(at) for pk, at in members}

    def day(self, day: date) -> list[Row]:
        return ranked(self._entries(Span.DAY).filter(board__start=day).order_by("key"))

    def month(self, month: Period) -> list[Row]:
        entries = self._entries(Span.MONTH).filter(board__start=month.start).order_by("key")
        return ranked(entry for entry in entries if self._took_part(entry, month))

    def winners(self, settled_to: date | None) -> list[MonthWon]:
        """Of each finished month, latest first."""
        if settled_to is None:
            return []
        running = Period.around(settled_to + clock.ONE_DAY, Span.MONTH)
        entries = self._entries(Span.MONTH).filter(
            board__start__gte=self.founded.replace(day=1), board__start__lt=running.start
        )
        won = []
        by_month = entries.select_related("board").order_by("-board__start", "key")
        for start, group in groupby(by_month, key=lambda entry: entry.board.start):
            month = Period(Span.MONTH, start)
            if rows := ranked(entry for entry in group if self._took_part(entry, month)):
                won.append(MonthWon(month.last, [row.entry for row in rows if row.rank == 1]))
        return won

    def head_to_head(self, player: Player) -> list[HeadToHead]:
        rivals = [pk for pk in self.joined if pk != player.pk]
        mine = F("board__entries__score")
        records = (
            self._entries(Span.DAY)
            .filter(player__in=rivals, board__entries__player=player)
            .values_list("player__user__username")
            .annotate(
                won=Count("pk", filter=Q(score__lt=mine)),
                drawn=Count("pk", filter=Q(score=mine)),
                lost=Count("pk", filter=Q(score__gt=mine)),
            )
        )
        return sorted((HeadToHead(*record) for record in records), key=lambda r: r.name.casefold())

    def _entries(self, span: Span) -> QuerySet[Entry]:
        entries = Entry.objects.filter(
            player__in=list(self.joined), board__span=span, board__level=self.level
        )
        return entries.select_related("player__user")

    def _took_part(self, entry: Entry, month: Period) -> bool:
        """A newcomer brings this month's scores, but cannot win a month that is over."""
        return self.joined[entry.player_id] <= month.last
