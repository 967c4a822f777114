import pytest
from django.utils import timezone

from accounts import costly_work
from games.habit_words import HABIT_NAMES
from games.puzzles import selfplay
from games.puzzles.selfplay import Kind
from games.rules import STOCK_GAMES, Game
from games.skill.habits import Habit
from learning import tasks
from learning.models import Puzzle
from learning.puzzles import choosing, playing, stock
from learning.puzzles.drills import drill_url
from tests.support.people import client_of
from tests.support.puzzles import answer, fill_the_stock, new_puzzle, position_of
from tests.support.tables import offered, soup_of

pytestmark = pytest.mark.django_db

FEEDING = drill_url(Habit.FEEDING, Game.BRISCOLA)


def test_a_drill_names_its_habit_and_goes_on_to_another_of_the_same(guest):
    first, second = (new_puzzle(theme=Habit.FEEDING, rating=rating) for rating in (900, 2000))
    new_puzzle(rating=900), new_puzzle(theme=Habit.ENDING, rating=900)
    new_puzzle(game=Game.BRISCA, theme=Habit.FEEDING, rating=900)
    client = client_of(guest)
    page = soup_of(client.get(FEEDING))
    assert str(HABIT_NAMES[Habit.FEEDING]) in page.h1.text
    assert str(first.pk) in page.select_one("#moves")["action"]
    answer(guest, first)
    onwards = soup_of(client.get(first.get_absolute_url())).find("a", string="Next puzzle")
    assert str(second.pk) in soup_of(client.get(onwards["href"])).select_one("#moves")["action"]
    assert str(HABIT_NAMES[Habit.FEEDING]) in client.get("/profile/").text


def test_a_drill_and_the_other_puzzles_each_resume_their_own(guest):
    new_puzzle(theme=Habit.FEEDING, rating=900)
    begun, other = new_puzzle(theme=Habit.FEEDING, rating=2000), new_puzzle(rating=2000)
    playing.play(guest, begun, 0, begun.position.solution)
    assert choosing.next_in_drill(guest, Game.BRISCOLA, Habit.FEEDING) == begun
    assert choosing.next_for(guest, Game.BRISCOLA) == other


def test_an_empty_drill_finds_its_first_puzzle_once(client, monkeypatch):
    monkeypatch.setattr(costly_work, "SLICE_SECONDS", 3600)
    monkeypatch.setattr(stock, "new_seed", lambda: "a test")
    url = drill_url(Habit.LAST_DRAW, Game.BRISCA)
    assert offered(soup_of(client.get(url))) == offered(soup_of(client.get(url)))
    puzzle = Puzzle.objects.get()
    assert (puzzle.habit, puzzle.position.view.public.stock_size) == (Habit.LAST_DRAW, 2)


def test_a_search_without_luck_asks_the_player_back(client, monkeypatch):
    monkeypatch.setattr(costly_work, "SLICE_SECONDS", 0)
    monkeypatch.setattr(selfplay, "tempting_position", lambda view, habit, rng: None)
    response = client.get(FEEDING)
    assert response.status_code == 202
    assert soup_of(response).find("a", string="Check again")["href"] == FEEDING


def test_an_unknown_habit_is_refused(client):
    assert client.get("/puzzles/?habit=smoking").status_code == 404


def test_the_job_stocks_every_drill_and_replaces_what_is_tried(guest, monkeypatch):
    def sizes():
        return [stock.in_drill(game, habit).count() for game in STOCK_GAMES for habit in Habit]

    def found(seed, game, habit, on_miss):
        return position_of(Kind.LAST_TRICKS, game)

    monkeypatch.setattr(costly_work, "SLICE_SECONDS", 3600)
    monkeypatch.setattr(selfplay, "find_drill", found)
    fill_the_stock(), new_puzzle(day=timezone.localdate())
    Puzzle.objects.filter(theme__in=Habit).delete()
    tasks.stock_puzzles()
    assert set(sizes()) == {stock.DRILLS_RESERVE}
    answer(guest, stock.in_drill(Game.BRISCA, Habit.FEEDING).first())
    tasks.stock_puzzles()
    assert stock.in_drill(Game.BRISCA, Habit.FEEDING).count() == stock.DRILLS_RESERVE + 1
    assert sum(sizes()) == len(sizes()) * stock.DRILLS_RESERVE + 1


def test_a_full_stock_costs_the_job_one_query(django_assert_num_queries):
    fill_the_stock()
    with django_assert_num_queries(1):
        stock.top_up(costly_work.never_stop)
