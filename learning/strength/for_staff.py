"""What a player's moves tell staff who are judging a report."""

from collections.abc import Iterator

from accounts.models import Player
from games.skill import plays_as_hard
from learning.strength.recent import IN_THE_FIGURE, at_each_table, evidence_in


def evidence_about(player: Player) -> Iterator[str]:
    """Matches without hints are told apart, since somebody who copies Hard may do so only there."""
    for recent in at_each_table(player):
        unhinted = [each for each in recent.matches if not each.seat.match.help_allowed]
        groups = {"latest matches": recent.in_the_figure}
        if unhinted[:IN_THE_FIGURE] != recent.in_the_figure:
            groups["latest without hints"] = unhinted[:IN_THE_FIGURE]
        for which, matches in groups.items():
            if strength := recent.strength_in(matches):
                evidence = evidence_in(matches)
                is_copied = plays_as_hard(evidence, recent.players)
                verdict = "; plays exactly as Hard does" if is_copied else ""
                yield (
                    f"Moves at a table for {recent.players}, {which}: strength {strength.figure}, "
                    f"with Hard’s choice {evidence.as_hard} times in {evidence.choices}{verdict}"
                )
