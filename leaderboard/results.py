"""How a player's own daily attempt stands, whether or not it is on the board."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet
from django.urls import reverse

from accounts.models import Player
from leaderboard.boards.order import Row
from leaderboard.boards.ranking import Placing, Ranking
from leaderboard.contests import CONTESTS, Contest
from leaderboard.models import Attempt, Board, Day, Span
from leaderboard.par.playing import par_of
from leaderboard.par.verdicts import AgainstPar

LEADERS = 3


@dataclass(frozen=True)
class AttemptResult:
    attempt: Attempt  # Finished, and read through `attempts_of`.
    placing: Placing

    @classmethod
    def of(cls, attempt: Attempt | None, ranking: Ranking) -> "AttemptResult | None":
        if attempt is None or not attempt.is_finished:
            return None
        return cls(attempt, ranking.placing(attempt.mark, getattr(attempt, "entry", None)))

    @cached_property
    def against_par(self) -> AgainstPar | None:
        return AgainstPar.of(self.attempt, par_of(self.attempt.challenge))

    @property
    def needs_an_account(self) -> bool:
        """Whether signing up or in would still put it on the board."""
        attempt = self.attempt
        return not (attempt.ranked or attempt.challenge.is_closed or attempt.player.user_id)


@dataclass(frozen=True)
class Offer:
    """One of a day's challenges, as a visitor sees it."""

    day: Day
    contest: Contest
    ranking: Ranking
    attempt: Attempt | None

    @cached_property
    def leaders(self) -> list[Row]:
        return self.ranking.leaders(LEADERS)

    @cached_property
    def result(self) -> AttemptResult | None:
        return AttemptResult.of(self.attempt, self.ranking)

    @property
    def url(self) -> str:
        return f"{reverse('leaderboard:daily')}?{self.contest.query}"

    @property
    def board_url(self) -> str:
        return self.day.board_url(self.contest)


def attempts_of(player: Player | None) -> QuerySet[Attempt]:
    """Those at the daily challenge."""
    attempts = player.attempts.all() if player else Attempt.objects.none()
    daily = attempts.filter(challenge__day__isnull=False)
    return daily.select_related("challenge__day", "challenge__par", "entry")


def attempt_at(day: Day, contest: Contest, player: Player | None) -> Attempt | None:
    of_the_day = attempts_of(player).filter(challenge__day=day)
    return of_the_day.filter(challenge__game=contest.game, challenge__level=contest.level).first()


def offers_of(day: Day, player: Player | None) -> dict[Contest, Offer]:
    boards = {board.contest: board for board in Board.objects.filter(span=Span.DAY, start=day.date)}
    mine = {a.challenge.contest: a for a in attempts_of(player).filter(challenge__day=day)}
    return {
        contest: Offer(day, contest, Ranking(boards.get(contest) or Board()), mine.get(contest))
        for contest in CONTESTS
    }
