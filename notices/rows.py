"""A line of the list of what waits for a player. Each app makes its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from uuid import UUID

from django.utils.translation import gettext as _


class Urgency(IntEnum):
    """In the order of the list."""

    CLOCK = 0
    STAFF = 1
    ASKED = 2
    TURN = 3
    DEADLINE = 4
    NEWS = 5
    AT_LEISURE = 6  # Listed, but not counted.


@dataclass(frozen=True, kw_only=True)
class Row:
    urgency: Urgency
    url: str
    headline: str
    details: Sequence[str] = ()
    note: str = ""  # On a line of its own.
    names: Sequence[str] = ()  # Of the people in those words.
    face: str = ""  # A portrait.
    action: str = ""
    panel: str = ""  # HTML below it, for what must be read whole.
    is_your_turn: bool = False  # In a match with other people.
    dismisses: UUID | None = None  # The subject of its notices.
    ends_at: datetime | None = None  # For an alert: no quiet hours hold it past this.

    @property
    def tone(self) -> str:
        return self.urgency.name.lower()

    @property
    def needs_you(self) -> bool:
        return self.urgency != Urgency.AT_LEISURE

    @property
    def detail(self) -> str:
        return " · ".join(filter(None, self.details))

    @property
    def lines(self) -> list[str]:
        """What follows the headline, where there is only plain text."""
        return [line for line in (self.detail, self.note) if line]


def listed(names: Sequence[str]) -> str:
    """Such as "Ana, Beppe and Ciro"."""
    if len(names) < 2:
        return "".join(names)
    return _("%(names)s and %(last)s") % {"names": ", ".join(names[:-1]), "last": names[-1]}
