import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots import Level, choose
from games.formats.bot_protocol import MAX_VIEW_LENGTH, dump_view, parse_view
from games.rules import Game, RulesError, Variant
from tests.support.hands import damaged, played_hands, random_play


def view_to_play(hand):
    return hand.view(hand.public.turn)


SAMPLE = dump_view(view_to_play(random_play(Variant(Game.BRISCA), 1)[1][5]))


@given(played_hands)
def test_a_view_survives_the_trip(played):
    for hand in played[1][:-1:3]:
        view = view_to_play(hand)
        parsed = parse_view(json.dumps(dump_view(view)))
        assert dump_view(parsed) == dump_view(view)
        assert parsed.public.points == view.public.points


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "mus"}, "brisca, briscola or chiamata"),
        ({"players": 7}, "2, 3, 4 or 6"),
        ({"seat": True}, "whole number"),
        ({"seat": 1 - SAMPLE["seat"]}, "turn of seat"),
        ({"hand": SAMPLE["hand"][:2]}, "3 cards"),
        ({"hand": [SAMPLE["moves"][0], *SAMPLE["hand"][1:]]}, "two places"),
        ({"moves": SAMPLE["moves"][:1] * 2}, "move 2"),
        ({"partner": ["Ao"]}, "should be null"),
        ({"legal": []}, "legal"),
        ({"turned": None}, "missing"),
        ({"junk": "x" * MAX_VIEW_LENGTH}, "at most"),
    ],
)
def test_an_impossible_view_is_refused_with_its_cause(change, cause):
    with pytest.raises(RulesError, match=cause):
        parse_view(json.dumps(SAMPLE | change))


@settings(max_examples=300)
@given(played_hands, st.integers(0, 39), st.data())
def test_a_damaged_view_is_refused_or_answered_with_a_legal_move(played, at, data):
    fields = data.draw(damaged(dump_view(view_to_play(played[1][at]))))
    with suppress(RulesError):
        view = parse_view(json.dumps(fields))
        assert choose(view, Level.HARD) in view.legal


@given(st.text())
def test_any_other_text_is_refused(text):
    with pytest.raises(RulesError):
        parse_view(text)
