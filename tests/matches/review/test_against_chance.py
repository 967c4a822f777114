import json

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template

from brisca_site import steps
from games.analysis.dealt import Kind, count_dealt
from matches.records import played_out
from matches.review.against_chance import DealtRow
from matches.review.export import export_data
from matches.review.models import Accuracy, Analysis, DealtTally
from tests.support.play import finish_hand, resign, start, step
from tests.support.review import finished, finished_between, give_analysis


def sections(player):
    template = Template("{% load review %}{% cards_against_chance player %}")
    return BeautifulSoup(template.render(Context({"player": player})), "html.parser")


def counts_of(player):
    return {Kind(tally.kind): tally.count for tally in player.dealt.all()}


def scored(player, percent):
    match = resign(start(player)).match
    Accuracy.objects.create(seat=match.seats.get(number=0), percent=percent)
    return match


def test_each_person_is_credited_with_their_own_cards(guest, member):
    match = finished_between(guest, member)
    positions = played_out(match)[0].replay(match.variant)
    assert [counts_of(guest), counts_of(member)] == [count_dealt(positions, n) for n in (0, 1)]
    trumps = [cell.text for cell in sections(member).select(".dealt tbody td")[:2]]
    assert trumps == [str(counts_of(member)[Kind.TRUMPS].dealt), "4.4"]


def test_a_resigned_hand_is_not_counted(guest):
    match = start(guest)
    step(finish_hand(match))
    resign(match)
    assert {count.hands for count in counts_of(guest).values()} == {1}


def test_counts_and_accuracy_follow_a_guest_into_their_account(guest, member):
    finished(guest), finished(member, seed="another"), scored(guest, 71)
    before = counts_of(guest), counts_of(member)
    steps.guest_claimed(guest, member)
    guest.delete()
    assert counts_of(member) == {kind: before[0][kind] + before[1][kind] for kind in Kind}
    assert [each["percent"] for each in export_data(member)["accuracy"]] == [71]


@pytest.mark.parametrize(
    ("dealt", "is_usual"), [(79, False), (80, True), (120, True), (121, False)]
)
def test_the_usual_range_is_two_standard_deviations_each_way(dealt, is_usual):
    assert DealtRow(DealtTally(dealt=dealt, expected=100, variance=100)).is_usual == is_usual


def test_a_newcomer_has_no_section(guest):
    assert not sections(guest).text.strip()


def test_the_export_holds_what_is_kept_and_deleting_the_player_erases_it(guest):
    give_analysis(finished(guest))
    match, exported = scored(guest, 66.66), json.loads(json.dumps(export_data(guest)))
    assert exported["accuracy"] == [{"match": str(match.pk), "percent": 66.7}]
    assert exported["cards_dealt"]["aces"]["dealt"] == counts_of(guest)[Kind.ACES].dealt
    guest.delete()
    assert not any(model.objects.exists() for model in (Accuracy, Analysis, DealtTally))
