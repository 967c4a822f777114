"""Drawing the next round. A draw follows from the rounds as they stand, and from chance."""

from dataclasses import replace
from random import Random

from tournaments.competition import Competition, Fixture, Round, Stage
from tournaments.draws import groups, knockout, league, swiss, tables
from tournaments.draws.schedule import ending_of, fewest_entries, stages_to_come
from tournaments.errors import CannotError, Obstacle
from tournaments.scores import forfeited_by


def with_next_round(competition: Competition, chance: Random) -> Competition:
    """Raises `CannotError` or `TieError`. A fixture with a withdrawn entry is forfeited at once."""
    stage = check_can_draw(competition)
    variant, gone = competition.plan.variant, competition.withdrawn
    fixtures = (forfeited_by(variant, each, gone) for each in _draw(competition, stage, chance))
    return replace(competition, rounds=(*competition.rounds, Round(stage, tuple(fixtures))))


def check_can_draw(competition: Competition) -> Stage:
    """In all play all a draw depends on no result, so a match may be put off."""
    if ending_of(competition):
        raise CannotError(Obstacle.IS_OVER)
    stage = next(iter(stages_to_come(competition)), None)
    if stage is None or (competition.outstanding and stage not in (Stage.LEAGUE, Stage.GROUPS)):
        raise CannotError(Obstacle.RESULTS_MISSING, fixtures=competition.outstanding)
    if len(competition.active) < (fewest := fewest_entries(competition.plan)):
        raise CannotError(Obstacle.TOO_FEW_ENTRIES, fewest=fewest)
    return stage


def _draw(competition: Competition, stage: Stage, chance: Random) -> list[Fixture]:
    previous = competition.rounds[-1].stage if competition.rounds else None
    match stage, previous:
        case Stage.KNOCKOUT, None:
            return knockout.first_round(competition, chance)
        case Stage.KNOCKOUT, Stage.GROUPS:
            return groups.first_knockout_round(competition, chance)
        case Stage.KNOCKOUT, _:
            return knockout.later_round(competition)
        case Stage.LEAGUE, None:
            return league.first_round(competition, competition.active, chance)
        case Stage.LEAGUE, _:
            return league.later_round(competition, competition.field)
        case Stage.GROUPS, None:
            return groups.first_round(competition, chance)
        case Stage.GROUPS, _:
            return groups.later_round(competition)
        case Stage.SWISS, _:
            return swiss.next_round(competition, chance)
        case Stage.TABLES, _:
            return tables.next_round(competition, chance)
        case _:
            return tables.final_table(competition, chance)
