"""One page of a board, with the visitor's own line, in a fixed number of queries."""

from dataclasses import dataclass

from leaderboard.boards.order import Row
from leaderboard.boards.ranking import Placing, Ranking
from leaderboard.models import Entry

PAGE_SIZE = 25


@dataclass(frozen=True)
class OwnLine:
    row: Row
    placing: Placing
    page: int


@dataclass(frozen=True)
class BoardPage:
    number: int
    last: int
    rows: list[Row]
    own: OwnLine | None

    @property
    def rows_with_own(self) -> list[Row]:
        if self.own is None or self.own.page == self.number:
            return self.rows
        is_ahead = self.own.page < self.number
        return [self.own.row, *self.rows] if is_ahead else [*self.rows, self.own.row]

    @property
    def previous(self) -> int | None:
        return self.number - 1 or None

    @property
    def next(self) -> int | None:
        return self.number + 1 if self.number < self.last else None


def last_page(ranking: Ranking) -> int:
    return max(1, -(-ranking.board.size // PAGE_SIZE))


def page_of(ranking: Ranking, number: int, own: Entry | None) -> BoardPage:
    rows = ranking.rows((number - 1) * PAGE_SIZE, PAGE_SIZE)
    return BoardPage(number, last_page(ranking), rows, _own_line(ranking, own) if own else None)


def _own_line(ranking: Ranking, entry: Entry) -> OwnLine:
    placing = ranking.placing(entry.mark, entry)
    page = (placing.position or 0) // PAGE_SIZE + 1
    return OwnLine(Row(placing.rank, entry), placing, page)
