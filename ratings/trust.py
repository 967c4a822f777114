"""What a result is worth, given that an account costs nothing to make.

Anybody can beat accounts of their own. So until an account has proved itself, its matches tell
nothing about the others at its table, and can move their ratings only a few points in all. The same
goes for a win in which no hand was played out, whoever gave it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from ratings.skill import NEWCOMER, Skill, after_match

PROVEN_BY_WINS: Final = 3  # Against the computer, which nobody can ask to lose.
MOST_ON_TRUST: Final = 25  # Points, either way: capping only wins would drag everybody down.


@dataclass(frozen=True, slots=True)
class Entrant:
    skill: Skill = NEWCOMER
    computer_wins: int = 0
    on_trust: float = 0  # The points won, less those lost, at tables with somebody unproven.

    @property
    def is_computer(self) -> bool:
        return not self.skill.deviation

    @property
    def is_proven(self) -> bool:
        return self.computer_wins >= PROVEN_BY_WINS or self.skill.is_settled


def is_on_trust(others: Sequence[Entrant], *, won: bool, was_played: bool) -> bool:
    """A partner counts too: one whose rating was run down on purpose would flatter any win."""
    return (won and not was_played) or not all(each.is_proven for each in others)


def after_result(
    own: Entrant,
    partners: Sequence[Entrant],
    opponents: Sequence[Entrant],
    *,
    won: bool,
    hands_to_win: int,
    meetings: int,
    was_played: bool = True,
) -> Entrant:
    sides = [each.skill for each in partners], [each.skill for each in opponents]
    skill = after_match(own.skill, *sides, won=won, hands_to_win=hands_to_win, meetings=meetings)
    if is_on_trust([*partners, *opponents], won=won, was_played=was_played):
        # Half of the room that is left, so that the next such match still shows.
        least, most = (-MOST_ON_TRUST - own.on_trust) / 2, (MOST_ON_TRUST - own.on_trust) / 2
        gain = min(max(skill.points - own.skill.points, least), most)
        skill = replace(own.skill, points=own.skill.points + gain)
        return replace(own, skill=skill, on_trust=own.on_trust + gain)
    if not was_played:  # Or resigning again and again would settle an account, and so prove it.
        skill = replace(skill, deviation=own.skill.deviation)
    beat_the_computer = won and all(each.is_computer for each in opponents)
    return replace(own, skill=skill, computer_wins=own.computer_wins + beat_the_computer)
