"""Reading match records and JSON Lines of hands, and replaying them by the rule book."""

import io
import json
import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from games.formats.json_fields import (
    Fields,
    as_fields,
    calls_of,
    field,
    list_field,
    naming,
    read_value,
    variant_of,
)
from games.rules.any_table import AnyHand, AnyPublic, parse_any_move
from games.rules.cards import Card
from games.rules.errors import IllegalMoveError, MalformedError
from games.rules.variant import Variant

RECORD_FORMAT: Final = 1
MAX_FILE_BYTES: Final = 16 * 1024 * 1024

# Blank lines and the marks left by joining files are skipped.
_NEXT_VALUE: Final = re.compile(r"[^\s\ufeff\x1a]")


class PlayedOut(NamedTuple):
    dealt: AnyHand
    public: AnyPublic  # After its last card.


def replay_file(data: bytes) -> Iterator[PlayedOut]:
    """Each hand in the file, played to its end. A bad one raises, naming line, move and cause."""
    if len(data) > MAX_FILE_BYTES:
        raise MalformedError(f"the file is larger than {MAX_FILE_BYTES // 2**20} MiB")
    # All that is read of a record is ASCII, so a stray byte is harmless or is refused as JSON.
    text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), errors="replace").read()
    for line, value in _values_in(text):
        with naming(f"line {line}"):
            if not isinstance(value, list):
                yield from replay_record(as_fields(value))
                continue
            for number, record in enumerate(value, start=1):
                with naming(f"record {number} of the list"):
                    yield from replay_record(as_fields(record))


def _values_in(text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value, and the line that it starts on."""
    line, start, end = 1, 0, 0
    while found := _NEXT_VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        with naming(f"line {line}"):
            value, end = read_value(text, start)
        yield line, value
    if not end:
        raise MalformedError("the file is empty")


def replay_record(fields: Fields) -> Iterator[PlayedOut]:
    """The hands of a match record, or the one hand of a line."""
    if (version := field(fields, "format", int, default=RECORD_FORMAT)) != RECORD_FORMAT:
        raise MalformedError(f"record format {version} is not known to this release")
    variant = variant_of(fields, field(fields, "signs", bool, default=False))
    if "deck" in fields or "hands" not in fields:
        yield _replay_hand(variant, fields)
        return
    doubled = False
    for number, hand in enumerate(field(fields, "hands", list), start=1):
        with naming(f"hand {number}"):
            yield (played := _replay_hand(variant, as_fields(hand), doubled))
        doubled = played.public.doubles_next


def _replay_hand(variant: Variant, fields: Fields, doubled: bool = False) -> PlayedOut:
    deck, moves = list_field(fields, "deck", Card), list_field(fields, "moves", parse_any_move)
    hand = dealt = variant.deal(deck, field(fields, "leader", int, default=0), doubled=doubled)
    calls = calls_of(fields)
    for number, move in enumerate(moves, start=1):
        with naming(f"move {number} ({move})"):
            hand = hand.follow([move], calls)[-1]
    if not hand.public.is_over:
        raise IllegalMoveError(f"move {len(moves) + 1}: missing, so the hand is unfinished")
    return PlayedOut(dealt, hand.public)
