"""What the projector shows, cut into pages that each fit its screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final, TypeVar

from tournaments.pages.boards import Board, sections_of
from tournaments.pages.bracket import bracket_of
from tournaments.pages.podium import podium_of
from tournaments.pages.rounds import ShownRound
from tournaments.state import TournamentState

T = TypeVar("T")

# What fits. `projector.css` sizes everything by the screen, so these hold on any.
ENTRIES_ON_A_SLIDE: Final = 22
TABLES_ON_A_SLIDE: Final = {"paired": 12, "wide": 6, "large": 4, "chiamata": 4}  # By layout.
LETTERS_IN_HALF_A_SLIDE: Final = 22
ROUNDS_ON_A_SLIDE: Final = 3
LINES_ON_A_SLIDE: Final = 13
LINES_IN_A_HEADING: Final = 2


@dataclass(frozen=True)
class Slide:
    kind: str
    content: object
    layout: str = ""

    @property
    def template(self) -> str:
        return f"tournaments/projector/{self.kind}.html"


def slides_of(state: TournamentState, current: ShownRound | None) -> list[Slide]:
    """There is always at least one."""
    if podium := podium_of(state):
        return [Slide("podium", podium), *_bracket(state), *_boards(state)]
    if current is None:
        entries = [state.entries[number] for number in state.competition.active]
        return [Slide("entries", each) for each in _cut(entries, ENTRIES_ON_A_SLIDE) or [[]]]
    return [*_seating(state, current), *_bracket(state), *_boards(state)]


def _seating(state: TournamentState, current: ShownRound) -> list[Slide]:
    listings = current.matches + current.byes
    longest = max(len(side.name) for listing in listings for side in listing.sides)
    if state.tournament.variant.is_chiamata:
        layout = "chiamata"
    elif longest > LETTERS_IN_HALF_A_SLIDE:
        layout = "wide"
    else:
        layout = "large" if len(listings) <= TABLES_ON_A_SLIDE["large"] else "paired"
    return [Slide("seating", each, layout) for each in _cut(listings, TABLES_ON_A_SLIDE[layout])]


def _bracket(state: TournamentState) -> Iterator[Slide]:
    """Only the parts in which the latest round lies, and of those the rounds nearest to it."""
    latest = len(state.competition.rounds)
    for part in bracket_of(state):
        if len(part.columns) == 1:  # A final alone says no more than its table does.
            continue
        if latest == part.columns[0].number and len(part.columns) > ROUNDS_ON_A_SLIDE:
            columns = part.columns[:ROUNDS_ON_A_SLIDE]
            yield Slide("bracket", replace(part, columns=columns, has_the_final=False))
        elif any(column.number == latest for column in part.columns):
            yield Slide("bracket", replace(part, columns=part.columns[-ROUNDS_ON_A_SLIDE:]))


def _boards(state: TournamentState) -> Iterator[Slide]:
    """None until there is a result to tell the entries apart. Small boards share a slide."""
    if not any(fixture.scores for fixture in state.competition.fixtures.values()):
        return
    slides: list[list[Board]] = []
    lines_left = 0
    for board in (board for section in sections_of(state) for board in section.boards):
        for rows in _cut(board.rows, LINES_ON_A_SLIDE - LINES_IN_A_HEADING):
            lines = LINES_IN_A_HEADING + len(rows)
            if lines > lines_left:
                slides.append([])
                lines_left = LINES_ON_A_SLIDE
            slides[-1].append(replace(board, rows=rows))
            lines_left -= lines
    yield from (Slide("boards", boards) for boards in slides)


def _cut(items: Sequence[T], most: int) -> list[list[T]]:
    """Into as few pieces as it can, of nearly equal size.

    >>> _cut([1, 2, 3, 4, 5], 4)
    [[1, 2, 3], [4, 5]]
    """
    pieces = -(-len(items) // most)
    ends = [-(-len(items) * piece // pieces) for piece in range(1, pieces + 1)]
    return [list(items[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
