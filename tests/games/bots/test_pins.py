import numpy as np
import pytest

from games.bots.learned.network import Network
from tests.games.bots.pins import PINS, moves, scores, view_of

# Another processor's matrix products differ from these by about 0.00001.
ROUNDING = 0.0001

each_pin = pytest.mark.parametrize("pin", PINS, ids=lambda pin: pin["name"])


@each_pin
def test_every_level_scores_the_cards_as_pinned(pin):
    expected = {name: pytest.approx(row, abs=10 * ROUNDING) for name, row in pin["scores"].items()}
    assert scores(view_of(pin)) == expected


@each_pin
def test_every_level_plays_as_pinned(pin):
    assert moves(view_of(pin)) == pin["moves"]


@each_pin
def test_no_pinned_move_hangs_on_rounding(pin, monkeypatch):
    exactly, rng = Network.__call__, np.random.default_rng(0)

    def roughly(network, inputs):
        outputs = exactly(network, inputs)
        return outputs + rng.uniform(-ROUNDING, ROUNDING, outputs.shape)

    monkeypatch.setattr(Network, "__call__", roughly)
    assert moves(view_of(pin)) == pin["moves"]
