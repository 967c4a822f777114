"""Settling adds up each player's draws, and hides whoever's are beyond chance."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from games.analysis.foresight import foresight_in
from games.bots import Level
from games.rules import STOCK_GAMES, Hand, Standing
from games.rules.shuffle import first_leader, shuffled_deck
from leaderboard import closing
from leaderboard.export import export_data
from leaderboard.models import Attempt, HiddenPlayer, RecentDraws, Span
from matches.records import match_record
from tests.leaderboard.support import (
    VARIANT,
    at,
    at_once,
    begin,
    board,
    end_with,
    played,
    store_hands,
    text_of,
)
from tests.support.people import client_of, new_member
from tests.support.play import play_until, resign

CONTESTS = [(level, game) for level in Level for game in STOCK_GAMES]


def previewed(player, level="easy", game="briscola"):
    """An attempt in which every trick goes to whoever seat 0 would have draw first, if it can."""
    attempt, hands, points = begin(player, level, game), [], []
    seed = attempt.challenge.seed
    while Standing(VARIANT, points).winner is None:
        deck = shuffled_deck(seed, len(hands) + 1)
        leader = VARIANT.seat_after(first_leader(seed, 2), len(hands))
        hand = dealt = Hand.deal(VARIANT, deck, leader)
        while not hand.public.is_over:
            led = [hand.play(card) for card in hand.held[hand.public.turn]]
            tricks = [each.play(card) for each in led for card in each.held[each.public.turn]]
            hand = max(
                tricks, key=lambda after, dealt=dealt: foresight_in(dealt, after.public).gain
            )
        hands.append((" ".join(deck), leader, " ".join(hand.public.moves)))
        points.append(hand.public.points)
    store_hands(attempt.match, hands)
    return end_with(attempt, [mine for mine, _ in points])


def close(clock, day=12):
    clock.move_to(at(day, 2))
    closing.close_due_days()


@pytest.fixture
def caught(clock, ana, beppe):
    for contest in CONTESTS:
        previewed(ana, *contest), played(beppe, 1, *contest)
    close(clock)


def test_a_previewer_leaves_the_boards_and_is_told_why_and_whom_to_ask(caught, settings, ana):
    settings.OPERATOR, settings.CONTACT = "<b>La Sota</b>", "help@brisca.example"
    assert {name for span in Span for _, name, _ in board(span)} == {"Beppe"}
    for url in ("/daily/", "/leaderboard/", "/profile/"):
        text = text_of(client_of(ana).get(url))
        assert "far more often than luck explains" in text
        assert '&lt;b&gt;La Sota&lt;/b&gt;, <a href="mailto:help@brisca.example">' in text
    assert "z = " in export_data(ana)["hidden_from_boards"]["reason"]


def test_an_honest_player_is_told_nothing(caught, beppe):
    assert abs(export_data(beppe)["foresight"]["z"]) < 3
    assert "hidden from the boards" not in client_of(beppe).get("/daily/").text


def test_one_previewed_match_proves_nothing(clock, ana):
    previewed(ana)
    close(clock)
    assert 2 < ana.draws.z < 5
    assert len(board()) == 1


def test_staff_see_the_highest_first_and_a_restored_player_starts_afresh(caught, clock, ana):
    staff = client_of(new_member("Staff", is_staff=True, is_superuser=True))
    page = staff.get("/admin/leaderboard/recentdraws/").text
    assert page.index("Ana") < page.index(f"{ana.draws.z:+.2f}") < page.index("Beppe")
    chosen = {"action": "restore", "_selected_action": ana.draws.pk}
    assert "restored: 1" in staff.post("/admin/leaderboard/recentdraws/", chosen, follow=True).text
    played(ana)
    close(clock, 13)
    assert not HiddenPlayer.objects.exists()
    assert [len(board(span)) for span in Span] == [2] * 4


def test_the_command_prints_the_figure_that_settling_found(caught, ana, tmp_path):
    records = [match_record(attempt.match) for attempt in ana.attempts.all()]
    (tmp_path / "records.json").write_text(json.dumps(records))
    out = StringIO()
    call_command("foresight", str(tmp_path / "records.json"), stdout=out)
    assert json.loads(out.getvalue())["z"] == ana.draws.z >= 5


def test_the_draws_of_a_resigned_hand_count_and_a_guests_do_not(clock, ana, guest):
    resign(play_until(begin(ana).match, lambda state: len(state.hand.public.tricks) == 5).match)
    previewed(guest)
    close(clock)
    assert [(each.player, each.attempts[0][0]) for each in RecentDraws.objects.all()] == [(ana, 5)]


def test_settling_twice_at_once_counts_each_attempt_once(transactional_db, time_machine, ana):
    time_machine.move_to(at())
    for contest in CONTESTS:
        played(ana, 1, *contest)
    time_machine.move_to(at(12, 2))
    assert at_once(closing.close_due_days, closing.close_due_days) == [None, None]
    assert len(ana.draws.attempts) == Attempt.objects.count() == 6


def test_the_figure_goes_with_the_account(caught, ana, beppe):
    ana.user.delete()
    assert RecentDraws.objects.get().player == beppe
