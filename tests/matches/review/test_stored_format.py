import json

import pytest

from games.analysis.verdicts import Estimate, HandAnalysis, Verdict
from games.bots.reasons import Reason
from games.rules import SWAP, Card
from matches.review import stored_format


def analysis_giving(reason):
    played = {"seat": 0, "played": Card("Ao"), "chance": 50}
    verdicts = (
        Verdict(index=0, loss=Estimate(7, 2), better=SWAP, reason=reason, **played),
        Verdict(index=2, loss=Estimate(1, 0), better=Card("3b"), **played),
        Verdict(index=4, other_losses=((Card("2b"), Estimate(-9, 3)),), **played),
    )
    return HandAnalysis((61, 59), verdicts, (Estimate(1, 2), Estimate()))


@pytest.mark.parametrize("reason", Reason)
def test_an_analysis_comes_back_whole_from_json(reason):
    hand = analysis_giving(reason)
    restored = stored_format.parse(json.loads(json.dumps(stored_format.dump(hand))))
    assert restored == hand
    assert restored.verdicts[1].better.points == 10


def test_an_analysis_from_before_every_card_had_a_chance_opens():
    hand = analysis_giving(None)
    stored = stored_format.dump(hand)
    for verdict in stored["verdicts"]:
        del verdict["other_losses"]
    assert stored_format.parse(stored).verdicts[:2] == hand.verdicts[:2]


def test_a_later_format_is_not_misread():
    stored = stored_format.dump(analysis_giving(None)) | {"format": stored_format.FORMAT + 1}
    with pytest.raises(ValueError, match="later release"):
        stored_format.parse(stored)
