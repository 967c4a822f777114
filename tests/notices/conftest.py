from uuid import uuid4

import pytest

from brisca_site import steps
from notices import alerts
from notices.models import Topic
from notices.rows import Row, Urgency


@pytest.fixture
def grounds(monkeypatch):
    """What stands, by subject, in place of the wording of the higher apps."""
    rows = {}
    for topic in Topic:
        monkeypatch.setitem(steps.ALERTS, topic, lambda reader, subject: rows.get(subject))
    return rows


@pytest.fixture
def tell(grounds):
    def send(player, topic=Topic.TURN, headline="Your turn", **more):
        subject = uuid4()
        grounds[subject] = Row(urgency=Urgency.TURN, url=f"/{subject}/", headline=headline, **more)
        alerts.send([player.pk], topic, subject)
        return subject

    return send
