"""The order of a board: by score, then card points per hand, then who finished first.

It is packed into one key that sorts as bytes, so one index serves any range of a board.
The key starts with the board's id. Were that a column of the index, a planner that knows nothing
yet of today's board would take it for empty, and walk all of it to find one player.
"""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from leaderboard.models import Entry

CEILING = 2**31 - 1
MILLIONTHS = 10**6
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def key_of(entry: Entry) -> bytes:
    per_hand = entry.points * MILLIONTHS // max(entry.hands, 1)
    finished = (entry.finished_at - EPOCH) // timedelta(microseconds=1)
    ties = struct.pack(">IQQ", CEILING - per_hand, finished, entry.player_id)
    return key_before(entry.board_id, entry.score) + ties


def first_key(board_id: int) -> bytes:
    """Sorts before every entry of this board, and after those of the board before."""
    return struct.pack(">I", board_id)


def key_before(board_id: int, score: int) -> bytes:
    """Sorts after every higher score, and before every entry that has this one."""
    return first_key(board_id) + struct.pack(">I", CEILING - score)


@dataclass(frozen=True)
class Row:
    rank: int
    entry: Entry


def ranked(entries: Iterable[Entry], position: int = 0, first_rank: int = 1) -> list[Row]:
    """Rank entries that are in order and start at `position`. Equal scores share: 1, 2, 2, 4."""
    rows: list[Row] = []
    for place, entry in enumerate(entries, start=position + 1):
        if not rows:
            rows.append(Row(first_rank, entry))
        else:
            tied = entry.score == rows[-1].entry.score
            rows.append(Row(rows[-1].rank if tied else place, entry))
    return rows
