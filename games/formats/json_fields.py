"""Typed reading of the JSON objects that records and views arrive as."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Final, NoReturn, TypeVar

from games.rules.calls import Call, parse_ask
from games.rules.cards import PACK
from games.rules.errors import MalformedError, RulesError, quoted
from games.rules.variant import HOUSE_RULES, Game, Variant

MAX_LIST: Final = 3 * len(PACK)  # The longest auction has 74 moves.

T = TypeVar("T")
Fields = dict[str, Any]


def _refuse_constant(name: str) -> NoReturn:
    raise MalformedError(f"not valid JSON: {name} is no number")


_DECODER: Final = json.JSONDecoder(parse_constant=_refuse_constant)


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Say where in the input anything is refused."""
    try:
        yield
    except RulesError as error:
        raise type(error)(f"{place}: {error}") from None


def read_value(text: str, start: int = 0) -> tuple[object, int]:
    """The JSON value that begins at `start`, and the offset of its end."""
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise MalformedError(f"not valid JSON: {error.msg} ({where})") from None
    except RecursionError:
        raise MalformedError("nested too deeply") from None
    except MalformedError:
        raise
    except ValueError:
        raise MalformedError("a number is too long") from None


def as_fields(value: object) -> Fields:
    if not isinstance(value, dict):
        raise MalformedError("expected a JSON object")
    return value


_KIND_NAMES: Final = {int: "a whole number", str: "text", list: "a list", bool: "true or false"}


def field(fields: Fields, name: str, kind: type[T], default: T | None = None) -> T:
    value = fields.get(name)
    if value is None:
        if default is None:
            raise MalformedError(f'"{name}" is missing')
        return default
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # In JSON 2.0 is 2, and some writers put it so.
    # Not isinstance, which would take true for the number 1.
    if type(value) is not kind:
        raise MalformedError(f'"{name}" must be {_KIND_NAMES[kind]}, not {quoted(value)}')
    return value


def list_field(fields: Fields, name: str, parse: Callable[[object], T]) -> tuple[T, ...]:
    items = field(fields, name, list)
    if len(items) > MAX_LIST:
        raise MalformedError(f'"{name}" has more than {MAX_LIST} items')
    parsed = []
    for number, item in enumerate(items, start=1):
        try:
            parsed.append(parse(item))
        except MalformedError as error:
            place = "move" if name == "moves" else f'"{name}" item'
            raise MalformedError(f"{place} {number}: {error}") from None
    return tuple(parsed)


def dump_call(call: Call) -> Fields:
    return {"after": call.after, "seat": call.seat, "call": call.ask.value}


def parse_call(value: object) -> Call:
    fields = as_fields(value)
    ask = parse_ask(field(fields, "call", str))
    return Call(field(fields, "after", int), field(fields, "seat", int), ask)


def calls_of(fields: Fields) -> tuple[Call, ...]:
    calls = () if fields.get("calls") is None else list_field(fields, "calls", parse_call)
    for call in calls:
        if not 0 < call.after <= len(field(fields, "moves", list)):
            raise MalformedError(f"there is no move {quoted(call.after)} for a call to follow")
    return calls


def variant_of(fields: Fields, signs: bool) -> Variant:
    game = field(fields, "game", str).strip().lower()
    players = field(fields, "players", int)
    if game not in tuple(Game):
        raise MalformedError(f'"game" must be brisca, briscola or chiamata, not {quoted(game)}')
    length = field(fields, "hands_to_win", int, default=Game(game).kind.usual_length)
    trick_before_swap = field(fields, "trick_before_swap", bool, default=False)
    rules = {name: field(fields, name, bool, default=False) for name in HOUSE_RULES}
    return Variant(Game(game), players, length, trick_before_swap, signs, **rules)


def dump_house_rules(variant: Variant) -> Fields:
    """Only those in force, so that a match by the standard rules has no such key."""
    return dict.fromkeys(variant.house_rules, True)
