from leaderboard.models.boards import Block, Board, Entry, HiddenPlayer, RecentDraws, Span
from leaderboard.models.challenges import Challenge, Day, Link
from leaderboard.models.leagues import FinalScore, League, Membership
from leaderboard.models.results import Attempt, Par, Result

__all__ = [
    "Attempt",
    "Block",
    "Board",
    "Challenge",
    "Day",
    "Entry",
    "FinalScore",
    "HiddenPlayer",
    "League",
    "Link",
    "Membership",
    "Par",
    "RecentDraws",
    "Result",
    "Span",
]
