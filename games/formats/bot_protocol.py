"""A seat's view as one line of JSON, as the `bot` command reads it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import BinaryIO, Final

from games.formats.json_fields import (
    Fields,
    as_fields,
    calls_of,
    dump_call,
    dump_house_rules,
    field,
    list_field,
    naming,
    read_value,
    variant_of,
)
from games.rules.any_table import AnyView, parse_any_move
from games.rules.calls import Ask, parse_ask
from games.rules.cards import SWAP, Card, Move, parse_move
from games.rules.chiamata.public import ChiamataPublic
from games.rules.chiamata.view import ChiamataView
from games.rules.errors import IllegalMoveError, MalformedError
from games.rules.public import Public
from games.rules.signs import Sign, parse_sign
from games.rules.variant import Variant
from games.rules.view import View

MAX_VIEW_LENGTH: Final = 16 * 1024  # In characters, without the line ending.
MAX_LINE_BYTES: Final = 4 * MAX_VIEW_LENGTH + 8  # More than the longest view takes in UTF-8.
TOO_LONG: Final = f"a view is at most {MAX_VIEW_LENGTH} characters"


def dump_view(view: AnyView) -> Fields:
    public = view.public
    fields: Fields = {
        "game": public.variant.game,
        "players": public.variant.players,
        **dump_house_rules(public.variant),
        "seat": view.seat,
        "leader": public.leader,
        "moves": list(public.moves),
        "hand": list(view.hand),
        "legal": list(view.legal),
    }
    return fields | _dump_stock_and_talk(view) if isinstance(view, View) else fields


def _dump_stock_and_talk(view: View) -> Fields:
    partner = None if view.partner is None else list(view.partner)
    talk = {
        "signs": list(view.signs or ()),
        "call": view.call,
        "calls": [dump_call(call) for call in view.public.calls],
    }
    said = {name: value for name, value in talk.items() if value}
    return {"turned": view.public.turned, "partner": partner, **said}


def read_views(stream: BinaryIO) -> Iterator[AnyView]:
    """The view on each line that is not blank, as soon as that line has arrived."""
    lines = iter(partial(stream.readline, MAX_LINE_BYTES), b"")  # An endless one is cut short.
    for number, line in enumerate(lines, start=1):
        with naming(f"line {number}"):
            if len(line) == MAX_LINE_BYTES:
                raise MalformedError(TOO_LONG)
            try:
                text = line.decode("utf-8-sig").rstrip("\r\n")
            except UnicodeDecodeError:
                raise MalformedError("not valid UTF-8") from None
            if text.strip():
                yield parse_view(text)


def parse_view(line: str) -> AnyView:
    """The view on this line. Raises `RulesError` unless the seat to play could really have it."""
    if len(line) > MAX_VIEW_LENGTH:
        raise MalformedError(TOO_LONG)
    line = line.strip()
    value, end = read_value(line)
    if end < len(line):
        raise MalformedError("expected one view on the line")
    fields = as_fields(value)
    variant = variant_of(fields, signs=fields.get("signs") is not None)
    legal = list_field(fields, "legal", parse_any_move)
    view = _chiamata_view_of(fields, variant) if variant.is_chiamata else _view_of(fields, variant)
    if SWAP in view.legal and SWAP not in legal:
        # A swap that is not on offer can only mean the house rule.
        view = _view_of(fields, replace(variant, trick_before_swap=True))
    if set(legal) != set(view.legal):
        raise MalformedError(f'"legal" should be {", ".join(view.legal)}')
    return view


def _chiamata_view_of(fields: Fields, variant: Variant) -> ChiamataView:
    public = ChiamataPublic.opening(variant, field(fields, "leader", int))
    for number, move in enumerate(list_field(fields, "moves", parse_any_move), start=1):
        try:
            public = public.after(move)
        except IllegalMoveError as error:
            raise IllegalMoveError(f"move {number}: {error}") from None
    view = ChiamataView(public, field(fields, "seat", int), list_field(fields, "hand", Card))
    _check_seat(view)
    _check_each_is_in_one_place([*view.hand, *public.played])
    return view


def _view_of(fields: Fields, variant: Variant) -> View:
    turned = Card(field(fields, "turned", str))
    public = Public.opening(variant, field(fields, "leader", int), turned)
    moves, calls = list_field(fields, "moves", parse_move), calls_of(fields)
    for number, move in enumerate(moves, start=1):
        try:
            public = _follow(public, move).hear_any(calls)
        except IllegalMoveError as error:
            raise IllegalMoveError(f"move {number}: {error}") from None
    partner = None if fields.get("partner") is None else list_field(fields, "partner", Card)
    view = View(public, field(fields, "seat", int), list_field(fields, "hand", Card), partner)
    _check_seat(view)
    _check_partner(view)
    _check_cards(view)
    if variant.signs:
        view = _with_signs(view, list_field(fields, "signs", parse_sign))
    if fields.get("call") is not None:
        view = _with_call(view, parse_ask(field(fields, "call", str)))
    return view


def _with_signs(view: View, signs: tuple[Sign, ...]) -> View:
    if not view.public.has_signs:
        raise MalformedError('"signs" are made only from the second trick until the stock is gone')
    view = replace(view, signs=tuple(sign for sign in Sign if sign in signs))
    view.signed_hand()  # Raises if there is none.
    return view


def _with_call(view: View, ask: Ask) -> View:
    """The partner's call, which "calls" may have listed already."""
    if view.call == ask:
        return view
    partner = view.public.variant.partner_of(view.seat)
    if partner is None:
        raise MalformedError('"call" needs a partner')
    with naming('"call"'):
        return replace(view, public=view.public.hear(partner, ask))


def _follow(public: Public, move: Move) -> Public:
    """Refuse what an onlooker could tell is impossible."""
    card = move if isinstance(move, Card) else public.swap_card
    if card is not None:
        holder = public.known_holders.get(card, public.turn)
        is_elsewhere = card in public.moves or card == public.face_up or holder != public.turn
        if is_elsewhere or card not in public.variant.pack:
            raise IllegalMoveError(f"seat {public.turn} cannot hold {card}")
    return public.after(move)


def _check_seat(view: AnyView) -> None:
    public = view.public
    if public.is_over:
        raise MalformedError("the hand is already over")
    if view.seat != public.turn:
        raise MalformedError(f"it is the turn of seat {public.turn}")
    if len(view.hand) != public.held_count(view.seat):
        raise MalformedError(f'"hand" should have {public.held_count(view.seat)} cards')


def _check_partner(view: View) -> None:
    public = view.public
    partner = None if public.stock_size else public.variant.partner_of(view.seat)
    if partner is None:
        if view.partner is not None:
            raise MalformedError('"partner" should be null')
    elif view.partner is None or len(view.partner) != public.held_count(partner):
        raise MalformedError(f'"partner" should have {public.held_count(partner)} cards')


def _check_each_is_in_one_place(seen: list[Card | None]) -> None:
    card, count = Counter(seen).most_common(1)[0]
    if count > 1:
        raise MalformedError(f"{card} is in two places")


def _check_cards(view: View) -> None:
    public = view.public
    shown = {view.seat: view.hand}
    if view.partner is not None and (partner := public.variant.partner_of(view.seat)) is not None:
        shown[partner] = view.partner
    holders = {card: seat for seat, cards in shown.items() for card in cards}
    _check_each_is_in_one_place([*view.hand, *(view.partner or ()), *public.played, public.face_up])
    if left_out := holders.keys() - set(public.variant.pack):
        raise MalformedError(f"this table plays without {', '.join(sorted(left_out))}")
    known = public.known_holders
    for card, seat in known.items():
        if holders.get(card) != (seat if seat in shown else None):
            raise MalformedError(f"{card} is held by seat {seat}")
    for seat, count in Counter(known.values()).items():
        if count > public.held_count(seat):
            raise MalformedError(f"seat {seat} cannot hold all the cards it has taken")
