"""The order of a board: by score, then card points per hand, then who finished first.

It is packed into one key that sorts as bytes, so one index serves any range of a board.
The key starts with the board's id. Were that a column of the index, a planner that knows nothing
yet of today's board would take it for empty, and walk all of it to find one player.
"""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from leaderboard.marks import Mark, ranks
from leaderboard.models import Board, Entry

CEILING = 2**31 - 1
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def key_of(entry: Entry) -> bytes:
    finished = (entry.finished_at - EPOCH) // timedelta(microseconds=1)
    return key_before(entry.board_id, entry.mark) + struct.pack(">QQ", finished, entry.player_id)


def first_key(board_id: int) -> bytes:
    """Sorts before every entry of this board, and after those of the board before."""
    return struct.pack(">I", board_id)


def key_before(board_id: int, mark: Mark) -> bytes:
    """Sorts after every higher mark, and before every entry that has this one."""
    return first_key(board_id) + struct.pack(">II", CEILING - mark.score, CEILING - mark.per_hand)


def best_tied_with(board: Board, mark: Mark) -> Mark:
    """The highest mark that would share its rank."""
    return mark if board.breaks_ties else Mark(mark.score, CEILING)


def best_beaten_by(board: Board, mark: Mark) -> Mark:
    if board.breaks_ties:
        return Mark(mark.score, mark.per_hand - 1)
    return Mark(mark.score - 1, CEILING)


@dataclass(frozen=True)
class Row:
    rank: int
    entry: Entry

    template = "leaderboard/parts/row.html"

    @property
    def mark(self) -> Mark:
        return self.entry.mark


def ranked(
    board: Board, entries: Sequence[Entry], position: int = 0, first_rank: int = 1
) -> list[Row]:
    """Rank entries that are in order and start at `position`."""
    marks = (best_tied_with(board, entry.mark) for entry in entries)
    return list(map(Row, ranks(marks, position, first_rank), entries))
