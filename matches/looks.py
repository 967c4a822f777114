from accounts.models import Player
from games.looks import Look


def look_for(player: Player | None, game: str) -> Look:
    if player is None:
        return Look.of(game)
    return Look.of(game, player.pack, player.discs, numbers=not player.hide_numbers)
