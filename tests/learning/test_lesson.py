import pytest

from accounts.models import Player
from games.rules import PACK, STOCK_GAMES, SWAP, Game, hand_winner, parse_any_move
from learning.lesson.staging import PUPIL, play_on, stage, steps_of
from matches.models import Match
from tests.support.play import play_until
from tests.support.tables import HTMX, cards_in, offered, soup_of

EVERY_STEP = [
    pytest.param(game, number, step, id=f"{game} {number}")
    for game in STOCK_GAMES
    for number, step in enumerate(steps_of(game), start=1)
]
# What each step's words say of its right move: who takes the trick, and for how many points.
TAKEN = {
    "Who takes a trick": (0, 0),
    "Trumps": (0, 11),
    "What cards are worth": (0, 14),
    "Giving nothing away": (1, 0),
    "Leading": (1, 0),
    "The draw": (1, 0),
    "Loading a partner": (2, 15),
    "Signs and calls": (2, 21),
}


@pytest.mark.parametrize(("game", "number", "step"), EVERY_STEP)
def test_a_step_is_a_true_position_and_turns_out_as_it_says(game, number, step):
    position = stage(step, game)[-1]
    cards = [*sum(position.held, ()), *position.stock, *position.public.played]
    assert sorted(cards) == sorted(position.public.variant.pack)
    assert hand_winner(position.public.points) is None
    legal = position.view(PUPIL).legal
    right = [move for move in legal if move not in step.wrong]
    assert set(step.wrong) <= set(legal)
    assert len(right) == (3 if number == 1 else 1)
    assert (SWAP in legal) == (right == [SWAP]) == (step.title == "The swap")
    for move in right:
        after = play_on(step, position, move)[-1]
        if step.face_up == "Ao":
            assert "Ao" in after.held[PUPIL]
        if move != SWAP:
            trick = after.public.tricks[-1]
            assert (trick.winner, trick.points) == TAKEN.get(step.title, (0, move.points))


def test_the_steps_of_chiamata_turn_out_as_they_say():
    ends = []
    for step in steps_of("chiamata"):
        positions = stage(step, "chiamata")
        assert sorted(sum(positions[0].held, ())) == sorted(PACK)
        ends.append(play_on(step, positions[-1], parse_any_move(step.right))[-1])
    won, named, _passed, loaded, unmasked = ends
    assert (won.public.auction.caller, won.view(PUPIL).legal[0]) == (PUPIL, "trump:o")
    assert (named.public.auction.called, named.view(PUPIL).holder) == ("3c", None)
    assert loaded.public.points[loaded.public.auction.caller] == 22
    assert (unmasked.public.partner, unmasked.public.points[PUPIL]) == (PUPIL, 25 + 10)


def test_the_lesson_of_chiamata_corrects_a_wrong_move_and_ends_in_a_match(client, db):
    for number, step in enumerate(steps_of("chiamata"), start=1):
        address = f"/learn/chiamata/{number}/"
        wrong = next(move for move in offered(soup_of(client.get(address))) if move != step.right)
        again = soup_of(client.post(address, {"move": wrong}))
        assert again.select_one(".note--refusal").text == step.otherwise
        page = soup_of(client.post(address, {"move": step.right}, follow=True))
        assert page.select_one(".note--guide").text == step.outcome
        assert page.select_one(".trumps b").text == ("Not yet" if number in (1, 3) else "Cups")
    client.post(page.select_one("#first-match")["action"])
    assert Match.objects.get().variant.is_chiamata


def test_the_last_step_shows_the_sign_and_the_call_that_it_speaks_of(client, db):
    partner = soup_of(client.get("/learn/briscola/9/")).select_one(".seat--north")
    assert [sign.text for sign in partner.select(".seat__signs li")] == ["ace of trumps"]
    assert partner.select_one(".seat__phrase").text == "Load it, I’ll take it!"


@pytest.mark.parametrize("game", STOCK_GAMES)
def test_without_scripts_or_an_account_it_runs_to_a_coached_match_against_easy(client, db, game):
    page = soup_of(client.get(f"/learn/{game}/1/"))
    for step in steps_of(game):
        action = page.select_one("#moves")["action"]
        for wrong, why in step.wrong.items():
            again = soup_of(client.post(action, {"move": wrong}))
            assert again.select_one(".note--refusal").text == why
            assert offered(again) == offered(page)
        right = next(move for move in offered(page) if move not in step.wrong)
        page = soup_of(client.post(action, {"move": right}, follow=True))
        assert page.select_one(".note--guide").text == step.outcome
        if offered(page):
            assert offered(page) == ["next"]
            page = soup_of(client.post(action, {"move": "next"}, follow=True))
    assert not Player.objects.exists()

    table = client.post(page.select_one("#first-match")["action"]).url
    match = Match.objects.get()
    assert (match.game, match.level) == (game, "easy")
    play_until(match, lambda state: state.hand.public.tricks)
    assert "Last trick: " in soup_of(client.get(table)).select_one(".note").text
    assert "1 v 1 · Easy" in " ".join(soup_of(client.get("/")).text.split())


def test_it_shows_no_card_of_the_opponents(client, db):
    step = steps_of(Game.BRISCA)[1]
    page = soup_of(client.post("/learn/brisca/1/", {"move": "next"}, headers=HTMX))
    assert set(cards_in(page)) == {*step.hand.split(), step.before, step.face_up}


@pytest.mark.parametrize("move", ["", "Ao", "swap", "auto", "\0"])
def test_a_move_that_is_not_on_offer_is_refused(client, db, move):
    response = client.post("/learn/briscola/2/", {"move": move})
    assert (response.status_code, len(offered(soup_of(response)))) == (400, 3)


def test_there_is_no_step_beyond_its_ends(client, db):
    assert [client.get(f"/learn/briscola/{n}/").status_code for n in (0, 9, 10)] == [404, 200, 404]
    assert client.post("/learn/briscola/9/", {"move": "next"}).status_code == 400


def test_it_is_offered_from_the_home_page_and_the_rules(client, db):
    assert 'href="/learn/"' in str(soup_of(client.get("/")).main)
    assert 'href="/learn/brisca/1/"' in client.get("/brisca/rules/").text
