from functools import partial

import pytest

from games.analysis.hands import analyse_hand
from matches.review import analysing, tasks
from tests.support.review import LITTLE_WORK


@pytest.fixture
def quick_analysis(monkeypatch):
    monkeypatch.setattr(analysing, "analyse_hand", partial(analyse_hand, work=LITTLE_WORK))


@pytest.fixture
def queued(monkeypatch):
    """The ids of the matches whose task has been sent, to no worker."""
    sent = []
    monkeypatch.setattr(tasks.analyse_match, "delay", sent.append)
    return sent
