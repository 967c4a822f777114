from leaderboard.models.boards import Block, Board, Entry, HiddenPlayer, Span
from leaderboard.models.days import Attempt, Challenge, Day
from leaderboard.models.leagues import FinalScore, League, Membership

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
    "Membership",
    "Span",
]
