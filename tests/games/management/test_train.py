import sys

import pytest
from django.core.management import CommandError, call_command

from games.bots.learned.trained_networks import TrainedNetworks


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_it_writes_weights_that_the_site_can_load(tmp_path, capsys, players):
    path = tmp_path / "weights.npz"
    call_command("train", path, players=players, hands=4)
    assert TrainedNetworks.load(path, players).policy.layers
    assert "4/4" in capsys.readouterr().err


def test_a_path_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"cannot write .*weights\.npz"):
        call_command("train", tmp_path / "nowhere" / "weights.npz", hands=1)


def test_no_hands_is_refused(tmp_path):
    with pytest.raises(CommandError, match="at least 1"):
        call_command("train", tmp_path / "weights.npz", hands=0)


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "games.training.trainer", raising=False)
    monkeypatch.setitem(sys.modules, "tqdm", None)
    with pytest.raises(CommandError, match=r"needs tqdm: install brisca\[training\]"):
        call_command("train", tmp_path / "weights.npz")
