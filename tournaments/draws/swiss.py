"""Equal wins meet. Nobody gets a second bye, or meets twice, while any draw avoids it."""

from random import Random

from tournaments.competition import Competition, Fixture, Plan
from tournaments.draws import knockout
from tournaments.draws.matching import Cost, Pair, cheapest_pairs
from tournaments.standings import swiss
from tournaments.standings.tiers import places


def rounds_for(plan: Plan, entries: int) -> int:
    """By default, enough to leave only one entry unbeaten."""
    return plan.rounds or knockout.rounds_for(entries)


def next_round(competition: Competition, chance: Random) -> list[Fixture]:
    wins = {entry: merit[0] for entry, merit in swiss.merits(competition).items()}
    placed, entries = places(swiss.order(competition)), competition.active

    def cost(pair: Pair) -> Cost:
        """A further bye, a repeat, a high bye, unequal wins, and last the lesser wishes."""
        one, other = pair[0], pair[-1]
        if one == other:
            return [competition.byes[one], 0, wins[one], 0, len(placed) - placed[one]]
        is_too_soon = not competition.rounds and competition.are_clubmates(one, other)
        return [
            0,
            competition.times_met(one, other),
            0,
            (wins[one] - wins[other]) ** 2,
            is_too_soon,
        ]

    pairs = cheapest_pairs(entries, cost, len(entries) % 2, chance)
    pairs.sort(key=lambda pair: (-len(pair), min(placed[entry] for entry in pair)))
    return [Fixture(pair) for pair in pairs]
