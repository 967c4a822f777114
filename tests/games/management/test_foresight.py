import json
import subprocess
import sys
from io import StringIO
from itertools import islice

import numpy as np
import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from benchmarks.foresight import players
from games.bots.arena import play_hand
from games.rules import PACK, Game, Hand, Variant


def line_of(dealt, moves):
    held = [card for seat in dealt.public.variant.seats for card in dealt.held[seat]]
    deck = [*held, dealt.stock[-1], *dealt.stock[:-1]]
    fields = {"game": "briscola", "players": len(dealt.held), "deck": deck, "moves": moves}
    return json.dumps(fields) + "\n"


def file_of(strategy, path, monkeypatch):
    monkeypatch.setattr(players, "AT_ONCE", 50)
    hands = islice(players.hands_of(strategy, 0, np.random.default_rng(3)), 40)
    path.write_text("".join(line_of(hand[0], hand[-1].public.moves) for hand in hands))
    return path


def foresight(path):
    out = StringIO()
    call_command("foresight", str(path), stdout=out)
    return json.loads(out.getvalue())


def test_it_tells_a_previewer_from_an_honest_player(tmp_path, monkeypatch):
    honest = foresight(file_of(players.STRONG, tmp_path / "a", monkeypatch))
    previewer = foresight(file_of(players.previewer(6), tmp_path / "b", monkeypatch))
    assert honest["hands"] == previewer["hands"] == 40
    assert abs(honest["z"]) < 3
    assert previewer["z"] > 5


def test_a_record_with_no_hand_played_out_gives_zero_and_needs_no_site():
    record = json.dumps({"format": 1, "game": "brisca", "players": 2, "hands": []})
    command = [sys.executable, settings.BASE_DIR / "manage.py", "foresight", "-"]
    no_site = {"DATABASE_URL": "junk", "BRISCA_DATA_DIR": "/proc/none"}
    done = subprocess.run(command, input=record, env=no_site, text=True, capture_output=True)
    assert (done.stdout, done.stderr) == ('{"hands": 0, "z": 0.0}\n', "")


@pytest.mark.parametrize(
    ("seats", "moves", "cause"),
    [(4, 40, "hand 1 of the file: only a two-handed"), (2, 39, "line 1: move 40: missing")],
)
def test_a_hand_that_cannot_be_tested_is_named(tmp_path, seats, moves, cause):
    dealt = Hand.deal(Variant(Game.BRISCOLA, seats), PACK)
    played = play_hand(dealt, [lambda view: view.hand[0]] * seats).public.moves
    (tmp_path / "hands").write_text(line_of(dealt, played[:moves]))
    with pytest.raises(CommandError, match=cause):
        foresight(tmp_path / "hands")
