"""The tables of standings. Each has only the columns that decide its order, and says that order."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.rules.variant import CHIAMATA_SEATS
from games.templatetags.figures import signed
from tournaments import standings
from tournaments.competition import Competition, Format, Stage
from tournaments.errors import TieError
from tournaments.pages.listings import note_on
from tournaments.standings import groups, swiss, tables
from tournaments.standings.tiers import Tiers, going_through, places
from tournaments.standings.totals import Totals, add_up, totals_in
from tournaments.state import TournamentState
from tournaments.wording import ORDERS, group_name


@dataclass(frozen=True)
class Row:
    place: int
    name: str
    figures: Sequence[object]
    club: str = ""
    note: str = ""
    goes_through: bool = False


@dataclass(frozen=True)
class Board:
    title: str
    headings: list[str]
    rows: list[Row]


@dataclass(frozen=True)
class Section:
    """Boards that are put in order in the same way."""

    boards: list[Board]
    order: str

    @property
    def marks_who_goes_through(self) -> bool:
        return any(row.goes_through for board in self.boards for row in board.rows)


def sections_of(state: TournamentState) -> list[Section]:
    """All but the bracket. None before the draw."""
    if not state.competition.rounds:
        return []
    by_format: dict[Format, list[Callable[[TournamentState], Section | None]]] = {
        Format.KNOCKOUT: [_final_places],
        Format.LEAGUE: [_league],
        Format.GROUPS: [_final_places, _groups],
        Format.SWISS: [_swiss],
        Format.TABLES: [_final_table, _tables],
    }
    makers = [*by_format[state.competition.plan.format], _clubs]
    return [section for make in makers if (section := make(state))]


def _final_places(state: TournamentState) -> Section | None:
    placed = {number: entry.place for number, entry in state.entries.items() if entry.place}
    if not placed:
        return None
    rows = _rows(state, dict(sorted(placed.items(), key=lambda each: each[1])), lambda entry: [])
    return Section([Board(_("Final places"), [], rows)], _("The order is by the round reached."))


def _league(state: TournamentState) -> Section:
    totals = totals_in(state.competition)
    rows = _rows(
        state, standings.places_in(state.competition), lambda e: _league_figures(totals[e])
    )
    return Section([Board(_("Standings"), _league_headings(), rows)], str(ORDERS[Format.LEAGUE]))


def _groups(state: TournamentState) -> Section:
    competition = state.competition
    totals = add_up(competition.fixtures_of(Stage.GROUPS))

    def board(group: int, tiers: Tiers) -> Board:
        through = _through(competition, tiers, competition.plan.through, Stage.KNOCKOUT)
        rows = _rows(state, places(tiers), lambda entry: _league_figures(totals[entry]), through)
        return Board(group_name(group), _league_headings(), rows)

    orders = enumerate(groups.orders_by_group(competition))
    return Section([board(group, tiers) for group, tiers in orders], str(ORDERS[Format.LEAGUE]))


def _league_headings() -> list[str]:
    return [_("Wins"), _("Hands +/−"), _("Hands won")]


def _league_figures(totals: Totals) -> list[object]:
    return [totals.wins, signed(totals.difference), totals.scored]


def _swiss(state: TournamentState) -> Section:
    merits = swiss.merits(state.competition)
    placed = standings.places_in(state.competition)
    rows = _rows(state, placed, lambda entry: [*merits[entry][:2], signed(merits[entry][2])])
    headings = [_("Wins"), _("Opponents’ wins"), _("Hands +/−")]
    order = str(ORDERS[Format.SWISS])
    return Section([Board(_("Standings"), headings, rows)], order)


def _final_table(state: TournamentState) -> Section | None:
    finals = state.competition.fixtures_of(Stage.FINAL_TABLE)
    if not finals:
        return None
    final, everybody = finals[0], standings.places_in(state.competition)
    placed = {entry: place for entry, place in everybody.items() if entry in final.entries}
    rows = _rows(state, placed, lambda e: [signed(final.score_of(e)) if final.scores else "–"])
    order = _("The order is by game points at the final table, and then by the earlier rounds.")
    return Section([Board(_("Final table"), [_("Game points")], rows)], order)


def _tables(state: TournamentState) -> Section:
    competition = state.competition
    totals, tiers = totals_in(competition), tables.order_before_the_final(competition)
    room = CHIAMATA_SEATS if competition.plan.final_table else 0
    rows = _rows(
        state,
        places(tiers),
        lambda entry: [_points(totals[entry].table_points), signed(totals[entry].scored)],
        _through(competition, tiers, room, Stage.FINAL_TABLE),
    )
    title = _("Before the final table") if room else _("Standings")
    order = str(ORDERS[Format.TABLES])
    return Section([Board(title, [_("Table points"), _("Game points")], rows)], order)


def _clubs(state: TournamentState) -> Section | None:
    lines = standings.by_club(state.competition)
    if not lines:
        return None
    if state.competition.plan.format == Format.TABLES:
        headings = [_("Table points"), _("Game points")]
        figures = [[_points(line.table_points), signed(line.scored)] for line in lines]
        order = _("Each club’s entries are added up: table points, and then game points.")
    else:
        headings = [_("Wins"), _("Hands won")]
        figures = [[str(line.wins), str(line.scored)] for line in lines]
        order = _("Each club’s entries are added up: wins, and then hands won.")
    rows = [
        Row(line.place, state.entries[line.entries[0]].club, own)
        for line, own in zip(lines, figures, strict=True)
    ]
    return Section([Board(pgettext("of players", "Clubs"), headings, rows)], order)


def _rows(
    state: TournamentState,
    placed: dict[int, int],
    figures: Callable[[int], Sequence[object]],
    through: Collection[int] = (),
) -> list[Row]:
    return [
        Row(
            place,
            state.names[e],
            figures(e),
            state.entries[e].club,
            note_on(state, e),
            e in through,
        )
        for e, place in placed.items()
    ]


def _through(competition: Competition, tiers: Tiers, room: int, to: Stage) -> Collection[int]:
    """Who did go through, or else who would as things stand, leaving out any who are level."""
    if later := competition.rounds_of(to):
        return later[0].entries
    in_any_order = Random(0)
    try:
        return going_through(competition, tiers, room, in_any_order)
    except TieError as tie:
        return going_through(competition, tiers, room - tie.places, in_any_order)


def _points(points: float) -> str:
    """
    >>> _points(5), _points(4.5), _points(4 / 3)
    ('5', '4.5', '1.33')
    """
    return number_format(f"{round(points, 2):g}")
