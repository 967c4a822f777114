"""A real server, which for a while no request reaches, as when its proxy is stopped."""

import re
import time

import pytest

from benchmarks.rig.visitor import Table, Visitor
from matches.clock import FIRST_MOVE_SECONDS
from matches.uptime import SILENCE

pytestmark = [pytest.mark.proof, pytest.mark.alone]


def test_a_clock_stops_while_nobody_gets_through_and_runs_while_an_opponent_waits(new_site):
    port = new_site().serve().port
    people = Visitor(port), Visitor(port)
    for each in people:
        each.post("/play/find/", game="brisca", players=2, nickname="Nonna")
    match = people[0].get("/play/").location
    waiting = next(each for each in people if not Table.in_reply(each.get(match)).moves)

    def seconds_left_after(seconds, visitor, path):
        for _ in range(int(seconds) // 2):
            time.sleep(2)
            assert visitor.get(path).status == 200
        return float(re.search(r'data-move="([\d.]+)"', waiting.get(match).text)[1])

    silence = SILENCE.total_seconds() + 4
    left = seconds_left_after(silence, Visitor(port), "/healthz")
    assert left > FIRST_MOVE_SECONDS - silence / 2
    assert seconds_left_after(4, waiting, match) <= left - 4
