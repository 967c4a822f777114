"""How many rounds a tournament has, which comes next, and whether it is over."""

from enum import StrEnum

from games.rules.variant import CHIAMATA_SEATS
from tournaments.competition import Competition, Format, Plan, Stage
from tournaments.draws import groups, knockout, league, swiss, tables
from tournaments.standings.knockout import knocked_out


class Ending(StrEnum):
    PLAYED_OUT = "played"
    DESERTED = "deserted"  # Too few were left to play on.
    STOPPED = "stopped"


def fewest_entries(plan: Plan) -> int:
    return CHIAMATA_SEATS if plan.format == Format.TABLES and not plan.online else 2


def planned_stages(plan: Plan, entries: int) -> list[Stage]:
    """One for each round, before any is drawn."""
    match plan.format:
        case Format.KNOCKOUT:
            return [Stage.KNOCKOUT] * knockout.rounds_for(entries)
        case Format.LEAGUE:
            return [Stage.LEAGUE] * league.rounds_for(entries, home_and_away=plan.home_and_away)
        case Format.GROUPS:
            count = groups.groups_for(plan, entries)
            first = league.rounds_for(-(-entries // count), home_and_away=plan.home_and_away)
            return [Stage.GROUPS] * first + [Stage.KNOCKOUT] * groups.knockout_rounds(plan, count)
        case Format.SWISS:
            return [Stage.SWISS] * swiss.rounds_for(plan, entries)
        case Format.TABLES:
            return [Stage.TABLES] * tables.rounds_for(plan) + [Stage.FINAL_TABLE] * plan.final_table


def stages_to_come(competition: Competition) -> list[Stage]:
    """One for each round that is yet to be drawn."""
    plan, drawn = competition.plan, competition.rounds
    match drawn[-1].stage if drawn else None:
        case Stage.KNOCKOUT:
            return [Stage.KNOCKOUT] * knockout.rounds_left(competition)
        case Stage.LEAGUE:
            return [Stage.LEAGUE] * league.rounds_left(competition, competition.field)
        case Stage.GROUPS:
            later = groups.knockout_rounds_left(competition)
            return [Stage.GROUPS] * groups.rounds_left(competition) + [Stage.KNOCKOUT] * later
        case Stage.TABLES:
            left = tables.rounds_for(plan) - len(drawn)
            return [Stage.TABLES] * left + [Stage.FINAL_TABLE] * plan.final_table
        case Stage.FINAL_TABLE:
            return []
        case _:
            return planned_stages(plan, max(competition.starters, 2))[len(drawn) :]


def ending_of(competition: Competition) -> Ending | None:
    """None while there is more to play."""
    if competition.is_stopped:
        return Ending.STOPPED
    if not competition.rounds or competition.outstanding:
        return None
    if not stages_to_come(competition):
        has_anybody_come = any(e.present for e in competition.fixtures.values() if not e.is_bye)
        return Ending.PLAYED_OUT if has_anybody_come else Ending.DESERTED
    is_too_few = len(competition.active) < fewest_entries(competition.plan)
    return Ending.DESERTED if is_too_few or not _still_in(competition) else None


def is_out(competition: Competition, entry: int) -> bool:
    """Whether no round to come can have it. A beaten semi-finalist may still play for third."""
    if not competition.rounds_of(Stage.KNOCKOUT, Stage.FINAL_TABLE):
        return False
    rounds_left = len(stages_to_come(competition))
    may_play_for_third = competition.plan.third_place and rounds_left == 1
    has_lost = entry in knocked_out(competition) and not may_play_for_third
    return has_lost or not rounds_left or entry not in competition.rounds[-1].entries


def _still_in(competition: Competition) -> set[int]:
    last = competition.rounds[-1]
    if last.stage != Stage.KNOCKOUT:
        return set(competition.active)
    return set(last.entries) - competition.withdrawn - set(knocked_out(competition))
