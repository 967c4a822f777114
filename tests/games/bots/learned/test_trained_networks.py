import shutil

import numpy as np
import pytest

from games.bots import WeightsError, check_weights
from games.bots.learned import trained_networks


@pytest.fixture
def weights(tmp_path, monkeypatch):
    """The pairs' file, in a copy of the shipped folder that is used in its place."""
    monkeypatch.setattr(
        trained_networks, "WEIGHTS", shutil.copytree(trained_networks.WEIGHTS, tmp_path / "weights")
    )
    return trained_networks.weights_path(4)


def test_the_shipped_weights_are_sound_and_small():
    check_weights()
    assert sum(path.stat().st_size for path in trained_networks.WEIGHTS.iterdir()) < 4_000_000


def test_a_missing_file_is_named(weights):
    weights.unlink()
    with pytest.raises(WeightsError, match=r"missing: .*4-players\.npz"):
        check_weights()


def flip_a_bit(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


def poison(path):
    with np.load(path) as saved:
        arrays = {name: saved[name] * np.nan for name in saved}
    np.savez(path, **arrays)


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-100]),
    "text": lambda path: path.write_text("version https://git-lfs.github.com/spec/v1\n"),
    "one bit": flip_a_bit,
    "not numbers": poison,
    "no networks": lambda path: np.savez(path, other=np.zeros(3)),
    "pickled": lambda path: np.savez(path, policy0=np.array([{}])),
    "the other table's": lambda path: shutil.copy(trained_networks.weights_path(2), path),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_in_one_line(weights, damage):
    DAMAGE[damage](weights)
    with pytest.raises(WeightsError, match=r"\A.*damaged: .*4-players\.npz.*\Z"):
        check_weights()
