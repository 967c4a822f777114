"""The computer's fixed ratings, which give every other rating its meaning."""

from typing import Final

from games.bots import Level
from games.rules import Game, Variant
from ratings.skill import NEWCOMER, Skill, lead_for

# The share of matches to two hands that a side of each level wins against a side of Medium, by
# game and players. `benchmarks.anchors` measures them.
WINS_AGAINST_MEDIUM: Final = {
    (Game.BRISCA, 2): {Level.EASY: 0.156, Level.HARD: 0.775},
    (Game.BRISCA, 4): {Level.EASY: 0.186, Level.HARD: 0.785},
    (Game.BRISCOLA, 2): {Level.EASY: 0.145, Level.HARD: 0.811},
    (Game.BRISCOLA, 4): {Level.EASY: 0.191, Level.HARD: 0.809},
}


def anchor(game: Game, players: int, level: Level) -> Skill:
    """The skill of one seat. A side's points are the sum of its seats'."""
    if level == Level.MEDIUM:
        return Skill(NEWCOMER.points, 0)
    variant = Variant(game, players)
    lead = lead_for(WINS_AGAINST_MEDIUM[game, players][level], variant.length)
    return Skill(NEWCOMER.points + lead / len(variant.seats_of(0)), 0)
