import json
import re
from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.utils import timezone

from accounts import costly_work
from accounts.players import erase
from brisca_site.pages.export import export_json
from games.analysis.verdicts import Estimate, HandAnalysis, Verdict
from games.bots import Level
from games.names import the_card
from games.puzzles import selfplay
from games.puzzles.selfplay import Kind
from games.rules import STOCK_GAMES, Game, Hand, IllegalMoveError, Variant
from games.rules.shuffle import shuffled_deck
from learning import tasks
from learning.models import Puzzle, Solving
from learning.puzzles import choosing, playing, ratings, stock
from matches.review import stored_format
from matches.review.models import Accuracy, Analysis
from matches.starting import Opening, Terms, start_against_computer
from tests.support.people import client_of, new_guest, sign_in
from tests.support.play import finish_match
from tests.support.processes import wait_until
from tests.support.puzzles import (
    answer,
    last_draws,
    new_puzzle,
    position_of,
    puzzle_after_a_swap,
    wrong_card,
)
from tests.support.races import all_at_once, meanwhile
from tests.support.tables import HTMX, cards_in, offered, soup_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def quick_finds(monkeypatch):
    monkeypatch.setattr(selfplay, "find", lambda seed, game, kind, **_: position_of(kind, game))
    ending = partial(position_of, Kind.LAST_TRICKS)
    monkeypatch.setattr(selfplay, "find_drill", lambda seed, game, habit, **_: ending(game))


def press(client, page, move, **options):
    form = {"ply": page.select_one("[name=ply]")["value"], "move": move}
    return client.post(page.select_one("#moves")["action"], form, follow=True, **options)


def test_a_fresh_site_has_a_puzzle_at_once_and_a_guest_plays_it_without_scripts(client):
    page = soup_of(client.get("/puzzles/"))
    puzzle = Puzzle.objects.get()
    assert offered(page) == offered(soup_of(client.get("/puzzles/"))) == puzzle.view["hand"]
    page = soup_of(press(client, page, puzzle.position.solution))
    while offered(page):
        line = playing.Line(puzzle.position, Solving.objects.get().cards)
        page = soup_of(press(client, page, playing.best_move(line.hands[-1])))
    assert page.select_one("#result-headline").text == "Solved"
    assert int(page.select_one("#points-us").text) == puzzle.figures[puzzle.position.solution]
    assert offered(soup_of(client.get("/puzzles/")))
    assert Puzzle.objects.count() == 2


@pytest.mark.parametrize("kind", Kind)
def test_before_the_move_the_page_is_the_same_whatever_the_answer_and_has_no_hidden_card(kind):
    def page():
        html = Client().get(puzzle.get_absolute_url()).text
        return re.sub(r'name="(csrfmiddlewaretoken|page_id)" value="[^"]*"', "", html)

    puzzle = new_puzzle(kind)
    before, view = page(), puzzle.position.view
    figures = dict(zip(puzzle.figures, reversed(puzzle.figures.values()), strict=True))
    Puzzle.objects.update(figures=figures, theme="duck", rating=1)
    assert page() == before
    for card in view.unseen:
        assert not re.search(rf'[#"]{card}["-]', before)
    gone = soup_of(Client().get(puzzle.get_absolute_url())).select(".gone b:not(:empty)")
    assert len(gone) == len(view.public.tricks) * view.public.variant.players
    assert ("judgement" in before) == (not puzzle.exact)


@pytest.mark.parametrize("kind", [Kind.LAST_TRICKS, Kind.LAST_DRAW])
@pytest.mark.parametrize("game", STOCK_GAMES)
def test_the_defence_holds_each_card_to_its_figure(kind, game):
    puzzle = new_puzzle(kind, game)
    for right in (True, False):
        solving = answer(new_guest(), puzzle, right)
        end = playing.Line(puzzle.position, solving.cards).hands[-1].public
        assert end.points[puzzle.position.view.side] == puzzle.figures[solving.cards[0]]
        assert solving.solved is right


def test_a_judged_puzzle_is_one_card_and_shows_each_cards_chance(guest):
    puzzle, client = new_puzzle(Kind.PAIRS), client_of(guest)
    page = soup_of(client.get(puzzle.get_absolute_url()))
    page = soup_of(press(client, page, wrong_card(puzzle), headers=HTMX))
    assert cards_in(page.select_one(".is-right")) == [puzzle.position.solution]
    assert all(f"{figure}%" in page.text for figure in puzzle.figures.values())
    assert not set(cards_in(page)) & set(puzzle.position.view.unseen)


def test_a_card_that_the_opponent_swapped_for_earlier_is_told(client):
    puzzle = puzzle_after_a_swap()
    took = puzzle.position.view.public.swaps[-1].took
    assert f"holds {the_card(took)}." in client.get(puzzle.get_absolute_url()).text


def test_a_swap_by_the_defence_is_told_without_scripts(client):
    lines = (playing.Line(each, [card]) for each in last_draws() for card in each.view.hand)
    line = next(ln for ln in lines if ln.hands[-1].public.swaps != ln.hands[0].public.swaps)
    url = Puzzle.objects.create(**Puzzle.fields_of(line.position)).get_absolute_url()
    page = soup_of(press(client, soup_of(client.get(url)), line.cards[0]))
    assert f"for {the_card(line.hands[-1].public.swaps[-1].took)}." in page.select_one(".note").text


def test_a_stale_or_bad_move_changes_nothing(guest):
    puzzle, client = new_puzzle(), client_of(guest)
    url, (first, second, _) = f"{puzzle.get_absolute_url()}move/", puzzle.view["hand"]
    for move in (puzzle.position.view.unseen[0], "swap", "auto", "resign", "junk", ""):
        assert client.post(url, {"ply": 0, "move": move}).status_code == 400
    assert not Solving.objects.exists()
    assert client.post(url, {"ply": 0, "move": first}).status_code == 302
    assert client.post(url, {"ply": 0, "move": second}).status_code == 409
    client.post(f"{puzzle.get_absolute_url()}again/")
    assert Solving.objects.get().moves == first
    assert client.get("/puzzles/?game=tute").status_code == 400


@pytest.mark.django_db(transaction=True)
def test_answers_at_once_count_once(guest):
    puzzle = new_puzzle(Kind.EARLIER)
    form, url = {"ply": 0, "move": puzzle.position.solution}, f"{puzzle.get_absolute_url()}move/"
    clients = [client_of(guest) for _ in range(3)]
    statuses = all_at_once([lambda c=c: c.post(url, form).status_code for c in clients])
    assert (sorted(statuses), Puzzle.objects.get().tries) == ([302, 409, 409], 1)


def test_trying_again_leaves_the_first_result(guest):
    puzzle = new_puzzle()
    rating = answer(guest, puzzle, right=False).rating
    client_of(guest).post(f"{puzzle.get_absolute_url()}again/")
    solving = answer(guest, puzzle)
    assert (solving.solved, solving.rating, Puzzle.objects.get().tries) == (False, rating, 1)
    assert "Only the first try counts" in client_of(guest).get(puzzle.get_absolute_url()).text


def test_puzzles_get_harder_for_whoever_solves_them_and_easier_for_whoever_does_not(guest, member):
    for rating in range(400, 1500, 50):
        new_puzzle(Kind.EARLIER, rating=rating)

    def ratings_met(player, right):
        for _ in range(5):
            puzzle = choosing.next_for(player, Game.BRISCOLA)
            yield puzzle.rating
            answer(player, puzzle, right)

    rising, falling = list(ratings_met(guest, True)), list(ratings_met(member, False))
    assert rising == sorted(set(rising))
    assert falling == sorted(set(falling), reverse=True)
    assert ratings.rating_of(member) < ratings.FIRST_RATING < ratings.rating_of(guest)
    profile = soup_of(client_of(guest).get("/profile/")).select_one("#puzzle-progress")
    assert [dd.text for dd in profile.select("dd")] == [str(ratings.rating_of(guest)), "5", "5"]


def test_the_next_puzzle_is_a_little_easier_than_the_player_is_good(guest):
    for rating in (800, 900, 1000, 1100):
        new_puzzle(rating=rating)
    assert (ratings.rating_of(guest), choosing.next_for(guest, Game.BRISCOLA).rating) == (1000, 900)


def test_an_unfinished_puzzle_is_the_next_one(guest):
    new_puzzle(rating=900)
    begun = new_puzzle(rating=2000)
    playing.play(guest, begun, 0, begun.position.solution)
    assert choosing.next_for(guest, Game.BRISCOLA) == begun


def test_the_puzzle_of_the_day_is_the_same_for_all_and_shared_without_a_card(
    client, guest, time_machine
):
    url = client.get("/puzzles/today/").url
    assert client_of(guest).get("/es/puzzles/today/").url == f"/es{url}"
    puzzle = Puzzle.objects.get()
    assert (puzzle.exact, len(puzzle.view["moves"]) >= 34, len(puzzle.figures)) == (True, True, 3)
    answer(guest, puzzle)
    shared = soup_of(client_of(guest).get(url)).select_one("[data-share]")["data-share"]
    assert shared.splitlines() == [
        "Puzzle of the day, August 12",
        "🟩 I found the card. Can you?",
        f"http://testserver{url}",
    ]
    time_machine.move_to(timezone.now() + timedelta(hours=12))
    assert client.get("/puzzles/today/").url != url


def test_puzzles_are_found_only_as_fast_as_they_are_used(quick_finds, monkeypatch):
    monkeypatch.setattr(costly_work, "SLICE_SECONDS", 3600)
    monkeypatch.setattr(selfplay, "Kind", [Kind.LAST_TRICKS])
    new_puzzle(day=timezone.localdate())
    for _ in range(3):
        tasks.stock_puzzles()
    assert [stock.in_stock(game).count() for game in STOCK_GAMES] == [8, 8]
    answer(new_guest(), stock.in_stock(Game.BRISCA).first())
    tasks.stock_puzzles()
    assert [stock.in_stock(game).count() for game in STOCK_GAMES] == [9, 8]


def test_a_search_without_luck_ends_with_its_slice(monkeypatch):
    new_puzzle(day=timezone.localdate())
    monkeypatch.setattr(costly_work, "SLICE_SECONDS", 0)
    monkeypatch.setattr(selfplay, "_pose", lambda view, rng: None)
    tasks.stock_puzzles()
    assert Puzzle.objects.count() == 1


@pytest.mark.parametrize("url", ["/puzzles/today/", "/puzzles/"])
def test_whoever_comes_while_a_puzzle_is_being_found_is_asked_back(client, quick_finds, url):
    others = []
    with meanwhile("games.puzzles.selfplay.find", lambda: others.append(Client().get(url))):
        assert client.get(url, follow=True).status_code == 200
    assert others[0].status_code == 202
    assert soup_of(others[0]).select_one("meta[http-equiv=refresh]")
    assert Client().get(url, follow=True).status_code == 200
    assert Puzzle.objects.count() == 1


@pytest.mark.parametrize("broker", ["files"])
@pytest.mark.django_db(transaction=True)
def test_a_real_worker_finds_them(site):
    site.worker("analysis")
    wait_until(lambda: tasks.stock_puzzles.delay() and Puzzle.objects.filter(day=None).exists())
    assert Puzzle.objects.exclude(day=None).count() == 1


def match_with_a_blunder(player):
    """Analysed, with the wrong card of a known ending played in it and graded a blunder."""
    position = position_of(Kind.LAST_TRICKS)
    view, wrong = position.view, min(position.figures, key=position.figures.get)
    variant, public = view.public.variant, view.public
    deck = deck_behind(view)
    leader = variant.seat_after(public.leader, -view.seat)
    opening = Opening(deck, leader, public.moves)
    variant = Variant(variant.game, length=1)
    match = start_against_computer(player, variant, Level.EASY, Terms(), opening)
    match = finish_match(match, lambda seen: wrong if wrong in seen.hand else seen.hand[0]).match
    found = {"chance": 0, "better": position.solution, "loss": Estimate(100)}
    verdict = Verdict(index=len(public.moves), seat=0, played=wrong, **found)
    hand = HandAnalysis(tuple(match.points[0]), (verdict,), (Estimate(),) * 2)
    Analysis.objects.create(
        match=match, results=[stored_format.dump(hand)], finished_at=timezone.now()
    )
    Accuracy.objects.create(seat=match.seats.get(number=0), percent=50)
    return match, position


def deck_behind(view):
    decks = (shuffled_deck("a test", number) for number in range(1, 1000))
    return next(deck for deck in decks if fits(deck, view))


def fits(deck, view):
    try:
        dealt = Hand.deal(view.public.variant, deck, view.public.leader)
        return dealt.follow(view.public.moves)[-1].view(view.seat) == view
    except IllegalMoveError:
        return False


def test_your_blunder_comes_back_once_as_a_puzzle_that_only_you_can_open(client, guest, member):
    public = new_puzzle()
    match, position = match_with_a_blunder(guest)
    page = soup_of(client_of(guest).get("/puzzles/?game=briscola"))
    puzzle = guest.puzzles.get()
    assert "From a match of yours" in page.h1.text
    assert (set(offered(page)), puzzle.position.solution) == (
        set(position.view.hand),
        position.solution,
    )
    for stranger in (client, client_of(member)):
        assert stranger.get(puzzle.get_absolute_url()).status_code == 404
        form = {"ply": 0, "move": position.solution}
        assert stranger.post(f"{puzzle.get_absolute_url()}move/", form).status_code == 404
    assert choosing.next_for(member, Game.BRISCOLA) == public
    assert answer(guest, puzzle).rating is None
    back = soup_of(client_of(guest).get(puzzle.get_absolute_url())).select_one(".answer__words a")
    assert client_of(guest).get(back["href"]).status_code == 200
    assert str(match.pk) in back["href"]
    answer(guest, choosing.next_for(guest, Game.BRISCOLA))
    assert choosing.next_for(guest, Game.BRISCOLA).owner is None


def test_puzzles_follow_a_guest_into_an_account_into_its_download_and_out_with_it(guest, member):
    both, own = new_puzzle(), new_puzzle()
    answer(member, both, right=False), answer(guest, both), answer(guest, own)
    match_with_a_blunder(guest)
    private = choosing.next_for(guest, Game.BRISCOLA)
    sign_in(client_of(guest), member)
    data = json.loads("".join(export_json(member)))["puzzles"]
    assert [(each["puzzle"], each["solved"]) for each in data["tried"]] == [
        (str(both.pk), False),
        (str(own.pk), True),
    ]
    assert [each["id"] for each in data["from_your_matches"]] == [str(private.pk)]
    erase(member)
    assert (Solving.objects.count(), set(Puzzle.objects.all())) == (0, {both, own})


@pytest.mark.parametrize("guest_has_more", [False, True])
def test_at_sign_in_the_rating_with_more_puzzles_behind_it_stands(guest, member, guest_has_more):
    keen, other = (guest, member) if guest_has_more else (member, guest)
    answer(keen, new_puzzle())
    rating, last = answer(keen, new_puzzle()).rating, new_puzzle()
    answer(other, last, right=False)
    sign_in(client_of(guest), member)
    assert ratings.rating_of(member) == rating
    assert "None" not in client_of(member).get(last.get_absolute_url()).text


def test_a_run_of_puzzles_keeps_to_its_game_until_the_menu_changes_it(guest):
    brisca, begun = new_puzzle(game=Game.BRISCA), new_puzzle()
    match_with_a_blunder(guest)
    assert choosing.next_for(guest, Game.BRISCA) == brisca
    playing.play(guest, begun, 0, begun.position.solution)
    page = soup_of(client_of(guest).get(begun.get_absolute_url()))
    other = client_of(guest).get(page.find("a", string="Brisca puzzles")["href"])
    assert brisca.get_absolute_url() in other.text


def test_a_blunder_is_weighed_by_one_request_at_a_time(guest):
    match_with_a_blunder(guest)
    url, others = "/puzzles/?game=briscola", []
    weighing = "learning.puzzles.blunders.after_a_blunder"
    with meanwhile(weighing, lambda: others.append(client_of(guest).get(url))):
        assert "From a match of yours" in client_of(guest).get(url).text
    assert others[0].status_code == 202


def test_a_blunder_at_a_challenge_waits_until_that_has_closed(guest, time_machine):
    public, (match, _position) = new_puzzle(), match_with_a_blunder(guest)
    match.private_until = timezone.now() + timedelta(hours=1)
    match.save()
    assert choosing.next_for(guest, Game.BRISCOLA) == public
    time_machine.move_to(match.private_until)
    assert choosing.next_for(guest, Game.BRISCOLA).owner == guest
