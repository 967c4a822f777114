"""Who beat whom at a link, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from leaderboard.marks import Mark
from notices.rows import listed

Named = tuple[str, Mark]


def who_beat_whom(own: Mark | None, others: list[Named]) -> list[str]:
    """From the visitor's side if they have finished. `others` have, and the best is first."""
    if own is not None:
        sentences, marks = _against(own, others), [own, *(mark for _name, mark in others)]
    else:
        sentences, marks = _among(others), [mark for _name, mark in others]
    if len(marks) == 2 and marks[0] != marks[1] and marks[0].score == marks[1].score:
        sentences.append(_("The scores were level, so card points decided."))
    return sentences


def _against(own: Mark, others: list[Named]) -> list[str]:
    above = [name for name, mark in others if mark > own]
    level = [name for name, mark in others if mark == own]
    below = [name for name, mark in others if mark < own]
    sentences = [
        (ngettext("%(name)s beat you.", "%(name)s beat you.", len(above)), above),
        (_("You tied with %(name)s."), level),
        (_("You beat %(name)s."), below),
    ]
    return [words % {"name": listed(names)} for words, names in sentences if names]


def _among(entrants: list[Named]) -> list[str]:
    if len(entrants) < 2:
        return []
    best = [name for name, mark in entrants if mark == entrants[0][1]]
    rest = [name for name, _mark in entrants[len(best) :]]
    if not rest:
        return [_("%(names)s tied.") % {"names": listed(best)}]
    words = ngettext("%(winner)s beat %(others)s.", "%(winner)s beat %(others)s.", len(best))
    return [words % {"winner": listed(best), "others": listed(rest)}]
