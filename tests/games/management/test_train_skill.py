import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.skill.fitted import Fitted
from games.training.skill import fitting


@pytest.mark.proof
@pytest.mark.parametrize("players", [2, 4])
def test_it_writes_weights_that_the_site_can_load(tmp_path, monkeypatch, players):
    for name, hands in vars(fitting).copy().items():
        if name.startswith("HANDS_"):
            monkeypatch.setattr(fitting, name, {players: 8} if isinstance(hands, dict) else 8)
    monkeypatch.setattr(fitting, "PLAYERS", 5)
    call_command("train_skill", tmp_path / "weights.npz", players=players)
    fitted = Fitted.load(tmp_path / "weights.npz")
    assert fitted.prospects.outputs == 2
    assert np.isfinite(np.hstack(fitted.scale)).all()


def test_a_path_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"cannot write .*weights\.npz"):
        call_command("train_skill", tmp_path / "nowhere" / "weights.npz")
