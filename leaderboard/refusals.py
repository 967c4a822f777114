from http import HTTPStatus

from accounts.refusals import RefusedError


class LeaderboardError(RefusedError):
    template = "leaderboard/refused.html"


class ParameterError(LeaderboardError):
    status = HTTPStatus.BAD_REQUEST
