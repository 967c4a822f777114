import pytest

from games.bots import WeightsError
from games.skill.fitted import WEIGHTS, Fitted


def test_the_shipped_weights_are_small():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 400_000


@pytest.mark.parametrize("kept", [0, 1000])
def test_a_damaged_file_is_named(tmp_path, kept):
    (tmp_path / "cut.npz").write_bytes((WEIGHTS / "2-players.npz").read_bytes()[:kept])
    with pytest.raises(WeightsError, match=r"cannot be read: .*cut\.npz"):
        Fitted.load(tmp_path / "cut.npz")
