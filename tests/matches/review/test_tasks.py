from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone
from kombu.exceptions import OperationalError

from games.bots.reasons import Reason
from matches.models import Match
from matches.review import analysing, stored_format, tasks
from matches.review.models import LEASE, MOST_FAILURES, Accuracy, Analysis
from matches.review.tasks import analyse_match, ask_for_analysis, resume_analyses
from tests.support.people import client_of, new_guest
from tests.support.play import finish_hand, finish_match, resign, start, step
from tests.support.processes import wait_until
from tests.support.review import finished, finished_between, retry_url, review_url


def analysed(match):
    ask_for_analysis(match)
    for _hand in range(max(1, len(match.points))):
        analyse_match(str(match.pk))
    return Analysis.objects.get(pk=match.pk)


def let_the_lease_run_out():
    Analysis.objects.update(worked_at=F("worked_at") - LEASE)


def test_the_analysis_is_queued_once_and_only_when_asked_for(guest, queued):
    match, client = finished(guest), client_of(guest)
    client.get(review_url(match))
    assert queued == []
    for _ in range(2):
        assert client.post(review_url(match)).url == review_url(match)
    assert queued == [str(match.pk)]


def test_a_match_in_play_cannot_be_analysed(guest, queued):
    match = start(guest)
    assert client_of(guest).post(review_url(match)).status_code == 404
    with pytest.raises(ValueError, match="in play"):
        ask_for_analysis(match)
    analyse_match(str(match.pk))
    assert not Analysis.objects.exists()


def test_one_analysis_serves_everybody_and_is_never_redone(guest, member, queued, quick_analysis):
    match = finished_between(guest, member)
    analysis = analysed(match)
    assert {verdict.seat for verdict in analysis.hands[0].verdicts} == {0, 1}
    assert {each.seat.player for each in Accuracy.objects.all()} == {guest, member}
    let_the_lease_run_out()
    assert analysed(match).finished_at == analysis.finished_at


def test_a_resigned_hand_is_not_analysed(guest, queued, quick_analysis):
    match = start(guest)
    step(step(finish_hand(match)))
    assert len(analysed(resign(match).match).hands) == 1


def test_a_match_resigned_at_once_has_an_empty_analysis(guest, queued):
    match = resign(start(guest)).match
    assert analysed(match).is_finished
    assert not Accuracy.objects.exists()
    assert "nothing to analyse" in client_of(guest).get(review_url(match)).text


def test_cards_known_beforehand_stay_out_of_the_trend(guest, queued, quick_analysis):
    match = finished(guest)
    Match.objects.update(counts=False)
    assert analysed(match).is_finished
    assert not Accuracy.objects.exists()


def test_a_request_made_while_the_broker_is_away_is_queued_later(guest, queued, monkeypatch):
    def refuse(match_id):
        raise OperationalError("away")

    match = finished(guest)
    with monkeypatch.context() as patch:
        patch.setattr(tasks.analyse_match, "delay", refuse)
        page = client_of(guest).post(review_url(match), follow=True)
    assert "The analysis is waiting" in page.text
    resume_analyses()
    assert queued == [str(match.pk)]


def test_messages_do_not_pile_up_while_the_worker_is_down(guest, queued, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    ask_for_analysis(finished(guest))
    for _minute in range(60):
        time_machine.shift(timedelta(minutes=1))
        resume_analyses()
    assert 5 < len(queued) < 12


def test_an_analysis_under_way_is_left_to_its_worker(guest, queued):
    match = finished(guest)
    Analysis.objects.create(match=match, worked_at=timezone.now(), percent=40)
    resume_analyses()
    analyse_match(str(match.pk))
    assert queued == []
    assert Analysis.objects.get().results == []
    progress = client_of(guest).get(review_url(match) + "progress/").text
    assert "Analysing" in progress
    assert 'value="40"' in progress


@pytest.mark.parametrize("event", ["taken over", "deleted"])
def test_a_worker_that_has_lost_its_claim_writes_nothing(
    guest, queued, quick_analysis, monkeypatch, event
):
    analyse_hand = analysing.analyse_hand

    def interrupted(*args, **kwargs):
        if event == "deleted":
            guest.delete()
        Analysis.objects.update(worked_at=timezone.now())
        return analyse_hand(*args, **kwargs)

    monkeypatch.setattr(analysing, "analyse_hand", interrupted)
    match = finished(guest)
    ask_for_analysis(match)
    analyse_match(str(match.pk))
    assert [each.results for each in Analysis.objects.all()] == ([] if event == "deleted" else [[]])
    assert not Accuracy.objects.exists()


def test_an_analysis_that_keeps_failing_is_given_up_until_asked_again(guest, queued, monkeypatch):
    monkeypatch.setattr(analysing, "analyse_hand", lambda *args, **kwargs: 1 / 0)
    match, client = finished(guest), client_of(guest)
    ask_for_analysis(match)
    for _ in range(MOST_FAILURES):
        with pytest.raises(ZeroDivisionError):
            analyse_match(str(match.pk))
        let_the_lease_run_out()
    queued.clear()
    resume_analyses()
    assert queued == []
    assert "could not be finished" in client.get(review_url(match)).text
    assert "is waiting" in client.post(review_url(match), follow=True).text
    assert queued == [str(match.pk)]


# On the file broker a message is gone once a worker has taken it, so only the sweep can help.
@pytest.mark.parametrize("broker", ["files"])
def test_an_analysis_is_picked_up_again_after_its_worker_is_killed(site):
    player = new_guest()
    match, worker = finished(player), site.worker("analysis")
    client_of(player).post(review_url(match))
    wait_until(lambda: Analysis.objects.get().is_running)
    worker.kill_all()
    assert not Analysis.objects.get().is_finished

    let_the_lease_run_out()
    assert "The analysis is waiting" in client_of(player).get(review_url(match)).text
    site.worker("analysis")
    resume_analyses()
    wait_until(lambda: Analysis.objects.get().is_finished)
    assert len(Analysis.objects.get().hands) == len(match.points)
    assert "Costliest moves" in client_of(player).get(review_url(match)).text


def test_the_given_moves_of_a_second_try_are_neither_analysed_nor_called_hinted(guest, queued):
    original, client = finished(guest), client_of(guest)
    last_turn = 38 + original.hands.get(number=1).replay(original.variant)[38].public.turn
    client.post(retry_url(original, last_turn))
    tried = finish_match(Match.objects.get(ended_at=None)).match
    assert [verdict.index for verdict in analysed(tried).hands[0].verdicts] == [last_turn]
    assert "hinted" not in client.get(review_url(tried)).text


def test_whoever_asks_for_many_analyses_delays_only_their_own(guest, member, queued, client):
    many = [resign(start(guest)).match for _ in range(4)]
    one = resign(start(member)).match
    for match in (*many, one):
        client.post(review_url(match))
    for _turn in range(3):
        analyse_match(queued[1])
    done = Analysis.objects.exclude(finished_at=None).order_by("finished_at")
    assert [analysis.match for analysis in done] == [many[0], one, many[1]]


def test_reviews_take_turns_by_the_hand_and_a_message_is_one_hand(
    guest, member, queued, quick_analysis
):
    long, short = finished(guest, length=2), finished(member)
    ask_for_analysis(long), ask_for_analysis(short)
    done = []
    while queued:
        analyse_match(queued.pop(0))
        done.append([len(Analysis.objects.get(pk=each.pk).results) for each in (long, short)])
        assert len(queued) <= 2
    assert done[:3] == [[1, 0], [1, 1], [2, 1]]
    assert not Analysis.objects.filter(finished_at=None).exists()


def test_a_hand_done_on_anothers_message_leaves_neither_without_one(
    guest, member, queued, quick_analysis
):
    first, second = finished(guest, length=2), finished(member)
    ask_for_analysis(first), ask_for_analysis(second)
    queued.clear()
    Analysis.objects.update(queued_at=None)  # As if another worker had just taken its message.
    analyse_match(str(second.pk))
    assert set(queued) == {str(first.pk), str(second.pk)}


def test_an_analysis_is_stored_with_its_format_and_reads_back_alike(guest, queued, quick_analysis):
    analysis = analysed(finished(guest))
    assert analysis.results[0]["format"] == 1
    assert stored_format.dump(analysis.hands[0]) == analysis.results[0]
    assert set(stored_format.REASONS.values()) == set(Reason)
    with pytest.raises(ValueError, match="later release"):
        stored_format.parse(analysis.results[0] | {"format": 2})
