from datetime import timedelta
from functools import partial

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse
from django.utils import translation

from games.analysis.verdicts import Estimate
from games.bots import Level, choose
from games.names import card_name
from games.rules import briscola_score
from matches.models import Assist, StoredHand
from matches.moves import current_state
from matches.seating import characters_at
from tests.support.people import client_of, new_guest
from tests.support.play import finish_match, start
from tests.support.review import (
    finished,
    finished_between,
    give_analysis,
    position_url,
    review_url,
    start_daily,
)


def page_of(player, match, query=""):
    return BeautifulSoup(client_of(player).get(review_url(match) + query).text, "html.parser")


def words(element):
    return " ".join(element.text.split())


def test_there_is_no_review_until_the_match_ends(guest):
    match, client = start(guest), client_of(guest)
    for url in (review_url(match), review_url(match) + "progress/", position_url(match, 0)):
        assert client.get(url).status_code == 404


def test_a_finished_match_can_be_shared_by_its_link(guest, client):
    match = finished(guest)
    give_analysis(match, [(30, 2)])
    page = BeautifulSoup(
        client.get(page_of(guest, match).find(id="share-link").text).text, "html.parser"
    )
    assert [name.text for name in page.select(".review-result dt")] == [
        "Guest",
        *characters_at(current_state(match.pk)).values(),
    ]
    assert "Blunder" in words(page.select_one(".review-costliest"))
    assert page.find("a", href=reverse("matches:record", args=[match.pk]))


def test_a_daily_attempt_is_shared_only_after_its_day_closes(guest, client, time_machine):
    match = finish_match(start_daily(guest)).match
    give_analysis(match, [(30, 2)])
    urls = [review_url(match), review_url(match) + "progress/", position_url(match, 3)]
    page = page_of(guest, match)
    assert page.select(".review-costliest li")
    assert not page.select("#share-link, .review-costliest form")
    assert {client.get(url).status_code for url in urls} == {404}
    assert client.post(review_url(match)).status_code == 404

    time_machine.move_to(match.private_until + timedelta(seconds=1))
    assert {client.get(url).status_code for url in urls} == {200}
    assert page_of(guest, match).select(".review-costliest form")


def test_the_three_costliest_moves_put_clear_errors_before_noisy_ones(guest):
    match = finished(guest)
    verdicts = give_analysis(match, [(5, 1), (14, 9), (22, 2), (2, 2), (-9, 1)])
    items = page_of(guest, match).select(".review-costliest li")
    assert [item.select_one(".badge").text for item in items] == [
        "Blunder",
        "Inaccuracy",
        "Close call",
    ]
    worst = verdicts[2]
    cards = [card["data-card"] for card in items[0].select("[data-card]")]
    assert cards == [worst.played, worst.better]
    assert "about 22 in 100, give or take 4" in words(items[0])
    assert items[0].find("a", href=position_url(match, worst.index + 1))


@pytest.mark.parametrize("assist", Assist)
def test_assisted_moves_are_marked_and_left_out(guest, assist):
    match = finished(guest)
    verdicts = give_analysis(match, [(30, 2)])
    assert page_of(guest, match).select_one(".review-dial strong").text != "100%"

    StoredHand.objects.update(assists={str(verdicts[0].index): assist.value})
    page = page_of(guest, match)
    assert page.select_one(".review-dial strong").text == "100%"
    assert not page.select(".review-costliest, .chart__drop")
    assert "1 move is left out" in words(page)
    assert str(assist.label) in words(page.select_one("details tbody tr"))


def test_luck_and_play_add_up_to_the_result_after_rounding(guest):
    match = finished(guest, players=4)
    give_analysis(match, edges=(Estimate(-10.4, 2), Estimate(-3.2), Estimate(0.4), Estimate(-4.2)))
    cells = page_of(guest, match).select(".review-split strong")
    luck, *plays, result = (int(cell.text.replace("−", "-")) for cell in cells)
    assert plays == [-10, 0, 7]
    assert luck + sum(plays) == result == (50 if match.standing.winner == 0 else -50)


def test_the_chart_has_a_table_with_the_same_chances(guest):
    match = finished(guest)
    verdicts, page = give_analysis(match), page_of(guest, match)
    rows = [[words(cell) for cell in row.select("td")] for row in page.select("details tbody tr")]
    assert rows == [[card_name(each.played), f"{each.chance:.0f}%"] for each in verdicts]
    assert len(page.select(".chart circle")) == len(verdicts) + 1
    assert "lowest at trick 1 " in page.select_one(".chart title").text


def test_a_chart_is_drawn_alike_in_every_language(guest):
    match = finished(guest)
    give_analysis(match, [(12.5, 1.5)], edges=(Estimate(-10.4, 2), Estimate(-3.2)))

    def shapes():
        drawn = page_of(guest, match).select("main :is(circle, rect, polyline, path)")
        return [shape.attrs for shape in drawn]

    english = shapes()
    with translation.override("it"):
        assert review_url(match).startswith("/it/")
        assert shapes() == english != []


def test_each_person_sees_their_own_seat_first_and_may_look_at_the_other(guest, member):
    match = finished_between(guest, member)

    def sides(*args):
        return [name.text for name in page_of(*args).select(".review-result dt")]

    assert sides(member, match) == ["You", "Guest"]
    assert sides(guest, match, "?seat=1") == ["Ángela", "You"]
    for junk in ("9", "-1", "%C3", "9" * 500):
        assert sides(new_guest(), match, f"?seat={junk}") == ["Guest", "Ángela"]


def test_the_review_gives_the_score_where_there_is_one(guest):
    scored = finish_match(start(guest), partial(choose, level=Level.MEDIUM)).match
    score = briscola_score(scored.standing).total
    assert f"Score {score}" in words(page_of(guest, scored).select_one(".review-result"))
    assert "Score" not in words(page_of(guest, finished(guest)).select_one(".review-result"))


def test_a_close_call_is_still_one_when_it_is_opened(guest):
    match = finished(guest)
    (first, *_) = give_analysis(match, [(2, 3)])
    assert "Close call" in words(page_of(guest, match).select_one(".review-costliest"))
    opened = client_of(guest).get(position_url(match, first.index + 1)).text
    assert ("Close call" in opened, "Perhaps better" in opened) == (True, True)
    assert "No error" not in opened
