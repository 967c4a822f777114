from matches.models.availability import Outage, Uptime
from matches.models.matches import (
    ALL_GAME_CHOICES,
    DAYS_TO_A_MOVE,
    GAME_CHOICES,
    LEVEL_CHOICES,
    NICKNAME_LENGTH,
    Assist,
    Ending,
    Leaving,
    Match,
    Occasion,
    Seat,
    StoredHand,
    TimeControl,
    VariantModel,
    days_in_words,
    person_name,
)
from matches.models.replies import Reply
from matches.models.tallies import Tally

__all__ = [
    "ALL_GAME_CHOICES",
    "DAYS_TO_A_MOVE",
    "GAME_CHOICES",
    "LEVEL_CHOICES",
    "NICKNAME_LENGTH",
    "Assist",
    "Ending",
    "Leaving",
    "Match",
    "Occasion",
    "Outage",
    "Reply",
    "Seat",
    "StoredHand",
    "Tally",
    "TimeControl",
    "Uptime",
    "VariantModel",
    "days_in_words",
    "person_name",
]
