"""A board that finds any position or rank without counting from the top.

Its entries are cut, in order, into blocks of at most `BLOCK_SIZE` whose sizes are stored.
Whole blocks are added up, and only the part of one block is ever counted or skipped.
A block that outgrows the limit is split, so no pile of equal scores can make it slow.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import accumulate
from typing import Self

from django.db.models import Count, QuerySet, Value

from leaderboard.boards import order
from leaderboard.boards.order import Row, first_key, ranked
from leaderboard.boards.periods import Period
from leaderboard.contests import Contest
from leaderboard.marks import Mark
from leaderboard.models import Block, Board, Entry, Span

BLOCK_SIZE = 1000


@dataclass(frozen=True)
class Placing:
    """Where a score stands, or would stand if it were on the board."""

    score: int
    rank: int
    among: int  # Its owner included.
    beaten: int
    position: int | None  # From 0, if it is on the board.

    @property
    def is_listed(self) -> bool:
        return self.position is not None

    @property
    def percentile(self) -> int | None:
        """The share of the other players who scored less."""
        return 100 * self.beaten // (self.among - 1) if self.among > 1 else None


class Ranking:
    def __init__(self, board: Board) -> None:
        self.board = board

    @classmethod
    def read(cls, contest: Contest, period: Period) -> Self:
        which = contest._asdict() | asdict(period)
        return cls(Board.objects.filter(**which).first() or Board(**which))

    @cached_property
    def blocks(self) -> dict[bytes, int]:
        stored = Block.objects.filter(board=self.board).values_list("key", "size")
        return {first_key(self.board.pk): 0} | {bytes(key): size for key, size in stored}

    def leaders(self, most: int) -> list[Row]:
        if not self.board.size:
            return []
        named = self._from(first_key(self.board.pk)).select_related("player__user")
        return ranked(self.board, list(named[:most]))

    def entry_of(self, player_id: int) -> Entry | None:
        entries = Entry.objects.filter(board=self.board.pk, player=player_id)
        return next(iter(entries.select_related("player__user")), None)

    def rows(self, position: int, most: int) -> list[Row]:
        """The rows from this position on, counting from 0."""
        if position >= self.board.size:
            return []
        key, skipped = self._seek(position)
        # Skip within the index; join names only to the rows that are shown.
        shown = self._from(key).values("pk")[skipped : skipped + most]
        joined = Entry.objects.filter(pk__in=shown).select_related("player__user")
        entries = list(joined.order_by("key"))
        if not entries:
            return []
        first_rank = self.placing(entries[0].mark).rank
        return ranked(self.board, entries, position, first_rank)

    def placing(self, mark: Mark, entry: Entry | None = None) -> Placing:
        """`entry` is its own line, if it has one."""
        board = self.board
        if not board.size:
            return Placing(mark.score, rank=1, among=1, beaten=0, position=None)
        bounds = order.best_tied_with(board, mark), order.best_beaten_by(board, mark)
        keys = [order.key_before(board.pk, bound) for bound in bounds]
        ahead, not_beaten, *own = self.positions_of(*keys, *([bytes(entry.key)] if entry else []))
        among = board.size + (entry is None)
        return Placing(mark.score, ahead + 1, among, board.size - not_beaten, next(iter(own), None))

    def placing_instead_of(self, entry: Entry | None, mark: Mark) -> Placing | None:
        """Where a practice would stand among the others. None if its player is alone here."""
        found = self.placing(mark, entry)
        if found.position is None:
            return found
        if found.among == 1:
            return None
        is_ahead = found.position < found.rank - 1
        is_beaten = found.position >= found.among - found.beaten
        rank, beaten = found.rank - is_ahead, found.beaten - is_beaten
        return Placing(mark.score, rank, found.among, beaten, position=None)

    def positions_of(self, *keys: bytes) -> list[int]:
        """How many entries come before each key, in one query."""
        starts, positions, parts = sorted(self.blocks), [], []
        for number, key in enumerate(keys):
            *before, own = starts[: bisect_right(starts, key)]
            positions.append(sum(self.blocks[block] for block in before))
            part = Entry.objects.filter(key__gte=own, key__lt=key)
            parts.append(part.values_list(Value(number)).annotate(Count("key")))
        # Not one count with OR, for which PostgreSQL leaves the index.
        for number, within in parts[0].union(*parts[1:], all=True):
            positions[number] += within
        return positions

    def _from(self, key: bytes) -> QuerySet[Entry]:
        end = first_key(self.board.pk + 1)
        return Entry.objects.filter(key__gte=key, key__lt=end).order_by("key")

    def _seek(self, position: int) -> tuple[bytes, int]:
        """The block that holds a position, and how far into it that is."""
        keys = sorted(self.blocks)
        starts = list(accumulate((self.blocks[key] for key in keys[:-1]), initial=0))
        index = bisect_right(starts, position) - 1
        return keys[index], position - starts[index]


class LockedRanking(Ranking):
    """A board that nobody else can change until this transaction ends."""

    @classmethod
    def lock(cls, contest: Contest, period: Period) -> Self:
        boards = Board.objects.select_for_update(no_key=True)
        if_new = {"breaks_ties": period.span == Span.DAY}
        return cls(boards.get_or_create(if_new, **contest._asdict(), **asdict(period))[0])

    def entries_of(self, player_ids: Collection[int]) -> list[Entry]:
        return list(Entry.objects.filter(board=self.board, player__in=player_ids))

    def replace(self, old: Sequence[Entry], new: Sequence[Entry]) -> None:
        for entry in new:
            entry.board = self.board
            entry.key = order.key_of(entry)
        if Counter(map(_contents, old)) == Counter(map(_contents, new)):
            return
        Entry.objects.filter(pk__in=[entry.pk for entry in old]).delete()
        Entry.objects.bulk_create(new)
        self._count_in_blocks(old, new)
        self.board.size += len(new) - len(old)
        if self.board.span == Span.DAY:
            scores = Counter(self.board.scores) + Counter(str(entry.score) for entry in new)
            self.board.scores = scores - Counter(str(entry.score) for entry in old)
        self.board.save(update_fields=["size", "scores"])

    def _count_in_blocks(self, old: Sequence[Entry], new: Sequence[Entry]) -> None:
        keys, changed = sorted(self.blocks), {}
        for entries, step in ((old, -1), (new, 1)):
            for entry in entries:
                key = keys[bisect_right(keys, bytes(entry.key)) - 1]
                changed[key] = self.blocks[key] = self.blocks[key] + step
        for key, size in list(changed.items()):
            if size > BLOCK_SIZE:
                changed |= self._split(key, size)
        Block.objects.bulk_create(
            [Block(board=self.board, key=key, size=size) for key, size in changed.items()],
            update_conflicts=True,
            unique_fields=["board", "key"],
            update_fields=["size"],
        )
        if 0 in changed.values():
            Block.objects.filter(board=self.board, size=0).delete()
        del self.blocks

    def _split(self, key: bytes, size: int) -> dict[bytes, int]:
        held = list(self._from(key).values_list("key", flat=True)[:size])
        step = BLOCK_SIZE // 2 + 1
        return {
            bytes(held[start]) if start else key: min(step, size - start)
            for start in range(0, size, step)
        }


def _contents(entry: Entry) -> tuple[object, ...]:
    """The key holds the rest: board, player, score and finishing time."""
    return bytes(entry.key), entry.attempt_id, entry.points, entry.hands, entry.days
