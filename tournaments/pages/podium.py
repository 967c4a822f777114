"""How a tournament ended, and who won."""

from dataclasses import dataclass
from typing import Final

from django.utils.translation import gettext as _

from notices.rows import listed
from tournaments.draws.schedule import Ending
from tournaments.models import StoredEntry
from tournaments.state import TournamentState

MOST_ON_A_STEP: Final = 4  # One that was ended early may have dozens level.


@dataclass(frozen=True)
class Step:
    place: int
    entries: list[StoredEntry]

    @property
    def title(self) -> str:
        titles = [_("First place"), _("Second place"), _("Third place"), _("Fourth place")]
        return titles[self.place - 1]

    @property
    def is_crowded(self) -> bool:
        return len(self.entries) > MOST_ON_A_STEP


@dataclass(frozen=True)
class Podium:
    steps: list[Step]  # None if it was deserted.
    why_it_ended: str  # Blank if it was played out.

    @property
    def headline(self) -> str:
        if not self.steps or self.steps[0].is_crowded:
            return ""
        names = [entry.name for entry in self.steps[0].entries]
        words = _("Won by %(names)s") if len(names) == 1 else _("First place shared by %(names)s")
        return words % {"names": listed(names)}


def podium_of(state: TournamentState) -> Podium | None:
    """None until it is over."""
    if not state.tournament.is_over:
        return None
    had_a_match_for_third = any(row.is_for_third for row in state.fixtures.values())
    steps = [
        Step(place, entries)
        for place in range(1, 5 if had_a_match_for_third else 4)
        if (entries := [entry for entry in state.entries.values() if entry.place == place])
    ]
    return Podium(steps, _why_it_ended(state))


def _why_it_ended(state: TournamentState) -> str:
    if state.tournament.ending == Ending.DESERTED:
        return _("This tournament ended because too few entries were left to play on.")
    if state.tournament.ending != Ending.STOPPED:
        return ""
    if not state.rounds:
        return _("The organiser called this tournament off before it began.")
    return _("The organiser ended this tournament early, with the places as they stood.")
