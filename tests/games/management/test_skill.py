import json
import subprocess
import sys

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from games.rules import Game, Variant
from games.skill import Evidence, estimate, judge
from tests.support.hands import random_play


def line_of(variant, seed=0, moves=None):
    deck, positions = random_play(variant, seed)
    public = positions[-1].public
    table = {"game": variant.game, "players": variant.players, "leader": public.leader}
    return json.dumps(table | {"deck": deck, "moves": public.moves[:moves]}) + "\n"


def test_it_prints_seat_0s_estimate_over_all_the_hands_and_needs_no_site():
    hands = [(Variant(game), seed) for game in (Game.BRISCA, Game.BRISCOLA) for seed in (1, 2)]
    command = [sys.executable, settings.BASE_DIR / "manage.py", "skill", "-"]
    no_site = {"DATABASE_URL": "junk", "BRISCA_DATA_DIR": "/proc/none"}
    lines = "".join(line_of(*hand) for hand in hands)
    done = subprocess.run(command, input=lines, env=no_site, text=True, capture_output=True)
    evidence = sum((judge(random_play(*hand)[1], 0).evidence for hand in hands), Evidence())
    expected = {"hands": 4, **estimate(evidence, 2)._asdict()}
    assert json.loads(done.stdout) == pytest.approx(expected, abs=0.051)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ('{"game": "brisca", "players": 2, "hands": []}', "the file has no finished hand"),
        (line_of(Variant(Game.BRISCOLA), moves=39), "line 1: move 40: missing"),
        (line_of(Variant(Game.BRISCA, 4)), "hand 1 of the file: skill is for two players, not 4"),
    ],
    ids=["empty", "no hands", "unfinished", "pairs"],
)
def test_what_cannot_be_judged_is_named(tmp_path, text, cause):
    (tmp_path / "hands").write_text(text)
    with pytest.raises(CommandError, match=cause):
        call_command("skill", str(tmp_path / "hands"))
