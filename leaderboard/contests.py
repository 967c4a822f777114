"""What a challenge, a board or a league's month is of: one game, against one level."""

from typing import NamedTuple

from games.bots import Level
from games.names import GAME_NAMES, LEVEL_NAMES
from games.rules import STOCK_GAMES, Game, Variant


class Contest(NamedTuple):
    game: Game
    level: Level

    @classmethod
    def of(cls, game: str, level: str) -> "Contest":
        return cls(Game(game), Level(level))

    @property
    def variant(self) -> Variant:
        return Variant(self.game)

    @property
    def game_name(self) -> str:
        return GAME_NAMES[self.game]

    @property
    def level_name(self) -> str:
        return str(LEVEL_NAMES[self.level])

    @property
    def name(self) -> str:
        return f"{self.game_name} · {self.level_name}"

    @property
    def query(self) -> str:
        return f"game={self.game}&level={self.level}"


CONTESTS = [Contest(game, level) for game in STOCK_GAMES for level in Level]
