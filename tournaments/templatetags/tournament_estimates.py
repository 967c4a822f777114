from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournaments import estimates
from tournaments.draws.schedule import fewest_entries
from tournaments.state import TournamentState
from tournaments.wording import FORMAT_NAMES

register = template.Library()

WHOLE_HOURS_FROM = 4 * 60


@register.filter
def rounds_and_time(estimate: estimates.Estimate) -> str:
    words = ngettext(
        "%(count)d round, about %(time)s", "%(count)d rounds, about %(time)s", estimate.rounds
    )
    return words % {"count": estimate.rounds, "time": _roughly(estimate.minutes)}


@register.simple_tag
def outlook(state: TournamentState) -> dict[str, object]:
    """For the entries that there are. Empty if they are drawn, too few, or have days to a move."""
    plan, entries = state.competition.plan, len(state.competition.active)
    if state.rounds or entries < fewest_entries(plan) or (plan.online and state.tournament.days):
        return {}
    better = estimates.better_format(plan, entries)
    return {
        "entries": entries,
        "chosen": estimates.estimate(plan, entries),
        "better": better,
        "better_name": better and FORMAT_NAMES[better.format],
    }


def _roughly(exact: int) -> str:
    step = 5 if exact < 60 else 15 if exact < WHOLE_HOURS_FROM else 60
    hours, minutes = divmod(round(exact / step) * step, 60)
    if hours and minutes:
        return _("%(hours)d h %(minutes)d min") % {"hours": hours, "minutes": minutes}
    return (
        _("%(hours)d h") % {"hours": hours}
        if hours
        else _("%(minutes)d min") % {"minutes": minutes}
    )
