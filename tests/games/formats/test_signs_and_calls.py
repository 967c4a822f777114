import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots import Level, choose
from games.formats.bot_protocol import dump_view, parse_view
from games.formats.records import replay_record
from games.rules import Game, RulesError, Variant
from tests.games.bots.positions import SIGNING, random_views, view_after
from tests.support.hands import damaged, random_play

VIEWS = [view for variant in SIGNING for view in random_views(variant, hands=2)]
# Seat 2 is to play in the second trick, with clubs for trumps.
PLAIN = dump_view(view_after("7e 2e 4e 5e 2o Kb", "Ac Ab 4c", players=4))
OPENING = dump_view(view_after("7e 2e", "Ac Ab 4c", players=4))
TWO_HANDED = dump_view(view_after("7e 2e 2o", "Ac Ab 4c"))


def parsed(fields):
    return parse_view(json.dumps(fields))


def test_signs_and_calls_survive_the_trip():
    for view in VIEWS:
        back = parsed(dump_view(view))
        assert (back.signs, back.call) == (view.signs, view.call)
        assert back.public.calls == view.public.calls
        assert choose(back, Level.MEDIUM) == choose(view, Level.MEDIUM)
    assert all(any(name in dump_view(v) for v in VIEWS) for name in ("signs", "call", "calls"))


def test_a_view_without_them_has_neither():
    assert not {"signs", "call", "calls"} & set(PLAIN)
    assert parsed(PLAIN) == parsed(PLAIN | {"signs": None, "call": None, "calls": None})
    assert (parsed(PLAIN).signs, parsed(PLAIN).call) == (None, None)


def test_signs_come_in_any_order_and_case_and_a_call_needs_no_list():
    view = parsed(PLAIN | {"signs": ["HEAVY", "j"], "call": "Load"})
    assert (view.signs, view.call) == (("J", "heavy"), "load")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (PLAIN | {"signs": "A"}, "must be a list"),
        (PLAIN | {"signs": ["wink"]}, "not a sign"),
        (PLAIN | {"signs": []}, "no hand"),
        (PLAIN | {"signs": ["A"]}, "no hand"),
        (PLAIN | {"signs": ["K"]}, "no hand"),
        (PLAIN | {"signs": ["J", "none"]}, "no hand"),
        (PLAIN | {"signs": ["heavy"]}, "no hand"),
        (PLAIN | {"signs": ["3", "C", "J"]}, "no hand"),
        (OPENING | {"signs": ["none"]}, "second trick"),
        (TWO_HANDED | {"signs": ["none"]}, "need a partner"),
        (PLAIN | {"call": "shout"}, "not a call"),
        (OPENING | {"call": "load"}, "may not call"),
        (TWO_HANDED | {"call": "load"}, "needs a partner"),
        (PLAIN | {"calls": [{"after": 7, "seat": 0, "call": "low"}]}, "no move 7"),
        (PLAIN | {"calls": [{"after": 5, "seat": 9, "call": "low"}]}, "may not call"),
        (PLAIN | {"calls": [{"after": 5, "seat": 0, "call": "low"}], "call": "load"}, "may not"),
    ],
)
def test_what_no_seat_could_have_heard_is_refused(fields, cause):
    with pytest.raises(RulesError, match=cause):
        parsed(fields)


@settings(max_examples=150)
@given(st.sampled_from(VIEWS), st.data())
def test_a_damaged_view_is_refused_or_answered_with_a_legal_move(view, data):
    fields = data.draw(damaged(dump_view(view)))
    with suppress(RulesError):
        view = parsed(fields)
        assert choose(view, Level.HARD) in view.legal


def test_replay_holds_a_records_calls_to_the_rules():
    deck, positions = random_play(Variant(Game.BRISCOLA, 4), seed=1)
    end, caller = positions[-1].public, positions[4].public.turn
    hand = {"game": "briscola", "players": 4, "leader": end.leader, "deck": deck}
    hand |= {"moves": list(end.moves), "signs": True}
    [played] = replay_record(hand | {"calls": [{"after": 5, "seat": caller, "call": "low"}]})
    assert (played.public.points, len(played.public.calls)) == (end.points, 1)
    with pytest.raises(RulesError, match=r"move 1 .* may not call"):
        list(replay_record(hand | {"calls": [{"after": 1, "seat": end.leader, "call": "low"}]}))
