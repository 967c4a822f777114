"""The computer players. Each sees one seat's view and nothing more."""

from games.bots.hints import Hint, hint
from games.bots.levels import Level, choose
from games.bots.model import WeightsError, check_weights

__all__ = ["Hint", "Level", "WeightsError", "check_weights", "choose", "hint"]
