import pytest

from games.puzzles.selfplay import Kind
from games.rules import Game
from learning.puzzles import comparing, playing
from tests.support.people import client_of
from tests.support.puzzles import answer, new_puzzle, wrong_card
from tests.support.tables import cards_in, soup_of

pytestmark = pytest.mark.django_db


def why_url(puzzle, step=0):
    return f"{puzzle.get_absolute_url()}why/{step}/"


def last_page(client, url):
    page = soup_of(client.get(url))
    while page.find(id="next-trick").has_attr("href"):
        page = soup_of(client.get(page.find(id="next-trick")["href"]))
        assert len(cards_in(page.select_one(".felt__trick"))) == len(page.select(".felt__seat"))
    return page


@pytest.mark.parametrize("kind", Kind)
def test_a_failed_puzzle_plays_the_winning_line_out_and_then_the_players_own(guest, kind):
    puzzle, client = new_puzzle(kind), client_of(guest)
    answer(guest, puzzle, right=False)
    result = soup_of(client.get(puzzle.get_absolute_url()))
    assert result.select_one(".answer__fault").text.startswith("You played the")
    url = result.select_one(".result .button--primary")["href"]
    start = soup_of(client.get(url))
    assert cards_in(start.select_one(".is-better")) == [puzzle.position.solution]
    assert [cards_in(case) for case in start.select(".case")] == [
        [puzzle.position.solution],
        [wrong_card(puzzle)],
    ]
    assert ("could not know" in start.text) == (kind is not Kind.LAST_TRICKS)
    end = last_page(client, url)
    assert "Your side wins the hand." in end.text
    assert "Your side wins" not in last_page(client, end.find(id="other-line")["href"]).text


def test_nothing_is_shown_until_the_puzzle_is_over(client, guest):
    puzzle = new_puzzle(game=Game.BRISCA)
    playing.play(guest, puzzle, 0, wrong_card(puzzle))
    for visitor in (client, client_of(guest)):
        assert visitor.get(why_url(puzzle)).url == puzzle.get_absolute_url()


def test_a_solved_puzzle_can_be_gone_through_too_and_a_step_past_its_end_starts_again(guest):
    puzzle = new_puzzle()
    answer(guest, puzzle)
    assert "Your side wins" in last_page(client_of(guest), why_url(puzzle)).text
    assert client_of(guest).get(why_url(puzzle, 99)).url == why_url(puzzle)


def test_a_private_puzzles_line_is_its_owners_alone(guest, member):
    puzzle = new_puzzle(owner=guest)
    answer(guest, puzzle, right=False)
    assert client_of(guest).get(why_url(puzzle)).status_code == 200
    assert client_of(member).get(why_url(puzzle)).status_code == 404


def test_deals_are_imagined_once_for_all_who_chose_a_card(guest, member, monkeypatch):
    puzzle = new_puzzle(Kind.PAIRS)
    answer(guest, puzzle, right=False), answer(member, puzzle, right=False)
    first = soup_of(client_of(guest).get(why_url(puzzle)))
    monkeypatch.delattr(comparing, "imagine")
    second = soup_of(client_of(member).get(why_url(puzzle)))
    assert cards_in(first.select_one(".felt")) == cards_in(second.select_one(".felt"))
