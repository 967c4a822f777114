import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.bots import Level, choose
from games.bots.learned import trained_networks
from games.formats.bot_protocol import MAX_VIEW_LENGTH, dump_view
from tests.games.bots.positions import MODES, random_views

VIEWS = [view for variant in MODES for view in random_views(variant, hands=1)[::9]]
LINES = [json.dumps(dump_view(view)).encode() + b"\n" for view in VIEWS]


@pytest.fixture
def bot(monkeypatch, capsys):
    def run(data, level="easy"):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        call_command("bot", "--level", level)
        return capsys.readouterr().out.split()

    return run


@pytest.mark.parametrize("level", Level)
def test_each_view_gets_the_levels_move(bot, level):
    assert bot(b"\r\n".join(LINES), level) == [choose(view, level) for view in VIEWS]


@pytest.mark.parametrize("line", [b"Ao", b"{}", b"\xff\x00", b"{" + b" " * 100_000])
def test_a_bad_line_is_named(bot, line):
    with pytest.raises(CommandError, match=r"^line 2: "):
        bot(LINES[0] + line)


def padded(length, letter):
    """The first view, made so many characters long by a key that is ignored."""
    start = json.dumps(dump_view(VIEWS[0]) | {"note": ""}).removesuffix('"}')
    return start.ljust(length - 2, letter) + '"}'


@pytest.mark.parametrize("letter", ["x", "ñ", "🂡"])
@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_the_limit_counts_characters_and_not_the_line_ending(bot, letter, ending):
    longest = padded(MAX_VIEW_LENGTH, letter) + ending
    assert bot(longest.encode("utf-8-sig")) == [choose(VIEWS[0], Level.EASY)]
    with pytest.raises(CommandError, match="line 1: a view is at most 16384 characters"):
        bot((padded(MAX_VIEW_LENGTH + 1, letter) + ending).encode())


def test_leading_spaces_count_towards_the_limit(bot):
    with pytest.raises(CommandError, match="line 1: a view is at most"):
        bot(b" " * (MAX_VIEW_LENGTH + 1) + LINES[0])


def test_bytes_that_are_not_text_are_refused_after_the_lines_before_them(bot, capsys):
    with pytest.raises(CommandError, match="line 2: not valid UTF-8"):
        bot(LINES[0] + padded(500, "ñ").encode("latin-1"))
    assert capsys.readouterr().out.split() == [choose(VIEWS[0], Level.EASY)]


def test_missing_weights_stop_the_start(bot, tmp_path, monkeypatch):
    monkeypatch.setattr(trained_networks, "WEIGHTS", tmp_path)
    with pytest.raises(CommandError, match="weights are missing"):
        bot(b"")


def test_an_answer_is_flushed_before_the_next_view_is_read():
    manage = Path(__file__).parents[3] / "manage.py"
    command = [sys.executable, manage, "bot", "--level", "hard"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(LINES[0])
        process.stdin.flush()
        assert process.stdout.readline().decode().strip() in VIEWS[0].legal
    assert process.returncode == 0
