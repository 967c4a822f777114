"""What a team, a player or a club may be called, and when a name has been given before.

These are people's real names, so one may well be a member's too.
"""

import re
import unicodedata
from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.higher_apps import steps
from accounts.names import fold, validate_free_name
from tournaments.entries.entry_list import Names
from tournaments.models import ENTRY_NAME_LENGTH, Entrant, StoredEntry

ACCENTS_AND_GAPS = re.compile(r"[\u0300-\u036f\s.,'’`´-]")


class NamePolicy:
    """It costs one query, however many names it checks."""

    def __init__(self) -> None:
        self._refuse_barred = steps.check_for_a_list_of_names()

    def check(self, name: str) -> None:
        if len(name) > ENTRY_NAME_LENGTH:
            message = _("A name can have at most %(most)d characters.")
            raise ValidationError(message, "too_long", {"most": ENTRY_NAME_LENGTH})
        validate_free_name(name)
        self._refuse_barred(name)


def likeness(name: str) -> str:
    """Equal for the ways in which two people might type one name.

    >>> likeness("D’Angelo Núñez") == likeness("d'angelo  nunez")
    True
    """
    return ACCENTS_AND_GAPS.sub("", unicodedata.normalize("NFD", fold(name)))


def names_of(entry: StoredEntry) -> Names:
    return Names(tuple(each.name for each in entry.lineup if each.name), entry.team, entry.club)


def names_entered(entries: Iterable[StoredEntry]) -> dict[str, int]:
    """The number of an entry that has each likeness."""
    return {likeness(name): each.number for each in entries for name in names_of(each).of_people}


def called(entrant: Entrant) -> str:
    """A team need not name its players."""
    return entrant.name or _("Player %(number)d") % {"number": entrant.position + 1}
