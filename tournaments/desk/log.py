"""The log in words. A line holds numbers, which are given their names when it is read."""

from collections.abc import Mapping
from datetime import date
from typing import Any, assert_never

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from notices.rows import listed
from tournaments.competition import Fixture
from tournaments.models import LogLine
from tournaments.wording import describe

MOST_NAMED = 4

Kind = LogLine.Kind
Facts = Mapping[str, Any]


class Names(dict[int, str]):
    """By entry. The log outlives an entry that is removed."""

    def __missing__(self, entry: int) -> str:
        return _("Former entry")


def author(line: LogLine) -> str:
    """Needs `official__player__user` selected."""
    if line.source == LogLine.Source.PLAYERS:
        return _("The players")
    if line.source == LogLine.Source.SITE:
        return _("The site")
    return str(line.official or _("A former organiser or helper"))


def sentence(line: LogLine, names: Names) -> str:
    facts, kind = line.facts, Kind(line.kind)
    entries = [names[each] for each in facts.get("entries", ())]
    words = {**facts, "names": listed(entries)}
    match kind:
        case Kind.SET_UP:
            return _("The tournament was created.")
        case Kind.SETTINGS_CHANGED:
            return _("The settings were changed.")
        case Kind.HELPER_JOINED:
            return _("A helper joined.")
        case Kind.HELPER_LEFT:
            return _("A helper left, or was removed.")
        case Kind.HANDED_OVER:
            return _("The tournament was handed to a new organiser.")
        case Kind.ENTERED if len(entries) > MOST_NAMED:
            count = len(entries)
            added = ngettext("%(count)d entry was added.", "%(count)d entries were added.", count)
            return added % {"count": count}
        case Kind.ENTERED:
            return _("Added to the entries: %(names)s.") % words
        case Kind.RENAMED:
            return _("The names of this entry were corrected: %(names)s.") % words
        case Kind.SUBSTITUTED:
            return _("A substitute came into this entry: %(names)s.") % words
        case Kind.REMOVED:
            return _("Entry %(number)d was removed.") % {"number": facts["entries"][0]}
        case Kind.JOINING if facts["is_open"]:
            return _("A new link was opened for players to enter themselves.")
        case Kind.JOINING:
            return _("The link for players to enter themselves was closed.")
        case Kind.DRAWN:
            return _("Round %(round)d was drawn.") % words
        case Kind.DRAW_TAKEN_BACK:
            return _("The draw of round %(round)d was taken back.") % words
        case Kind.RESULT:
            return _result(facts, names)
        case Kind.PROPOSED:
            sent = _("Round %(round)d, table %(table)d: %(name)s sent the result “%(result)s”.")
            result = describe(Fixture(facts["entries"], facts["scores"]), names)
            return sent % {**facts, "name": names[facts["by"]], "result": result}
        case Kind.DISPUTED:
            said = _("Round %(round)d, table %(table)d: %(name)s said that result was wrong.")
            return said % {**facts, "name": names[facts["by"]]}
        case Kind.TIMED:
            return _time(facts)
        case Kind.SWAPPED:
            return _("%(names)s were swapped in the draw of round %(round)d.") % words
        case Kind.WITHDRAWN:
            return _("Withdrawn: %(names)s.") % words
        case Kind.REINSTATED:
            return _("Back in the tournament: %(names)s.") % words
        case Kind.CHOSEN:
            return _("Chosen to go through from a tie: %(names)s.") % words
        case Kind.STOPPED:
            return _("The tournament was ended early.")
        case Kind.RESUMED:
            return _("The tournament was opened again.")
        case Kind.MOVED if facts["is_online"]:
            return _("Round %(round)d, table %(table)d will be played online.") % words
        case Kind.MOVED:
            return _("Round %(round)d, table %(table)d will be played with real cards.") % words
        case Kind.LINK_FREED:
            return _("A private link of %(names)s was freed for another device.") % words
        case Kind.NOT_STARTED:
            return _("The tournament did not start at its time, because it had too few entries.")
        case _:
            assert_never(kind)


def _result(facts: Facts, names: Names) -> str:
    def described(outcome: Facts) -> str:
        ended = outcome["scores"], outcome["forfeited"], outcome["computers"]
        return describe(Fixture(facts["entries"], *ended), names)

    was = facts["was"]
    words = {**facts, "now": described(facts), "was": was and described(was)}
    if not was:
        return _("Round %(round)d, table %(table)d: %(now)s.") % words
    if facts["scores"] is None and not facts["forfeited"]:
        return _("Round %(round)d, table %(table)d: “%(was)s” was taken back.") % words
    return _("Round %(round)d, table %(table)d: “%(was)s” was changed to “%(now)s”.") % words


def _time(facts: Facts) -> str:
    if "minutes" in facts:
        started = ngettext(
            "A clock of %(minutes)d minute was started for round %(round)d.",
            "A clock of %(minutes)d minutes was started for round %(round)d.",
            facts["minutes"],
        )
        return started % facts
    if "day" in facts:
        day = date_format(date.fromisoformat(facts["day"]))
        return _("Round %(round)d is to be played by %(day)s.") % {**facts, "day": day}
    return _("The time for round %(round)d was cleared.") % facts
