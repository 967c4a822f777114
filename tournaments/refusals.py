"""Saying why a tournament will not do something."""

from http import HTTPStatus
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.refusals import RefusedError
from notices.rows import listed
from tournaments.errors import CannotError, Obstacle
from tournaments.models import Tournament
from tournaments.state import TournamentState
from tournaments.wording import where

MOST_FIXTURES_NAMED = 4

_IMPOSSIBLE: dict[Obstacle, Promise | str] = {
    Obstacle.TOO_MANY_ENTRIES: _("A tournament can have at most %(most)d entries."),
    Obstacle.WRONG_CHOICE: _("Choose exactly %(places)d of the entries that are level."),
    Obstacle.SAME_FIXTURE: _("Those two are at the same table already."),
    Obstacle.IS_A_BYE: _("A bye has no result."),
    Obstacle.SCORES_MISSING: _("Give a score for each of the %(count)d entries at this table."),
    Obstacle.NEGATIVE_HANDS: _("Nobody can win fewer than no hands."),
    Obstacle.NOBODY_HAS_WON: _("The match goes on until one side has won %(hands)d."),
    Obstacle.TOO_MANY_HANDS: _("The match ends as soon as one side has won %(hands)d."),
    Obstacle.BOTH_HAVE_WON: _("Only one side can reach %(hands)d, because that ends the match."),
    Obstacle.WRONG_HANDS_PLAYED: _(
        "The hands won must add up to %(hands)d, and these add up to %(played)d. "
        "A hand that ends 60–60 is dealt again."
    ),
    Obstacle.LEVEL_HANDS: _("Sides that are level play one more hand to decide the match."),
    Obstacle.NOT_BALANCED: _("A table’s points must add up to 0, and these add up to %(total)d."),
    Obstacle.TOO_MANY_POINTS: _("Nobody can win or lose more than %(most)d points at one table."),
}
_UNTIMELY: dict[Obstacle, Promise | str] = {
    Obstacle.TOO_FEW_ENTRIES: _("A draw needs at least %(fewest)d entries."),
    Obstacle.IS_OVER: _("This tournament is over."),
    Obstacle.RESULTS_MISSING: _("The next draw needs these results first: %(fixtures)s."),
    Obstacle.NO_SUCH_FIXTURE: _("That match is not in the draw. The draw may have been changed."),
    Obstacle.LATER_RESULTS: _(
        "That would undo matches that have been played. Take back their results first: "
        "%(fixtures)s."
    ),
    Obstacle.NO_ROOM_LEFT: _(
        "A late entry can join a knock-out only in place of a bye in its first round. "
        "If nobody has played yet, take back the draw and make it again."
    ),
    Obstacle.NO_ROUND_LEFT: _(
        "The last round that a late entry could join has been drawn, and it has no free seat."
    ),
    Obstacle.ALREADY_MET: _(
        "That would repeat a match, and all play all must be equal for everybody."
    ),
    Obstacle.NOT_IN_THE_DRAW: _("That entry is not in this part of the draw."),
    Obstacle.ALREADY_DECIDED: _(
        "One of those tables has a result or a forfeit. Take it back first."
    ),
    Obstacle.OTHER_GROUP: _("Those two belong to different parts of the draw."),
}


class TournamentError(RefusedError):
    """Its page leads back to the tournament."""

    template = "tournaments/refused.html"

    def __init__(
        self, message: str, tournament: Tournament | None, status: HTTPStatus | None = None
    ) -> None:
        super().__init__(message, status)
        self.context = {"tournament": tournament}


class NoTournamentError(TournamentError):
    def __init__(self) -> None:
        cause = gettext("There is no tournament at this address. It may have been deleted.")
        super().__init__(cause, None, HTTPStatus.NOT_FOUND)


class NotAnOfficialError(TournamentError):
    def __init__(self, tournament: Tournament) -> None:
        cause = gettext("Only this tournament’s organiser and helpers can do that.")
        super().__init__(cause, tournament, HTTPStatus.FORBIDDEN)


class NotTheOrganiserError(TournamentError):
    def __init__(self, tournament: Tournament) -> None:
        cause = gettext("Only this tournament’s organiser can do that.")
        super().__init__(cause, tournament, HTTPStatus.FORBIDDEN)


def in_words(error: CannotError, state: TournamentState) -> TournamentError:
    facts: dict[str, Any] = dict(error.facts)
    if numbers := facts.get("fixtures"):
        places = [where(state.fixtures[each]) for each in numbers[:MOST_FIXTURES_NAMED]]
        if more := len(numbers) - len(places):
            places.append(gettext("%(count)d more") % {"count": more})
        facts["fixtures"] = listed(places)
    is_impossible = error.obstacle in _IMPOSSIBLE
    message = str((_IMPOSSIBLE if is_impossible else _UNTIMELY)[error.obstacle]) % facts
    status = HTTPStatus.BAD_REQUEST if is_impossible else HTTPStatus.CONFLICT
    if error.obstacle == Obstacle.NO_SUCH_FIXTURE:
        status = HTTPStatus.NOT_FOUND
    return TournamentError(message, state.tournament, status)
