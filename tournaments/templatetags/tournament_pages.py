"""The parts that several of a tournament's pages share. Each takes its state."""

from typing import Any

from django import template
from django.utils import timezone

from tournaments import store
from tournaments.competition import Format
from tournaments.pages.boards import sections_of
from tournaments.pages.bracket import bracket_of
from tournaments.pages.progress import progress_of
from tournaments.state import TournamentState
from tournaments.wording import ENTRY_SIZES, FORMAT_NAMES

register = template.Library()
register.filter(progress_of)
register.filter(bracket_of)
register.filter(sections_of)

# Each phone fetches a change at a moment of its own, so a hall asks for about ten pages a second.
SPREAD_MS_A_PERSON = 100
LONGEST_SPREAD_MS = 30_000


@register.filter
def game_of(state: TournamentState) -> str:
    """And who plays it, unless that goes without saying."""
    tournament = state.tournament
    return " · ".join(
        map(str, filter(None, [tournament.game_name, ENTRY_SIZES.get(tournament.players)]))
    )


@register.filter
def format_of(state: TournamentState) -> str:
    return str(FORMAT_NAMES[Format(state.tournament.format)])


@register.inclusion_tag("tournaments/parts/freshness.html", takes_context=True)
def keep_fresh(
    context: template.Context, state: TournamentState, at_once: object = False
) -> dict[str, Any]:
    """`at_once` is for the few whom the rest are waiting on."""
    tournament = state.tournament
    people = len(state.entries) * tournament.entry_size
    return {
        "request": context["request"],
        "tournament": tournament,
        "now": timezone.now(),
        "channel": store.channel_of(tournament),
        "spread_ms": 0 if at_once else min(people * SPREAD_MS_A_PERSON, LONGEST_SPREAD_MS),
    }
