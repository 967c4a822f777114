"""How far a tournament has got, in a few words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from tournaments.competition import Stage
from tournaments.state import TournamentState
from tournaments.wording import round_names


def progress_of(state: TournamentState) -> str:
    competition = state.competition
    if state.tournament.is_over:
        return pgettext("tournament", "Finished")
    if not competition.rounds:
        count = len(competition.active)
        return ngettext("%(count)d entry", "%(count)d entries", count) % {"count": count}
    names, number = round_names(competition), len(competition.rounds)
    if competition.rounds[-1].stage in (Stage.KNOCKOUT, Stage.FINAL_TABLE):
        return names[number - 1]
    return _("Round %(number)d of %(rounds)d") % {"number": number, "rounds": len(names)}
