"""By the round reached, and then by the match for third place."""

from collections.abc import Iterable

from tournaments.competition import Competition, Stage
from tournaments.standings.tiers import Tiers, split


def order(competition: Competition, entries: Iterable[int]) -> Tiers:
    rounds = competition.rounds_of(Stage.KNOCKOUT)
    out_in, third = knocked_out(competition), None
    if rounds:
        third = next((each.winner for each in rounds[-1].fixtures if each.is_for_third), None)

    def merit(entry: int) -> tuple[int, bool]:
        still_in = len(rounds) + (entry not in competition.withdrawn)
        return out_in.get(entry, still_in), entry == third

    return split(entries, merit)


def knocked_out(competition: Competition) -> dict[int, int]:
    """Each entry that has lost, with the knock-out round in which it did, from 0."""
    return {
        entry: index
        for index, drawn in enumerate(competition.rounds_of(Stage.KNOCKOUT))
        for fixture in drawn.fixtures
        if fixture.is_decided and not fixture.is_for_third
        for entry in fixture.entries
        if entry != fixture.winner
    }
