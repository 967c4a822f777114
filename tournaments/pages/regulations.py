"""How a tournament is to be decided, a sentence at a time."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.house_rules import length_line
from tournaments.competition import Format, Plan
from tournaments.online import waits
from tournaments.state import TournamentState
from tournaments.wording import ORDERS, round_names


def regulations_of(state: TournamentState) -> list[str]:
    plan = state.competition.plan
    sentences = list(_format(plan))
    if plan.third_place and plan.format in (Format.KNOCKOUT, Format.GROUPS):
        sentences.append(_("The beaten semi-finalists play for third place."))
    if len(state.competition.active) > 1:
        rounds = len(round_names(state.competition))
        words = ngettext(
            "With these entries there is %(count)d round.",
            "With these entries there are %(count)d rounds.",
            rounds,
        )
        sentences.append(words % {"count": rounds})
    if plan.variant.is_usual_length:  # Any other is among the house rules.
        sentences.append(length_line(plan.variant))
    if plan.online:
        sentences.append(_("The matches are played online, on this site."))
        sentences.append(waits.in_words(state.tournament))
    return sentences


def _format(plan: Plan) -> Iterator[str]:
    match plan.format:
        case Format.KNOCKOUT:
            yield _("The winner of each match goes on, and the loser is out.")
        case Format.LEAGUE:
            twice = _("Each entry meets every other twice.")
            yield twice if plan.home_and_away else _("Each entry meets every other.")
            yield str(ORDERS[Format.LEAGUE])
        case Format.GROUPS:
            twice = _("Each entry meets every other in its group twice.")
            yield twice if plan.home_and_away else _("Each entry meets every other in its group.")
            yield str(ORDERS[Format.LEAGUE])
            one = _("The winner of each group goes through to a knock-out.")
            two = _("The first two of each group go through to a knock-out.")
            yield one if plan.through == 1 else two
        case Format.SWISS:
            yield _("Nobody is knocked out, and in each round entries with equal wins meet.")
            yield str(ORDERS[Format.SWISS])
        case Format.TABLES:
            yield _("The tables are drawn afresh for each round.")
            if not plan.online:
                yield _("At a table of six, each player in turn sits a hand out.")
            yield str(ORDERS[Format.TABLES])
            if plan.final_table:
                yield _("The best five then play at a final table.")
