"""Fixed views, each with what every level makes of it: one a line of `pins.jsonl`.

After a deliberate change of play, `python -m tests.games.bots.pins` writes the new answers.
"""

import json
from pathlib import Path

import numpy as np

from games.bots import Level, choose
from games.bots.deal_from_view import deal_of
from games.bots.exact_ending import exact_points, is_exact
from games.bots.heuristics import easy_scores, medium_scores
from games.bots.learned.trained_networks import networks_for
from games.formats.bot_protocol import parse_view

FILE = Path(__file__).with_suffix(".jsonl")
PINS = [json.loads(line) for line in FILE.read_text().splitlines()]
SEEDS = (0, 1)


def view_of(pin):
    return parse_view(json.dumps(pin["view"]))


def moves(view):
    return {level: [choose(view, level, seed) for seed in SEEDS] for level in Level}


def scores(view):
    deal = deal_of(view)
    networks = networks_for(deal.seats)
    found = {
        "easy": easy_scores(deal, np.random.default_rng(0)),
        "medium": medium_scores(deal),
        "policy": networks.card_scores(deal),
        "belief": networks.plausibility(deal),
    }
    if is_exact(deal):
        found["exact"] = list(exact_points(view).values())
    return {name: [round(n, 4) for n in np.ravel(each).tolist()] for name, each in found.items()}


def answered(pin):
    view = view_of(pin)
    return pin | {"moves": moves(view), "scores": scores(view)}


if __name__ == "__main__":
    FILE.write_text("".join(f"{json.dumps(answered(pin))}\n" for pin in PINS))
