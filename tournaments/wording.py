"""What formats, rounds, tables and results are called."""

from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from games.templatetags.figures import signed
from notices.rows import listed
from tournaments.competition import Competition, Fixture, Format, Stage
from tournaments.draws.schedule import stages_to_come
from tournaments.models import StoredFixture

FORMAT_NAMES = {
    Format.KNOCKOUT: gettext_lazy("Knock-out"),
    Format.LEAGUE: gettext_lazy("All play all"),
    Format.GROUPS: gettext_lazy("Groups, then knock-out"),
    Format.SWISS: pgettext_lazy("tournament format", "Swiss"),
    Format.TABLES: gettext_lazy("Tables of five"),
}
ENTRY_SIZES = {  # By the players at a table.
    2: gettext_lazy("Singles"),
    4: gettext_lazy("Pairs"),
    6: pgettext_lazy("teams", "Threes"),
}
ORDERS = {
    Format.LEAGUE: gettext_lazy(
        "The order is by wins, then by wins among those who are level, "
        "then by hands won less lost, and then by hands won."
    ),
    Format.SWISS: gettext_lazy(
        "The order is by wins, with a bye as a win, then by the wins of the opponents met, "
        "and then by hands won less lost."
    ),
    Format.TABLES: gettext_lazy(
        "The order is by table points, from 5 for first at a table down to 1, "
        "and then by game points."
    ),
}


def round_name(competition: Competition, number: int) -> str:
    """Of one that has been drawn, or is to come."""
    return round_names(competition)[number - 1]


def round_names(competition: Competition) -> list[str]:
    """Of those that have been drawn, and then those to come."""
    stages = [*(drawn.stage for drawn in competition.rounds), *stages_to_come(competition)]
    last_rounds = [pgettext("round", "Final"), _("Semi-finals"), _("Quarter-finals")]

    def name(number: int, stage: Stage) -> str:
        if stage == Stage.KNOCKOUT and len(stages) - number < len(last_rounds):
            return last_rounds[len(stages) - number]
        if stage == Stage.FINAL_TABLE:
            return _("Final table")
        return _("Round %(number)d") % {"number": number}

    return [name(number, stage) for number, stage in enumerate(stages, 1)]


def group_name(group: int) -> str:
    """By letter, for as long as the alphabet lasts."""
    return _("Group %(letter)s") % {"letter": chr(ord("A") + group) if group < 26 else group + 1}


def where(fixture: StoredFixture) -> str:
    """For the middle of a sentence."""
    place = {"round": fixture.round, "table": fixture.table}
    return _("table %(table)d of round %(round)d") % place


def describe(fixture: Fixture, names: Mapping[int, str]) -> str:
    """Who plays, and how it ended, such as "Ana beat Beppe 2–1"."""
    people = [names[entry] for entry in fixture.entries]
    if fixture.is_bye:
        return _("%(name)s: bye") % {"name": people[0]}
    if fixture.scores and fixture.was_played:
        scored = list(zip(fixture.scores, people, strict=True))
        if len(people) > 2 or fixture.computers:
            return ", ".join(f"{name} {signed(points)}" for points, name in scored)
        (lost, loser), (won, winner) = sorted(scored)
        win = {"winner": winner, "loser": loser, "score": f"{won}–{lost}"}
        return _("%(winner)s beat %(loser)s %(score)s") % win
    words = listed(people)
    if len(people) == 2:
        words = _("%(one)s v %(other)s") % {"one": people[0], "other": people[1]}
    if not fixture.forfeited:
        return words
    gone = listed([names[entry] for entry in fixture.forfeited])
    return _("%(match)s, forfeited by %(names)s") % {"match": words, "names": gone}
