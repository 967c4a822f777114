import io
import json
import subprocess
import sys
from contextlib import suppress

import pytest
from django.conf import settings as django_settings
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from games.formats.records import MAX_FILE_BYTES, replay_file
from games.rules import Game, RulesError, Variant
from tests.support.hands import damaged, random_play

DECK, POSITIONS = random_play(Variant(Game.BRISCA, 4), seed=3)
END = POSITIONS[-1].public
HAND = {"leader": END.leader, "deck": DECK, "moves": list(END.moves)}
LINE = {"game": "brisca", "players": 4, **HAND}
RECORD = {"format": 1, "game": "brisca", "players": 4, "hands": [HAND, HAND], "result": None}
ANSWER = {"winners": [trick.winner for trick in END.tricks], "points": list(END.points)}
TEXT = json.dumps(LINE)


@pytest.fixture
def replay(tmp_path):
    def run(content):
        path, out = tmp_path / "hands.jsonl", io.StringIO()
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        call_command("replay", path, stdout=out)
        return [json.loads(line) for line in out.getvalue().splitlines()]

    return run


def recased(change):
    return json.dumps(LINE | {key: list(map(change, LINE[key])) for key in ("deck", "moves")})


SAVED = {
    "lines": f"{TEXT}\n{TEXT}\n",
    "bom and crlf": f"\ufeff{TEXT}\r\n{TEXT}\r\n",
    "old mac": f"{TEXT}\r{TEXT}",
    "blank lines": f"\n\n{TEXT}\n  \n\n{TEXT}\n\n",
    "joined files": f"\ufeff{TEXT}\n\ufeff{TEXT}\n",
    "utf-16": f"{TEXT}\r\n{TEXT}".encode("utf-16"),
    "utf-16, high byte first": f"\ufeff{TEXT}\r{TEXT}".encode("utf-16-be"),
    "an accent": json.dumps(RECORD | {"by": "Ángel"}, ensure_ascii=False),
    "an accent from Notepad": json.dumps(RECORD | {"by": "Ángel"}, ensure_ascii=False).encode(
        "cp1252"
    ),
    "pretty records": f"{json.dumps(LINE, indent=2)}\r\n" * 2,
    "letter case": f"{recased(str.upper)}\n{recased(str.lower)}",
    "stray spaces": f"{recased(' {} '.format)}\n{TEXT}",
    "numbers with a point": json.dumps(RECORD | {"format": 1.0, "players": 4.0}),
    "record": json.dumps(RECORD),
    "pretty record": json.dumps(RECORD, indent=2),
    "list": json.dumps([LINE, LINE], indent=2),
    "joined lists": f"[{TEXT}]\n[]\n\ufeff[{TEXT}]\n\x1a",
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_reads_however_it_was_saved(replay, saved):
    assert replay(SAVED[saved]) == [ANSWER, ANSWER]


def test_a_record_with_no_hand_played_out_prints_nothing(replay):
    assert replay(json.dumps(RECORD | {"hands": []})) == []


BAD = {
    "line 2: move 2 (.*): seat . does not hold": LINE | {"moves": [DECK[0], DECK[0]]},
    "line 2: move 1: 'Zz' is not a card": LINE | {"moves": ["Zz"]},
    "line 2: move 4: missing": LINE | {"moves": HAND["moves"][:3]},
    "line 2: move 4. .*already over": LINE | {"moves": [*HAND["moves"], "Ao"]},
    "line 2: move 1 .swap.: no swap": LINE | {"game": "briscola", "moves": ["swap"]},
    "line 2: the deck has 39": LINE | {"deck": DECK[1:]},
    'line 2: "players" must be a whole number': LINE | {"players": "4"},
    'line 2: hand 2: "deck" is missing': RECORD | {"hands": [HAND, {}]},
    "line 2: record format 2": RECORD | {"format": 2},
    "line 2: expected a JSON object": 7,
    'line 2: record 2 of the list: "game" is missing': [LINE, {}],
    "line 2: record 1 of the list: expected a JSON object": [[LINE]],
    "line 2: not valid JSON: NaN": LINE | {"note": float("nan")},
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_hand_names_line_move_and_cause(replay, cause):
    with pytest.raises(CommandError, match=cause):
        replay(f"{TEXT}\n{json.dumps(BAD[cause])}")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        (TEXT[:-9], "not valid JSON"),
        ('{"a":' + "[" * 1_000_000, "nested too deeply"),
        ('{"a":' + "9" * 100_000 + "}", "too long"),
        (b" " * (MAX_FILE_BYTES + 1), "larger than 16 MiB"),
    ],
    ids=["empty", "cut short", "deep", "huge number", "huge file"],
)
def test_a_file_past_the_limits_is_refused(replay, content, cause):
    with pytest.raises(CommandError, match=cause):
        replay(content)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[HAND HAND]", "Expecting ',' delimiter .line 2"),
        ("[HANDHAND]", "Expecting ',' delimiter .line 1"),
        ("[ HAND,", "line 2, column"),
        ("[ HAND, HAND", "line 3, column"),
        ("[HAND,]", "line 1, column"),
        ("[HAND] [", "line 2, column"),
        ("HAND ]", "line 2, column 1"),
        ("[HAND, ,HAND]", "line 2, column 1"),
        ("HAND, HAND", "line 1, column"),
    ],
)
def test_what_is_not_json_is_refused_with_its_place(replay, content, cause, ending):
    with pytest.raises(CommandError, match=f"not valid JSON: .*{cause}"):
        replay(content.replace(" ", ending).replace("HAND", TEXT))


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff{TEXT}\r".encode() + b"\xed\xa0\x80",
        f"{TEXT}\r\n{TEXT}".encode("utf-16")[:-1],
    ],
    ids=["half a character", "utf-16 cut short"],
)
def test_what_is_not_text_is_refused_with_its_line(replay, content):
    with pytest.raises(CommandError, match="line 2: not valid JSON"):
        replay(content)


def test_a_missing_file_is_named():
    with pytest.raises(CommandError, match="cannot read nowhere"):
        call_command("replay", "nowhere")


def test_standard_input_is_answered_up_to_the_bad_hand_and_then_exits_1():
    command = [sys.executable, django_settings.BASE_DIR / "manage.py", "replay", "-"]
    done = subprocess.run(command, input=f"{TEXT}\n{{}}", capture_output=True, text=True)
    assert (done.returncode, json.loads(done.stdout)) == (1, ANSWER)
    assert done.stderr.splitlines() == ['CommandError: line 2: "game" is missing']


@settings(max_examples=300)
@given((damaged(LINE) | damaged(RECORD)).map(json.dumps).map(str.encode) | st.binary())
def test_damaged_input_is_refused_or_is_a_whole_hand(data):
    with suppress(RulesError):
        assert all(sum(hand.public.points) == 120 for hand in replay_file(data))
