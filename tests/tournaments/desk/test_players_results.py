import pytest
from django.test import Client

from games.rules import Game, Variant
from tests.support.desk import button, drawn_desk, said, words
from tests.support.forms import press
from tests.support.races import all_at_once
from tests.support.tables import soup_of
from tournaments.competition import Format
from tournaments.models import Entrant


class Link:
    """The private link of somebody at the first table."""

    def __init__(self, desk, side, position=0):
        state = desk.state
        self.entrant = state.entries[state.fixtures[1].entries[side]].lineup[position]
        self.path, self.client = self.entrant.get_absolute_url(), Client()

    def page(self):
        return soup_of(self.client.get(self.path))

    def press(self, label, page=None, **typed):
        return press(self.client, button(page or self.page(), label), **typed)

    def post(self, act, scores, number=1):
        return self.client.post(f"{self.path}fixtures/{number}/{act}/", {"scores": scores})


@pytest.fixture
def desk(member):
    return drawn_desk(member, 4, variant=Variant(Game.BRISCOLA, 4, 2))


def test_one_side_sends_a_result_and_the_other_confirms_it(desk):
    sender, opponent = Link(desk, 0), Link(desk, 1)
    assert sender.press("2–1").url == sender.path
    assert desk.state.fixtures[1].scores is None
    assert "It counts once an opponent" in words(sender.page())
    opponent.press("Yes, confirm it")
    assert desk.state.fixtures[1].scores == [2, 1]
    assert [line.source for line in desk.tournament.log.order_by("-pk")[:2]] == ["players"] * 2
    assert "sent the result" in desk.log()[1]


def test_neither_the_sender_nor_their_partner_can_confirm(desk):
    Link(desk, 0).post("result", "2,1")
    for link in (Link(desk, 0), Link(desk, 0, position=1)):
        assert "Yes, confirm it" not in words(link.page())
        assert link.post("confirm", "2,1").status_code == 409
        assert link.post("result", "2,1").status_code == 302
    assert desk.state.fixtures[1].scores is None
    assert desk.tournament.log.filter(kind="proposed").count() == 1


@pytest.mark.parametrize("answer", ["Yes, confirm it", "No, it is wrong"])
def test_an_answer_counts_only_for_the_scores_that_it_saw(desk, answer):
    sender, opponent = Link(desk, 0), Link(desk, 1)
    sender.post("result", "1,2")
    seen = opponent.page()
    sender.post("result", "2,0")
    assert "has changed since you saw it" in said(opponent.press(answer, seen))
    assert (desk.state.fixtures[1].scores, desk.state.fixtures[1].proposal) == (None, [2, 0])


def test_a_result_that_is_called_wrong_is_struck_out_and_another_can_be_sent(desk):
    sender, opponent = Link(desk, 0), Link(desk, 1)
    sender.post("result", "2,0")
    opponent.press("No, it is wrong")
    assert "has been called wrong" in words(sender.page())
    assert "The players disagree" in words(desk.page())
    assert desk.log()[0].startswith(f"Round 1, table 1: {desk.names_at(1)[1]}")
    opponent.post("result", "1,2")
    sender.press("Yes, confirm it")
    assert desk.state.fixtures[1].scores == [1, 2]


def test_the_desk_accepts_a_result_that_was_sent_in_one_tap(desk):
    Link(desk, 1).post("result", "0,2")
    desk.press(desk.page(), "Accept")
    assert (desk.state.fixtures[1].scores, desk.state.fixtures[1].proposal) == ([0, 2], None)
    assert Link(desk, 0).post("confirm", "0,2").status_code == 302


def test_a_swap_clears_what_was_sent(desk):
    Link(desk, 0).post("result", "2,0")
    fixtures = desk.state.fixtures
    desk.post("draw/swap/", one=fixtures[1].entries[1], other=fixtures[2].entries[0], confirm="on")
    assert Link(desk, 1).post("confirm", "2,0").status_code == 409


@pytest.mark.parametrize("act", ["result", "confirm", "dispute"])
def test_players_never_change_a_result_that_is_in(desk, act):
    desk.enter(1, 2, 0)
    assert "tell the organiser" in said(Link(desk, 1).post(act, "0,2"))
    assert (desk.state.fixtures[1].scores, desk.state.fixtures[1].proposal) == ([2, 0], None)


def test_nothing_is_sent_for_another_table_an_online_match_or_a_tournament_that_is_over(desk):
    link = Link(desk, 0)
    assert link.post("result", "2,0", number=2).status_code == 403
    desk.tournament.fixtures.update(is_online=True)
    assert "played online" in said(link.post("result", "2,0"))
    desk.tournament.fixtures.update(is_online=False)
    desk.post("stop/", confirm="on")
    assert "no longer" in said(link.post("result", "2,0"))
    assert not desk.tournament.fixtures.filter(proposed_by__isnull=False)


def test_a_replaced_players_link_sends_nothing(desk):
    link = Link(desk, 0)
    Entrant.objects.filter(pk=link.entrant.pk).update(is_replaced=True)
    assert link.post("result", "2,0").status_code == 404


def test_sending_is_rate_limited(desk, limit):
    limit(take_part="1/m/ip")
    link = Link(desk, 0)
    assert [link.post("result", "2,0").status_code for _ in range(2)] == [302, 429]


def test_a_players_refused_points_stay_in_the_form(member):
    desk = drawn_desk(member, 5, Format.TABLES, Variant(Game.CHIAMATA, 5, 5))
    link = Link(desk, 0)
    typed = {f"score_{index}": points for index, points in enumerate([5, -1, -1, -1, -1])}
    response = link.press("Enter the points", **typed)
    assert response.status_code == 400
    assert "these add up to 1" in said(response)
    assert link.client.get(response.request["PATH_INFO"]).url == link.path
    link.press("Enter the points", soup_of(response), score_0=4)
    Link(desk, 3).press("Yes, confirm it")
    assert desk.state.fixtures[1].scores == [4, -1, -1, -1, -1]


@pytest.mark.django_db(transaction=True)
def test_two_sides_that_send_the_same_result_at_once_have_agreed(desk):
    links = [Link(desk, 0), Link(desk, 1)]
    all_at_once([lambda link=link: link.post("result", "2,1") for link in links])
    assert desk.state.fixtures[1].scores == [2, 1]
