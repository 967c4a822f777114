"""Why a draw or a change cannot be made. `tournaments.refusals` has the words."""

from collections.abc import Sequence
from enum import Enum, auto


class Obstacle(Enum):
    """Each comment names the error's facts."""

    TOO_FEW_ENTRIES = auto()  # fewest
    TOO_MANY_ENTRIES = auto()  # most
    IS_OVER = auto()
    RESULTS_MISSING = auto()  # fixtures
    NO_SUCH_FIXTURE = auto()
    IS_A_BYE = auto()
    LATER_RESULTS = auto()  # fixtures, whose results must be taken back first
    NO_ROOM_LEFT = auto()  # For a late entry.
    NO_ROUND_LEFT = auto()  # For a late entry.
    NOT_IN_THE_DRAW = auto()
    SAME_FIXTURE = auto()
    ALREADY_DECIDED = auto()
    OTHER_GROUP = auto()
    ALREADY_MET = auto()
    WRONG_CHOICE = auto()  # places
    SCORES_MISSING = auto()  # count
    NEGATIVE_HANDS = auto()
    NOBODY_HAS_WON = auto()  # hands, which the winner needs
    TOO_MANY_HANDS = auto()  # hands
    BOTH_HAVE_WON = auto()  # hands
    WRONG_HANDS_PLAYED = auto()  # hands, played
    LEVEL_HANDS = auto()
    NOT_BALANCED = auto()  # total
    TOO_MANY_POINTS = auto()  # most


class CannotError(Exception):
    def __init__(self, obstacle: Obstacle, **facts: object) -> None:
        super().__init__(obstacle, facts)
        self.obstacle, self.facts = obstacle, facts


class TieError(Exception):
    """These entries are level, and only so many can go through. The organiser says who."""

    def __init__(self, entries: Sequence[int], places: int) -> None:
        super().__init__(entries, places)
        self.entries, self.places = entries, places
