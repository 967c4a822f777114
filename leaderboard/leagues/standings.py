"""A league's standings. All but its past winners are read from the public boards."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import Count, F, Q, QuerySet

from accounts.models import Player
from leaderboard import clock
from leaderboard.boards.order import Row, ranked
from leaderboard.boards.periods import Period
from leaderboard.models import Entry, FinalScore, League, Span


@dataclass(frozen=True)
class MonthWon:
    last_day: date
    winners: list[FinalScore]  # Several, if they tied.


@dataclass(frozen=True)
class HeadToHead:
    """One member's record against another, over the challenges that both have finished."""

    name: str
    won: int
    drawn: int
    lost: int


class LeagueStandings:
    def __init__(self, league: League, level: str) -> None:
        self.level = level
        self.league = league
        members = league.memberships.values_list("player", "joined_at")
        self.joined: dict[int | None, date] = {pk: clock.date_at(at) for pk, at in members}

    def day(self, day: date) -> list[Row]:
        return ranked(self._entries(Span.DAY).filter(board__start=day).order_by("key"))

    def month(self, month: Period) -> list[Row]:
        entries = self._entries(Span.MONTH).filter(board__start=month.start).order_by("key")
        return ranked(entry for entry in entries if self._took_part(entry, month))

    def winners(self) -> list[MonthWon]:
        """Of each settled month, latest first. A month in which nobody scored has none."""
        scored = self.league.final_scores.filter(level=self.level, score__gt=0)
        shown = scored.filter(player__hidden__isnull=True)
        in_order = shown.select_related("player__user").order_by("-month", "-score", "player")
        won = []
        for start, group in groupby(in_order, key=lambda final: final.month):
            finals = list(group)
            best = [final for final in finals if final.score == finals[0].score]
            won.append(MonthWon(Period(Span.MONTH, start).last, best))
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
