"""A league's standings. All but its past winners are read from the public boards."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from django.db.models import Case, Count, F, IntegerField, Q, QuerySet, When
from django.db.models.functions import Greatest

from accounts.models import Player
from leaderboard import clock
from leaderboard.boards.order import Row, ranked
from leaderboard.boards.periods import Period
from leaderboard.contests import Contest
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
    def __init__(self, league: League, contest: Contest) -> None:
        self.contest = contest
        self.league = league
        members = league.memberships.values_list("player", "joined_at")
        self.joined: dict[int | None, date] = {pk: clock.date_at(at) for pk, at in members}

    def day(self, day: date) -> list[Row]:
        return _ranked(list(self._in_order(Period.around(day))))

    def month(self, month: Period) -> list[Row]:
        return _ranked([each for each in self._in_order(month) if self._took_part(each, month)])

    def winners(self) -> list[MonthWon]:
        """Of each settled month, latest first. A month in which nobody scored has none."""
        scored = self.league.final_scores.filter(**self.contest._asdict(), score__gt=0)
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
        score, points, hands = (
            F(f"board__entries__{name}") for name in ("score", "points", "hands")
        )
        by_points = points * Greatest("hands", 1) - F("points") * Greatest(hands, 1)
        records = (
            self._entries(Span.DAY)
            .filter(player__in=rivals, board__entries__player=player)
            .alias(
                lead=Case(
                    When(score=score, board__breaks_ties=True, then=by_points),
                    default=score - F("score"),
                    output_field=IntegerField(),
                )
            )
            .values_list("player__user__username")
            .annotate(
                won=Count("pk", filter=Q(lead__gt=0)),
                drawn=Count("pk", filter=Q(lead=0)),
                lost=Count("pk", filter=Q(lead__lt=0)),
            )
        )
        return sorted((HeadToHead(*record) for record in records), key=lambda r: r.name.casefold())

    def _entries(self, span: Span) -> QuerySet[Entry]:
        game, level = self.contest
        return Entry.objects.filter(
            player__in=list(self.joined), board__span=span, board__game=game, board__level=level
        )

    def _in_order(self, period: Period) -> QuerySet[Entry]:
        entries = self._entries(period.span).filter(board__start=period.start)
        return entries.select_related("player__user").prefetch_related("board").order_by("key")

    def _took_part(self, entry: Entry, month: Period) -> bool:
        """A newcomer brings this month's scores, but cannot win a month that is over."""
        return self.joined[entry.player_id] <= month.last


def _ranked(entries: list[Entry]) -> list[Row]:
    return ranked(entries[0].board, entries) if entries else []
