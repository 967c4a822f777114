"""The computer players. Each sees one seat's view and nothing more."""

from games.bots.hints import Hint, hint
from games.bots.learned.trained_networks import WeightsError, check_weights
from games.bots.levels import Level, choose

__all__ = ["Hint", "Level", "WeightsError", "check_weights", "choose", "hint"]
