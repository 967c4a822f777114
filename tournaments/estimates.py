"""How long a tournament will take, and which format suits a number of entries."""

from dataclasses import dataclass, replace
from typing import Final

from tournaments.competition import Format, Plan
from tournaments.draws.schedule import planned_stages


@dataclass(frozen=True)
class Pace:
    """In minutes."""

    hand: int
    between_rounds: int
    sitting: int  # As long as most people will stay.


# These are assumed, and were not timed. A hand with real cards takes 7 minutes with its shuffle
# and count, and one online takes 4. Every size of table plays about 40 cards, so size is ignored.
IN_A_HALL: Final = Pace(hand=7, between_rounds=5, sitting=180)
ONLINE: Final = Pace(hand=4, between_rounds=1, sitting=90)
# The fairest first, and the quickest last.
FORMATS_FOR_TWO_SIDES: Final = (Format.LEAGUE, Format.GROUPS, Format.SWISS, Format.KNOCKOUT)


@dataclass(frozen=True)
class Estimate:
    format: Format
    rounds: int
    minutes: int


def estimate(plan: Plan, entries: int) -> Estimate:
    """A round lasts as long as its slowest table, which is taken to need every hand."""
    variant, pace = plan.variant, _pace(plan)
    plays_all = variant.plays_all or variant.is_chiamata
    hands = variant.length if plays_all else 2 * variant.length - 1
    rounds = len(planned_stages(plan, entries))
    return Estimate(plan.format, rounds, rounds * (hands * pace.hand + pace.between_rounds))


def suggestion(plan: Plan, entries: int) -> Estimate:
    """The fairest format that, with its usual options, fits one sitting. Or else the quickest."""
    usual = Plan(plan.format, plan.variant, online=plan.online)
    formats = [Format.TABLES] if plan.variant.is_chiamata else FORMATS_FOR_TWO_SIDES
    options = [estimate(replace(usual, format=each), entries) for each in formats]
    return next((each for each in options if each.minutes <= _pace(plan).sitting), options[-1])


def better_format(plan: Plan, entries: int) -> Estimate | None:
    """Only if the one chosen runs too long, or there turns out to be time for all to play all."""
    chosen, other = estimate(plan, entries), suggestion(plan, entries)
    saves_time = chosen.minutes > max(_pace(plan).sitting, other.minutes)
    is_fairer = other.format == Format.LEAGUE and entries > 2
    return other if other.format != plan.format and (saves_time or is_fairer) else None


def _pace(plan: Plan) -> Pace:
    return ONLINE if plan.online else IN_A_HALL
