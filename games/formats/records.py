"""Reading match records and JSON Lines of hands, and replaying them by the rule book."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from games.formats.json_fields import Fields, field, list_field, read_object, variant_of
from games.rules.cards import Card, parse_move
from games.rules.errors import IllegalMoveError, MalformedError, RulesError
from games.rules.hand import Hand
from games.rules.variant import Variant

RECORD_FORMAT: Final = 1
MAX_FILE_BYTES: Final = 16 * 1024 * 1024

# Blank lines, the marks left by joining files, and the punctuation of a list of records.
_BETWEEN_RECORDS: Final = re.compile(r"[\s\ufeff\x1a]*+(?:[\[\],][\s\ufeff]*+){0,2}")


def replay_file(data: bytes) -> Iterator[Hand]:
    """Each hand in the file, played to its end. A bad one raises, naming line, move and cause."""
    text = _decode(data)
    line, counted, offset = 1, 0, _skip_gap(text, 0)
    if not text.strip():
        raise MalformedError("the file is empty")
    while offset < len(text):
        line, counted = line + text.count("\n", counted, offset), offset
        with _naming(f"line {line}"):
            fields, offset = read_object(text, offset)
            yield from replay_record(fields)
        offset = _skip_gap(text, offset)


def replay_record(fields: Fields) -> Iterator[Hand]:
    """The hands of a match record, or the one hand of a line."""
    if (version := field(fields, "format", int, default=RECORD_FORMAT)) != RECORD_FORMAT:
        raise MalformedError(f"record format {version} is not known to this release")
    variant = variant_of(fields)
    if "deck" in fields or "hands" not in fields:
        yield _replay_hand(variant, fields)
        return
    for number, hand in enumerate(field(fields, "hands", list), start=1):
        with _naming(f"hand {number}"):
            if not isinstance(hand, dict):
                raise MalformedError("expected a JSON object")
            yield _replay_hand(variant, hand)


def _replay_hand(variant: Variant, fields: Fields) -> Hand:
    deck, moves = list_field(fields, "deck", Card), list_field(fields, "moves", parse_move)
    hand = Hand.deal(variant, deck, field(fields, "leader", int, default=0))
    for number, move in enumerate(moves, start=1):
        with _naming(f"move {number} ({move})"):
            hand = hand.play(move)
    if not hand.public.is_over:
        raise IllegalMoveError(f"move {len(moves) + 1}: missing, so the hand is unfinished")
    return hand


def _decode(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise MalformedError(f"the file is larger than {MAX_FILE_BYTES // 2**20} MiB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # All that we read is ASCII, so a legacy encoding can only spoil keys that we ignore.
    text = data.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _skip_gap(text: str, offset: int) -> int:
    gap = _BETWEEN_RECORDS.match(text, offset)
    return gap.end() if gap else offset


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise type(error)(f"{place}: {error}") from None
