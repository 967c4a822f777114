import pytest
from django.db.models import F

from games.rules import PACK
from matches.models import Match, StoredHand
from matches.review import analysing
from matches.review.models import Analysis
from matches.review.tasks import analyse_match, ask_for_analysis
from tests.support.chiamata import CALLS_THE_KING, seated
from tests.support.play import finish_match
from tests.support.review import position_url, review_url
from tests.support.tables import soup_of

PASSED = 200


@pytest.fixture
def match(db):
    """As an earlier release let one be stored: 200 deals passed out, and then one played."""
    match = finish_match(seated(codes=CALLS_THE_KING)[0]).match
    match.hands.update(number=F("number") + PASSED)
    StoredHand.objects.bulk_create(
        StoredHand(match=match, number=n, leader=0, deck=" ".join(PACK), moves="pass " * 5)
        for n in range(1, PASSED + 1)
    )
    Match.objects.update(points=[*[[0] * 5] * PASSED, *match.points])
    return Match.objects.get()


def test_passed_deals_cost_the_worker_no_turn(match, queued, quick_analysis, monkeypatch):
    analysed, analyse_hand = [], analysing.analyse_hand

    def counted(positions, **options):
        analysed.append(positions)
        return analyse_hand(positions, **options)

    monkeypatch.setattr(analysing, "analyse_hand", counted)
    ask_for_analysis(match)
    analyse_match(queued.pop())
    assert Analysis.objects.get().is_finished
    assert (len(analysed), queued) == (1, [])


@pytest.mark.parametrize("is_analysed", [False, True])
def test_the_pages_do_not_grow_with_passed_deals(
    match, client, queued, quick_analysis, is_analysed
):
    if is_analysed:
        ask_for_analysis(match)
        analyse_match(queued.pop())
    summary = soup_of(client.get(review_url(match)))
    titles = [" ".join(title.text.split()[:4]) for title in summary.select(".review-hands h3")]
    assert [titles[0], len(titles)] == ["Hands 1 to 200", 2]
    replay = soup_of(client.get(position_url(match, 5, hand=77)))
    assert [link["id"] for link in replay.select("a[id^=hand-]")] == [
        f"hand-{number}" for number in (1, 77, 201)
    ]
    assert "Everybody passed" in replay.text
    assert replay.select_one(f'a[href^="{position_url(match, 0, hand=78)}"]')
