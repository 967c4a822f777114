"""How well somebody plays at a table of two or four, judged from their moves alone."""

from games.skill.evidence import METHOD, Evidence
from games.skill.judging import Judgement, can_judge, judge
from games.skill.scale import Estimate, anchors, estimate, plays_as_hard

__all__ = [
    "METHOD",
    "Estimate",
    "Evidence",
    "Judgement",
    "anchors",
    "can_judge",
    "estimate",
    "judge",
    "plays_as_hard",
]
