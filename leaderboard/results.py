"""How a player's own attempt stands, whether or not it is on the board."""

from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import Player
from games.bots import Level
from games.names import LEVEL_NAMES
from games.rules.standing import HALF_THE_POINTS
from leaderboard.boards.ladder import Ladder, Placing
from leaderboard.boards.order import Row
from leaderboard.models import Attempt, Board, Day, Span

LEADERS = 3


@dataclass(frozen=True)
class AttemptResult:
    attempt: Attempt  # Finished, and read through `attempts_of`.
    placing: Placing

    @classmethod
    def of(cls, attempt: Attempt | None, ladder: Ladder) -> "AttemptResult | None":
        if attempt is None or not attempt.is_finished:
            return None
        return cls(attempt, ladder.placing(attempt.score, is_listed=hasattr(attempt, "entry")))

    @property
    def needs_an_account(self) -> bool:
        """Whether signing up or in would still put it on the board."""
        return not self.attempt.ranked and not self.attempt.challenge.day.is_closed

    @property
    def why_unlisted(self) -> str:
        if self.placing.is_listed or self.needs_an_account:
            return ""
        if not self.attempt.ranked:
            return _("It was played as a guest and the day has closed, so it is not on the board.")
        if self.attempt.fault:
            return _("Its moves could not be replayed, so it is not on the board.")
        return _("The site’s staff have hidden this account from the boards.")

    @property
    def share_text(self) -> str:
        """Names no card, nor any hand's points."""
        challenge = self.attempt.challenge
        title = _("Daily Briscola, %(date)s, %(level)s") % {
            "date": date_format(challenge.day_id),
            "level": LEVEL_NAMES[Level(challenge.level)],
        }
        facts = {"score": self.attempt.score, "rank": self.placing.rank, "all": self.placing.among}
        if self.placing.is_listed:
            line = _("Score %(score)d, rank %(rank)d of %(all)d") % facts
        else:
            line = _("Score %(score)d") % facts
        hands = "".join(map(_square, self.attempt.points))
        return f"{title}\n{hands} {line}" if hands else f"{title}\n{line}"


@dataclass(frozen=True)
class LevelToday:
    """One of a day's challenges, as a visitor sees it."""

    level: Level
    players: int
    leaders: list[Row]
    attempt: Attempt | None
    result: AttemptResult | None
    board_url: str

    @property
    def name(self) -> str:
        return str(LEVEL_NAMES[self.level])


def attempts_of(player: Player | None) -> QuerySet[Attempt]:
    attempts = player.attempts.all() if player else Attempt.objects.none()
    return attempts.select_related("challenge__day", "entry")


def attempt_at(day: Day, level: str, player: Player | None) -> Attempt | None:
    return attempts_of(player).filter(challenge__day=day, challenge__level=level).first()


def levels_of(day: Day, player: Player | None) -> list[LevelToday]:
    boards = {board.level: board for board in Board.objects.filter(span=Span.DAY, start=day.date)}
    mine = {a.challenge.level: a for a in attempts_of(player).filter(challenge__day=day)}
    levels = []
    for level in Level:
        ladder = Ladder(boards.get(level) or Board(span=Span.DAY))
        leaders = ladder.leaders(LEADERS)
        attempt, url = mine.get(level), board_url(level, day.date)
        result = AttemptResult.of(attempt, ladder)
        levels.append(LevelToday(level, ladder.board.size, leaders, attempt, result, url))
    return levels


def board_url(level: str, day: date) -> str:
    return f"{reverse('leaderboard:board')}?level={level}&date={day}"


def _square(points: int) -> str:
    return "🟩" if points > HALF_THE_POINTS else "🟨" if points == HALF_THE_POINTS else "🟥"
